package solve

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// showOthers offers the picture's further boards.
func (v *resultView) showOthers(busy bool) {
	picture := v.session.result.Picture
	var message string
	var buttons []fyne.CanvasObject
	if picture != nil && len(picture.Others) > 0 && !busy {
		message = "The picture has " + say.Count(len(picture.Others), "more board") + "."
		for i := range picture.Others {
			label := "Solve the other"
			if len(picture.Others) > 1 {
				label = fmt.Sprint("Board ", i+2)
			}
			buttons = append(buttons, widget.NewButton(label, func() { v.screen.readOther(picture, i) }))
		}
	}
	v.others.Say(kit.Info, message, buttons...)
}

// readOther takes another board of a picture as a new paste.
func (s *solveScreen) readOther(picture *pipeline.Picture, index int) {
	job.Start(s.opening, "Reading the board", func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.Other(ctx, pipeline.Options{}, picture.Image, picture.Others[index]), nil
	}, func(result pipeline.Result, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err != nil {
			result = pipeline.Refusal(err)
		}
		s.accept(result, fresh)
	})
}

package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"time"

	"puzzle-arena/internal/marks"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/vision"
)

// exportSide is the least width or height of a copied or saved picture.
const exportSide = 720

// exporter returns the writer of a PNG file of what is on show now, and so of no answer that is held back.
func (v *resultView) exporter() func(context.Context, io.Writer) error {
	result := v.session.result
	board := v.crop
	dark := kit.IsDark()
	onBoard, onPicture := v.fills()
	return func(_ context.Context, w io.Writer) error {
		var picture image.Image
		if board == nil {
			picture = marks.Thumbnail(result.Board(), onBoard, exportSide, dark)
		} else {
			scale := max(exportSide/float64(max(board.part.Dx(), board.part.Dy())), 1)
			marked, reading := board.marked(result, onPicture, scale)
			picture = vision.WithWordList(marked, reading, onPicture)
		}
		return png.Encode(w, picture)
	}
}

func (v *resultView) copyPicture() {
	write := v.exporter()
	told := "Copied the picture with its answer."
	if _, onPicture := v.fills(); onPicture.IsEmpty() {
		told = "Copied the picture, without the answer."
	}
	job.Start(v.copying, "Copying", func(ctx context.Context) (struct{}, error) {
		var file bytes.Buffer
		if err := write(ctx, &file); err != nil {
			return struct{}{}, err
		}
		return struct{}{}, v.host.Clipboard.WritePicture(ctx, file.Bytes())
	}, func(_ struct{}, err error) {
		if err == nil {
			v.host.Toast.Say(kit.Good, told)
		} else if !errors.Is(err, context.Canceled) {
			v.host.Warn(fmt.Errorf("the picture was not copied: %w", err))
		}
	})
}

func (v *resultView) savePicture() {
	name := fmt.Sprintf("%s-%s.png", v.session.result.Kind(), time.Now().Format(time.DateOnly))
	v.host.SaveFile(name, v.exporter())
}

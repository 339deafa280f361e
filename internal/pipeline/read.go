package pipeline

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/reading"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// readItem returns a pending result, or the reason why an item holds no problem.
// A kind other than "" is taken on trust.
func readItem(ctx context.Context, item source.Item, kind solver.Kind) Result {
	r := Result{Problem: item.Problem}
	switch {
	case item.Err != nil:
		r = Refusal(item.Err)
	case item.PictureFile != nil:
		r = readPictureFile(ctx, item.PictureFile, kind)
	}
	r.Input = item.Name
	r.Notes = slices.Concat(item.Notes, r.Notes)
	return r
}

func readPictureFile(ctx context.Context, file []byte, kind solver.Kind) Result {
	start := time.Now()
	picture, err := vision.Decode(file)
	if err != nil {
		return Refusal(err)
	}
	r := readPicture(ctx, picture, kind, image.Rectangle{})
	r.Elapsed = time.Since(start) // with the decoding
	return r
}

// readPicture reads the board in a box or, if that is empty, the largest board or card.
func readPicture(ctx context.Context, picture *image.RGBA, kind solver.Kind, box image.Rectangle) (r Result) {
	start := time.Now()
	game, _ := games.Lookup(kind)
	switch {
	case game.Card != nil:
		r = ReadCard(ctx, picture, kind)
	case kind == "" && box.Empty():
		r = readLargest(ctx, picture)
	default:
		r = readBoard(ctx, picture, kind, box)
	}
	r.Elapsed = time.Since(start)
	return r
}

func readBoard(ctx context.Context, picture *image.RGBA, kind solver.Kind, box image.Rectangle) Result {
	choice, err := reading.Choose(ctx, vision.SightIn(ctx, picture, kind, box))
	return resultOf(picture, choice, cmp.Or(ctx.Err(), err))
}

func readMarked(ctx context.Context, picture *image.RGBA, kind solver.Kind, frame vision.Frame) Result {
	start := time.Now()
	var choice reading.Choice
	readings, err := vision.ReadFrame(picture, kind, frame)
	if err == nil {
		choice = reading.ChooseMarked(ctx, readings)
	}
	r := resultOf(picture, choice, cmp.Or(ctx.Err(), err))
	r.Elapsed = time.Since(start)
	return r
}

func resultOf(picture *image.RGBA, choice reading.Choice, err error) Result {
	if err != nil {
		return Result{Picture: &Picture{Image: picture}, Outcome: games.Failure(games.Unreadable, err)}
	}
	var corrected []solver.Slot
	for _, change := range choice.Corrections {
		corrected = append(corrected, change.Slot)
	}
	return Result{
		Problem: games.FromBoard(choice.Board, choice.Entries),
		Notes:   choice.Notes,
		Picture: &Picture{
			Image:       picture,
			Frame:       choice.Frame,
			Look:        choice.Look,
			Others:      choice.Others,
			Odds:        choice.Odds,
			Corrections: choice.Corrections,
			Uncertain:   slices.Concat(corrected, choice.Uncertain),
		},
	}
}

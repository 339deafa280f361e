package pipeline

import (
	"context"
	"fmt"
	"image"
	"iter"

	"puzzle-arena/vision"
)

// Run reads and solves every puzzle of the sources. It yields one result for
// each, failures included, in order, and stops early when ctx ends.
func Run(ctx context.Context, o Options, sources ...Source) iter.Seq[Result] {
	return RunThen(ctx, o, sources, func(r Result) Result { return r })
}

// RunThen is Run with a last step, such as formatting, that is shared among the jobs too.
func RunThen[T any](ctx context.Context, o Options, sources []Source, then func(Result) T) iter.Seq[T] {
	return inOrder(ctx, o.Jobs, tasks(o.Game, sources), func(ctx context.Context, t task) T {
		return then(solveRead(ctx, o, t.read(ctx, o.Game)))
	})
}

// Read is Run without the solving: a puzzle that was read has no status yet.
func Read(ctx context.Context, o Options, sources ...Source) iter.Seq[Result] {
	return inOrder(ctx, o.Jobs, tasks(o.Game, sources), func(ctx context.Context, t task) Result { return t.read(ctx, o.Game) })
}

// First reads and solves the first puzzle of a source, with a note if more follow.
func First(ctx context.Context, o Options, source Source) Result {
	const countAtMost = 1000
	var first task
	count := 0
	for t := range tasks(o.Game, []Source{source}) {
		if count++; count == 1 {
			first = t
		}
		if count > countAtMost || ctx.Err() != nil {
			break
		}
	}
	r := solveRead(ctx, o, first.read(ctx, o.Game))
	if count > countAtMost {
		r.Notes = append(r.Notes, fmt.Sprintf("This is the first of more than %d puzzles.", countAtMost))
	} else if count > 1 {
		r.Notes = append(r.Notes, fmt.Sprintf("This is the first of %d puzzles.", count))
	}
	return r
}

// FromImage reads and solves a picture that is decoded already, such as a sample.
func FromImage(ctx context.Context, o Options, picture *image.RGBA) Result {
	return solveRead(ctx, o, readImage(ctx, picture, o.Game, nil))
}

// Marked reads and solves the board of the game o.Game that the user has marked in a picture.
func Marked(ctx context.Context, o Options, picture *image.RGBA, frame vision.Frame) Result {
	return solveRead(ctx, o, readImage(ctx, picture, o.Game, &frame))
}

func solveRead(ctx context.Context, o Options, read Result) Result {
	if read.Status != "" {
		return read
	}
	r := Solve(ctx, o, read)
	r.Elapsed += read.Elapsed
	return r
}

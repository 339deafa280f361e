package pipeline

import (
	"context"
	"fmt"
	"image"
	"iter"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// mostCounted bounds how far First reads on, only to say how long a list is.
const mostCounted = 1000

// Options say how to read and solve. The zero value is what the window does on a paste.
type Options struct {
	Game    solver.Kind // "" tells the game from the input
	Solving games.Options
	Jobs    int // how many problems are worked on at once
}

// Check returns an error if no problem could be solved with these options.
func (o Options) Check() error {
	if err := o.Solving.Check(); err != nil {
		return err
	}
	if o.Game == "" {
		return nil
	}
	_, err := games.Lookup(o.Game)
	return err
}

// Run reads and solves every problem of the sources. It yields one result for
// each, failures included, in order, and stops early when ctx ends.
func Run(ctx context.Context, o Options, sources ...source.Source) iter.Seq[Result] {
	return RunThen(ctx, o, sources, func(r Result) Result { return r })
}

// RunThen is Run with a last step, such as formatting, that is shared among the jobs too.
func RunThen[T any](ctx context.Context, o Options, sources []source.Source, then func(Result) T) iter.Seq[T] {
	return inOrder(ctx, o.Jobs, source.Items(o.Game, sources...), func(ctx context.Context, item source.Item) T {
		read := readItem(ctx, item, o.Game)
		return then(solvePending(ctx, o.Solving, read))
	})
}

// Read is Run without the solving: a problem that was read is Pending.
func Read(ctx context.Context, o Options, sources ...source.Source) iter.Seq[Result] {
	return inOrder(ctx, o.Jobs, source.Items(o.Game, sources...), func(ctx context.Context, item source.Item) Result {
		return readItem(ctx, item, o.Game)
	})
}

// First reads and solves the first problem of a source, with a note if more follow.
func First(ctx context.Context, o Options, from source.Source) Result {
	var first source.Item
	count := 0
	for item := range source.Items(o.Game, from) {
		if count == 0 {
			first = item
		}
		count++
		if count > mostCounted || ctx.Err() != nil {
			break
		}
	}

	r := solvePending(ctx, o.Solving, readItem(ctx, first, o.Game))
	if count > 1 {
		r.Several = &first.From
	}
	switch {
	case count > mostCounted:
		r.Notes = append(r.Notes, fmt.Sprintf("This is the first of more than %d puzzles.", mostCounted))
	case count > 1:
		r.Notes = append(r.Notes, fmt.Sprintf("This is the first of %d puzzles.", count))
	}
	return r
}

// FromImage reads and solves a picture that is decoded already, such as a sample.
func FromImage(ctx context.Context, o Options, picture *image.RGBA) Result {
	return solvePending(ctx, o.Solving, readPicture(ctx, picture, o.Game, image.Rectangle{}))
}

// Other reads and solves one of the Others of a result's picture.
func Other(ctx context.Context, o Options, picture *image.RGBA, box image.Rectangle) Result {
	return solvePending(ctx, o.Solving, readPicture(ctx, picture, o.Game, box))
}

// Marked reads and solves the board of the game o.Game that the user has marked in a picture.
func Marked(ctx context.Context, o Options, picture *image.RGBA, frame vision.Frame) Result {
	return solvePending(ctx, o.Solving, readMarked(ctx, picture, o.Game, frame))
}

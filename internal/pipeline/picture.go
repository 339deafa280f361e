package pipeline

import (
	"context"
	"errors"
	"image"

	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// readPicture reads and repairs the board in a picture, and leaves solving it to the caller.
// A game or a frame, where given, is taken on trust.
func readPicture(_ context.Context, img *image.RGBA, _ solver.Kind, _ *vision.Frame) Result {
	return Result{Status: Unreadable, Err: errors.New("pictures cannot be read yet"), Picture: &Picture{Image: img}}
}

// Sample returns a picture of a generated puzzle, for trying the app out.
func Sample(context.Context, solver.Kind, uint64) (*image.RGBA, error) {
	return nil, errors.New("there are no samples yet")
}

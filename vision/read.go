package vision

import (
	"errors"
	"image"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/readers"
)

// The reasons why a picture cannot be read.
var (
	ErrNoBoard  = errors.New("no puzzle board was found in the picture")
	ErrCutOff   = errors.New("the board is cut off by the picture's edge")
	ErrTooSmall = errors.New("the board is too small to read")
)

// Sizes in pixels.
const (
	minPitch       = 13           // to a cell; below this nothing is legible
	minMarkedPitch = minPitch / 2 // a board that somebody has marked is worth a try even so
	smallPitch     = 22           // below this, smallness explains a failure
	smallPicture   = 100          // to its shorter side; likewise, where no board is found at all
)

// ReadFrame reads the board of a kind that somebody has marked in a picture.
func ReadFrame(img *image.RGBA, kind solver.Kind, frame Frame) ([]Reading, error) {
	index := readers.Index(kind)
	if index < 0 {
		return nil, errors.New("choose the game of the marked board")
	}
	pitch := frame.projection().ScaleAt(float64(frame.Cols)/2, float64(frame.Rows)/2)
	largeEnough := pitch >= minMarkedPitch // false too for the NaN of a frame without area
	if !largeEnough || !frame.Bounds(0).Overlaps(img.Rect) {
		return nil, ErrTooSmall
	}
	return read(imaging.NewPyramid(img), readers.All[index], kind, frame)
}

func read(picture *imaging.Pyramid, reader *readers.Reader, kind solver.Kind, frame Frame) ([]Reading, error) {
	blank, err := reader.Blank(kind, frame.Rows, frame.Cols)
	if err != nil {
		return nil, err
	}
	found, colors, err := reader.Read(picture, frame.projection(), blank)
	readings := make([]Reading, len(found))
	for i, r := range found {
		readings[i] = Reading{
			Board:   r.Board,
			Odds:    r.Odds,
			Entries: r.Entries,
			Notes:   r.Notes,
			Frame:   frame,
			Look:    Look{Cells: colors},
		}
	}
	return readings, err
}

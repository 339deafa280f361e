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
	// ErrCovered is an ErrCutOff.
	ErrCovered error = coveredError{}
	ErrUnclear       = errors.New("too much of the board cannot be made out")
	ErrVariant       = errors.New("the boxes are unusual, so this may be a variant, whose rules are not supported")
)

type coveredError struct{}

func (coveredError) Error() string {
	return "the board is cut off by the picture's edge, or something lies over it"
}
func (coveredError) Unwrap() error { return ErrCutOff }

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
	sighting, err := read(imaging.NewPyramid(img), readers.All[index], kind, frame, true)
	if errors.Is(sighting.Flaw, ErrVariant) { // the user vouches for the frame, and not for the rules
		return nil, ErrVariant
	}
	return sighting.Readings, err
}

// read reads the board in a frame. The sighting has a flaw if the cells show that no reading of them will do.
// Whole says that the frame is known to hold all of the grid that shows.
func read(
	picture *imaging.Pyramid, reader *readers.Reader, kind solver.Kind, frame Frame, whole bool,
) (Sighting, error) {
	blank, err := reader.Blank(kind, frame.Rows, frame.Cols)
	if err != nil {
		return Sighting{}, err
	}
	found, err := reader.Read(picture, frame.projection(), blank)
	if err != nil {
		return Sighting{}, err
	}

	if found.ToPicture != frame.projection() {
		frame = frameOf(found.ToPicture, frame.Rows, frame.Cols)
	}
	var sighting Sighting
	switch {
	case found.Covered || !whole && found.IsPart():
		sighting.Flaw = ErrCovered
	case found.Foreign:
		sighting.Flaw = ErrNoBoard
	case found.Variant:
		sighting.Flaw = ErrVariant
	}
	for _, r := range found.Readings {
		sighting.Readings = append(sighting.Readings, Reading{
			Board:   r.Board,
			Odds:    r.Odds,
			Entries: r.Entries,
			Notes:   r.Notes,
			Unseen:  found.Hidden,
			Frame:   frame,
			Look:    Look{Cells: found.Colors, Icons: r.Icons},
		})
	}
	return sighting, nil
}

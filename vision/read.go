package vision

import (
	"context"
	"errors"
	"image"
	"iter"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/locate"
	"puzzle-arena/vision/internal/readers"
)

// The reasons why a picture cannot be read.
var (
	ErrNoBoard  = errors.New("no puzzle board was found in the picture")
	ErrCutOff   = errors.New("the board is cut off by the picture's edge")
	ErrTooSmall = errors.New("the board is too small to read")
)

const (
	minPitch    = 13 // pixels to a cell, below which nothing is legible
	smallPitch  = 22 // and below which smallness explains a failure
	minSideSeen = 100
	clearLooks  = 3 // at one board, from different scales, before it is given up
)

// A Sighting is one guess at where a board lies and which game it is.
type Sighting struct {
	// Readings are the ways to tell the givens from the player's entries, likeliest first.
	Readings []Reading
	// Flaw is why the picture is unreadable if no reading obeys the rules. It is nil
	// where the board was seen so clearly that the puzzle itself must be at fault.
	Flaw error
}

// Sight finds and reads what may be a board, the likeliest first, and works only
// as far as its caller reads. A kind that is not "" is taken on trust. Once a board has been
// seen clearly only it is looked at again, so that a small example beside it is never read instead.
func Sight(ctx context.Context, img *image.RGBA, kind solver.Kind) iter.Seq2[Sighting, error] {
	return func(yield func(Sighting, error) bool) {
		picture := imaging.NewPyramid(img)
		hasSize := func(game, rows, cols int) bool {
			_, err := readers.All[game].Blank(kind, rows, cols)
			return err == nil
		}
		var clearest *locate.Place
		looks := 0
		for place, err := range locate.Places(ctx, picture) {
			if err != nil {
				yield(Sighting{}, err)
				return
			}
			if clearest != nil && !place.Covers(clearest) {
				continue
			}
			boards := place.Boards(readerOf(kind), hasSize)
			// Part of a board may well have a solution, so an oblong one must be seen whole and clearly.
			boards = slices.DeleteFunc(boards, func(b locate.Board) bool {
				return place.Pitch < minPitch || b.Rows != b.Cols && (place.CutOff || !b.Sure)
			})
			for _, board := range boards {
				readings, err := read(picture, readers.All[board.Game], kind, frameOf(board.ToPicture, board.Rows, board.Cols))
				if err == nil && !board.Sure && !legible(readings[0]) {
					continue
				}
				if !yield(Sighting{readings, flawOf(place, board)}, err) || err != nil {
					return
				}
			}
			if place.Likely() && !yield(Sighting{Flaw: flawOf(place, locate.Board{})}, nil) {
				return
			}
			if place.Sure() {
				if clearest, looks = place, looks+1; looks == clearLooks {
					return
				}
			}
		}
		if size := picture.Size(); min(size.X, size.Y) < minSideSeen {
			yield(Sighting{Flaw: ErrTooSmall}, nil)
		}
	}
}

// legible reports whether a reader could make out most of what it found; it cannot on another game's board.
func legible(r Reading) bool {
	var found, shaky int
	for _, options := range r.Odds {
		if options[0].Chance < 0.9 {
			shaky++
		}
		if options[0].Value != 0 {
			found++
		}
	}
	return 3*shaky <= found
}

func flawOf(place *locate.Place, board locate.Board) error {
	switch {
	case !place.Likely():
		return ErrNoBoard
	case place.CutOff || place.AtEdge && !place.Square():
		return ErrCutOff
	case place.Pitch < smallPitch:
		return ErrTooSmall
	case !board.Sure:
		return ErrNoBoard
	}
	return nil
}

// ReadFrame reads the board of a kind that somebody has marked in a picture.
func ReadFrame(img *image.RGBA, kind solver.Kind, frame Frame) ([]Reading, error) {
	reader := readerOf(kind)
	if reader < 0 {
		return nil, errors.New("choose the game of the marked board")
	}
	if pitch := frame.projection().ScaleAt(float64(frame.Cols)/2, float64(frame.Rows)/2); !(pitch >= minPitch/2) || !frame.Bounds(0).Overlaps(img.Rect) {
		return nil, ErrTooSmall
	}
	return read(imaging.NewPyramid(img), readers.All[reader], kind, frame)
}

// readerOf returns the place of a kind's reader in their list, or -1.
func readerOf(kind solver.Kind) int {
	return slices.IndexFunc(readers.All, func(r *readers.Reader) bool { return slices.Contains(r.Kinds(), kind) })
}

func read(picture *imaging.Pyramid, reader *readers.Reader, kind solver.Kind, frame Frame) ([]Reading, error) {
	blank, err := reader.Blank(kind, frame.Rows, frame.Cols)
	if err != nil {
		return nil, err
	}
	found, colors, err := reader.Read(picture, frame.projection(), blank)
	readings := make([]Reading, len(found))
	for i, r := range found {
		readings[i] = Reading{Board: r.Board, Odds: r.Odds, Entries: r.Entries, Notes: r.Notes, Frame: frame, Look: Look{colors}}
	}
	return readings, err
}

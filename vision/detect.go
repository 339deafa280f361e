package vision

import (
	"context"
	"image"
	"iter"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/locate"
	"puzzle-arena/vision/internal/readers"
)

// A Sighting is a detection: one guess at where a board lies and which game it is.
type Sighting struct {
	// Readings are the ways to tell the givens from the player's entries, likeliest first.
	Readings []Reading
	// Flaw is why the picture is unreadable if no reading obeys the rules. It is nil
	// where the board was seen so clearly that the puzzle itself must be at fault.
	Flaw error
}

// Sight detects and reads what may be a board, the likeliest first, and works only
// as far as its caller reads. A kind that is not "" is taken on trust. Once a board has been
// seen clearly only it is looked at again, so that a small example beside it is never read instead.
func Sight(ctx context.Context, img *image.RGBA, kind solver.Kind) iter.Seq2[Sighting, error] {
	const maxConfident = 3 // detections of one board, at different scales; more would only repeat them

	return func(yield func(Sighting, error) bool) {
		picture := imaging.NewPyramid(img)
		var confident []*locate.Detection
		for detection, err := range locate.Detect(ctx, picture) {
			if err != nil {
				yield(Sighting{}, err)
				return
			}
			if len(confident) > 0 && !detection.Covers(confident[len(confident)-1]) {
				continue
			}
			for sighting, err := range readDetection(picture, detection, kind) {
				if !yield(sighting, err) || err != nil {
					return
				}
			}
			if detection.Confident() {
				confident = append(confident, detection)
			}
			if len(confident) == maxConfident {
				return
			}
		}
		if min(img.Rect.Dx(), img.Rect.Dy()) < smallPicture {
			yield(Sighting{Flaw: ErrTooSmall}, nil)
		}
	}
}

// readDetection reads each candidate of a detection, and ends with the flaw to report if none of them will do.
func readDetection(picture *imaging.Pyramid, detection *locate.Detection, kind solver.Kind) iter.Seq2[Sighting, error] {
	return func(yield func(Sighting, error) bool) {
		for _, candidate := range candidatesOf(detection, kind) {
			frame := frameOf(candidate.ToPicture, candidate.Rows, candidate.Cols)
			readings, err := read(picture, readers.All[candidate.Game], kind, frame)
			if err == nil && !candidate.Confident && !legible(readings[0]) {
				continue
			}
			if !yield(Sighting{Readings: readings, Flaw: flawOf(detection, candidate.Confident)}, err) {
				return
			}
		}
		if detection.Likely() {
			yield(Sighting{Flaw: flawOf(detection, false)}, nil)
		}
	}
}

// candidatesOf lists the games and extents that are worth reading.
func candidatesOf(detection *locate.Detection, kind solver.Kind) []locate.Candidate {
	if detection.Pitch < minPitch {
		return nil
	}
	given := readers.Index(kind)
	if given < 0 {
		given = locate.AnyGame
	}
	candidates := detection.Candidates(given, func(game, rows, cols int) bool {
		_, err := readers.All[game].Blank(kind, rows, cols)
		return err == nil
	})
	// Part of a board may well have a solution, so an oblong one must be seen whole and clearly.
	return slices.DeleteFunc(candidates, func(c locate.Candidate) bool {
		return c.Rows != c.Cols && (detection.CutOff || !c.Confident)
	})
}

// legible reports whether a reader could make out most of what it found; it cannot on another game's board.
func legible(r Reading) bool {
	const (
		sure           = 0.9 // a reader is right on its own game's cells far more often than this
		foundPerUnsure = 3
	)
	var found, unsure int
	for _, options := range r.Odds {
		if options[0].Chance < sure {
			unsure++
		}
		if options[0].Value != 0 {
			found++
		}
	}
	return foundPerUnsure*unsure <= found
}

func flawOf(detection *locate.Detection, confident bool) error {
	switch {
	case !detection.Likely():
		return ErrNoBoard
	case detection.CutOff || detection.AtEdge && !detection.Square():
		return ErrCutOff
	case detection.Pitch < smallPitch:
		return ErrTooSmall
	case !confident:
		return ErrNoBoard
	}
	return nil
}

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
	// Unlikely says that this seems to be another game, no board, or part of one.
	// Then a reading must obey the rules as it stands, and is still to be checked.
	Unlikely bool
	// Rival says that it is so unlikely as to count only where
	// the likelier game's reading needs a repair, or is empty.
	Rival bool
}

// Sight detects and reads what may be a board, the likeliest first, and works only
// as far as its caller reads. A kind that is not "" is taken on trust. Once a board has been
// seen clearly only it is looked at again, so that a small example beside it is never read instead.
// Of several boards that is the largest.
func Sight(ctx context.Context, img *image.RGBA, kind solver.Kind) iter.Seq2[Sighting, error] {
	return SightIn(ctx, img, kind, image.Rectangle{})
}

// SightIn is Sight for one of a reading's Others, in place of the largest board.
func SightIn(
	ctx context.Context, img *image.RGBA, kind solver.Kind, wanted image.Rectangle,
) iter.Seq2[Sighting, error] {
	const maxConfident = 3 // detections of one board, at different scales; more would only repeat them

	return func(yield func(Sighting, error) bool) {
		picture := imaging.NewPyramid(img)
		var boards boardList
		for detections, err := range locate.Detect(ctx, picture, gameOf(kind)) {
			if err != nil {
				yield(Sighting{}, err)
				return
			}
			for _, detection := range boards.choose(detections, wanted) {
				for sighting, err := range readDetection(picture, detection, kind, boards.others) {
					if !yield(sighting, err) || err != nil {
						return
					}
				}
			}
			if boards.looks >= maxConfident {
				return
			}
		}
		if min(img.Rect.Dx(), img.Rect.Dy()) < smallPicture {
			yield(Sighting{Flaw: ErrTooSmall}, nil)
		}
	}
}

// readDetection reads each candidate of a detection, and ends with the flaw to report if none of them will do.
func readDetection(
	picture *imaging.Pyramid, detection *locate.Detection, kind solver.Kind, others []image.Rectangle,
) iter.Seq2[Sighting, error] {
	return func(yield func(Sighting, error) bool) {
		anyRead := false
		for _, candidate := range candidatesOf(detection, kind) {
			sighting, err := readCandidate(picture, detection, candidate, kind)
			for i := range sighting.Readings {
				sighting.Readings[i].Others = others
			}
			if !yield(sighting, err) {
				return
			}
			// What is wrong with a board that is seen clearly is not mended by taking it for another.
			if candidate.Confident && len(sighting.Readings) == 0 {
				return
			}
			anyRead = anyRead || len(sighting.Readings) > 0 && !sighting.Rival
		}
		if detection.Likely() && !anyRead {
			yield(Sighting{Flaw: flawOf(detection, nil)}, nil)
		}
	}
}

// The locator's probabilities of a game under which it is only a rival, and is read only at the likeliest size.
const rivalProb, otherSizesProb = 0.05, 0.25

// readCandidate returns a sighting without readings if the picture does not bear the candidate out.
func readCandidate(
	picture *imaging.Pyramid, detection *locate.Detection, candidate locate.Candidate, kind solver.Kind,
) (Sighting, error) {
	if candidate.Covered {
		return Sighting{Flaw: flawOf(detection, nil)}, nil
	}
	frame := frameOf(candidate.ToPicture, candidate.Rows, candidate.Cols)
	sighting, err := read(picture, readers.All[candidate.Game], kind, frame, candidate.Sharp)
	switch {
	case err != nil:
		return Sighting{}, err
	case sighting.Flaw != nil && candidate.Confident:
		return Sighting{Flaw: sighting.Flaw}, nil
	case sighting.Flaw != nil || !candidate.Confident && !legible(sighting.Readings[0]):
		return Sighting{Flaw: ErrNoBoard}, nil
	}

	sighting.Flaw = flawOf(detection, &candidate)
	otherGame := kind == "" && candidate.GameProb < 0.5
	sighting.Unlikely = otherGame || !detection.Likely() || candidate.Rows != candidate.Cols
	sighting.Rival = kind == "" && candidate.GameProb < rivalProb
	for i := range sighting.Readings {
		sighting.Readings[i].addHidden(frame, candidate.Hidden)
	}
	return sighting, nil
}

// addHidden adds the cells that the locator found hidden. It saw them in a frame that the reader may have turned since.
func (r *Reading) addHidden(seen Frame, probs []float64) {
	const (
		minProb  = 0.5 // of a cell's spots, on average
		minSpill = 0.1 // in a neighbour: a cover does not keep to one cell, as a selection does
	)
	spillsOver := func(c solver.Cell) bool {
		return c.In(seen.Rows, seen.Cols) && probs[c.Row*seen.Cols+c.Col] > minSpill
	}
	r.Unseen = slices.Clone(r.Unseen)
	for i, c := range solver.Cells(seen.Rows, seen.Cols) {
		x, y := r.Frame.ToBoard(seen.ToPicture(float64(c.Col)+0.5, float64(c.Row)+0.5))
		cell := solver.Cell{Row: int(y), Col: int(x)}
		neighbours := c.Neighbours()
		hidden := probs[i] > minProb && slices.ContainsFunc(neighbours[:], spillsOver)
		if hidden && !slices.Contains(r.Unseen, cell) {
			r.Unseen = append(r.Unseen, cell)
		}
	}
}

// gameOf returns the locator's number for a kind, which may be "".
func gameOf(kind solver.Kind) int {
	if index := readers.Index(kind); index >= 0 {
		return index
	}
	return locate.AnyGame
}

// candidatesOf lists the games and extents that are worth reading.
func candidatesOf(detection *locate.Detection, kind solver.Kind) []locate.Candidate {
	if detection.Pitch < minPitch {
		return nil
	}
	candidates := detection.Candidates(gameOf(kind), func(game, rows, cols int) bool {
		_, err := readers.All[game].Blank(kind, rows, cols)
		return err == nil
	})
	// Part of a board may well have a solution, so an oblong one must be seen whole and clearly.
	return slices.DeleteFunc(candidates, func(c locate.Candidate) bool {
		doubtedTwice := !c.Likeliest && c.GameProb < otherSizesProb && kind == "" // both its game and its size
		return doubtedTwice || c.Rows != c.Cols && (detection.CutOff || !c.Confident)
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

// flawOf returns what is wrong with a detection that was read as a candidate, or as none if that is nil.
func flawOf(detection *locate.Detection, candidate *locate.Candidate) error {
	lacksLine := !detection.Square() && (candidate == nil || candidate.Adds || candidate.Likeliest)
	switch {
	case !detection.Likely():
		return ErrNoBoard
	case detection.CutOff || lacksLine && detection.AtEdge:
		return ErrCutOff
	case lacksLine && detection.Confident():
		return ErrCovered
	case detection.Pitch < smallPitch:
		return ErrTooSmall
	case candidate == nil || !candidate.Confident:
		return ErrNoBoard
	}
	return nil
}

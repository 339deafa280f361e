package follow

import (
	"context"
	"image"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// givensPerMisreading lets a pointer, a highlight or the player's own line spoil some givens.
// Another puzzle differs in nearly all of them.
const givensPerMisreading = 4

// A Puzzle is the one that is followed. Its givens are settled: only the entries are read again.
type Puzzle struct {
	Board solver.Board
	// Corrected lists what the rules or the user changed in the first reading, which may be misread again.
	Corrected []solver.Change
	// EntriesLookGiven says that the reader may take an entry for a given, as a digit that is inked like one.
	EntriesLookGiven bool
	// Played holds the entries at the last look, from which moves that change the givens are traced on.
	Played solver.Fill
}

// find locates the puzzle in a picture.
func (p Puzzle) find(ctx context.Context, picture *image.RGBA) (vision.Reading, bool) {
	for sighting, err := range vision.Sight(ctx, picture, p.Board.Kind()) {
		if err != nil {
			break
		}
		if reading, found := p.among(sighting.Readings); found {
			return reading, true
		}
	}
	return vision.Reading{}, false
}

// readAt serves for a board that cannot be located, such as one that the user had to mark.
func (p Puzzle) readAt(picture *image.RGBA, frame vision.Frame) (vision.Reading, bool) {
	readings, _ := vision.ReadFrame(picture, p.Board.Kind(), frame) // a failure leaves none
	return p.among(readings)
}

func (p Puzzle) among(readings []vision.Reading) (vision.Reading, bool) {
	for _, reading := range readings {
		if entries, same := p.entriesIn(reading); same {
			reading.Board = p.Board
			reading.Entries = entries
			return reading, true
		}
	}
	return vision.Reading{}, false
}

// entriesIn returns the player's entries in a reading, and whether that is of this puzzle at all.
func (p Puzzle) entriesIn(reading vision.Reading) (solver.Fill, bool) {
	if !SameShape(p.Board, reading.Board) {
		return solver.Fill{}, false
	}

	if tracer, ok := games.TracerOf(p.Board); ok {
		return tracer.MovesTo(reading.Board, p.Played)
	}

	entries := reading.Entries.Clone()
	misread := 0
	for _, change := range solver.Changes(p.Board, reading.Board) {
		cell := change.Slot.Cell
		mayBeEntry := p.EntriesLookGiven && change.Slot.Part == solver.Content
		switch {
		case mayBeEntry && change.From != 0 && entries.Marks[cell] == change.From:
			delete(entries.Marks, cell) // a given, taken for an entry
		case p.wasCorrected(change):
		case mayBeEntry && change.From == 0:
			entries.Marks[cell] = change.To
		default:
			misread++
		}
	}
	return entries, misread*givensPerMisreading <= p.givens()
}

// wasCorrected reports whether a difference from the board is a misreading that has been put right before.
func (p Puzzle) wasCorrected(difference solver.Change) bool {
	return slices.ContainsFunc(p.Corrected, func(correction solver.Change) bool {
		return correction.Slot == difference.Slot && correction.From == difference.To
	})
}

func (p Puzzle) givens() int {
	isEmpty := func(slot solver.Slot) bool { return p.Board.Value(slot) == 0 }
	return len(slices.DeleteFunc(slices.Clone(p.Board.Slots()), isEmpty))
}

// SameShape reports whether two boards are of one game and size.
func SameShape(a, b solver.Board) bool {
	rows, cols := a.Size()
	otherRows, otherCols := b.Size()
	return a.Kind() == b.Kind() && rows == otherRows && cols == otherCols
}

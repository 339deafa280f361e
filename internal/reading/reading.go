// Package reading chooses among the ways to read a picture, by the rules of the games. It sees no pixels.
package reading

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// repairTimeout bounds one search for a reading that obeys the rules, so that a hopeless picture is refused soon.
const repairTimeout = 3 * time.Second

// The most slots that a repair may change, as a share of the givens. With enough changes almost anything becomes
// a puzzle, so the less sure the locator was of the board, the fewer are allowed.
const (
	clearRepairShare = 0.5
	vagueRepairShare = 0.15
)

// A Choice is the reading that was chosen, with its Board and Entries as repaired.
type Choice struct {
	vision.Reading
	Corrections []solver.Change // what the repair changed
	Uncertain   []solver.Slot   // worth comparing with the picture, besides those
}

// Choose picks a reading from the boards detected in a picture, and takes no more of them than it needs.
// The board need not obey the rules, if it was seen clearly and cannot be repaired.
func Choose(ctx context.Context, detections iter.Seq2[vision.Sighting, error]) (Choice, error) {
	best, err := choose(ctx, detections)
	if err != nil {
		return Choice{}, err
	}
	if givens(best.board) == 0 { // any ruled page reads as that
		return Choice{}, Refusal{Cause: vision.ErrNoBoard}
	}
	return best.describe(ctx), nil
}

// ChooseMarked picks among the readings of a board that the user has marked, which is taken on trust.
// There must be at least one.
func ChooseMarked(ctx context.Context, readings []vision.Reading) Choice {
	best, ok := firstSound(ctx, readings)
	if !ok {
		best, ok = firstRepaired(ctx, readings, clearRepairShare)
	}
	if !ok {
		best = asRead(readings[0])
	}
	return best.describe(ctx)
}

// A candidate is a reading, and the board that it is taken for.
type candidate struct {
	reading vision.Reading
	board   solver.Board
}

func asRead(reading vision.Reading) candidate {
	return candidate{reading: reading, board: reading.Board}
}

// choose repairs a clear detection at once, but a vague one only after every other has failed,
// since the wrong game can often be repaired too.
func choose(ctx context.Context, detections iter.Seq2[vision.Sighting, error]) (candidate, error) {
	var broken []vision.Reading // seen clearly, and beyond repair
	var vague []vision.Reading
	flaw := vision.ErrNoBoard
	for detection, err := range detections {
		if err != nil {
			return candidate{}, err
		}
		if sound, ok := firstSound(ctx, detection.Readings); ok {
			return sound, nil
		}
		if detection.Flaw != nil {
			vague = append(vague, detection.Readings...)
			if errors.Is(flaw, vision.ErrNoBoard) { // any other flaw says more
				flaw = detection.Flaw
			}
			continue
		}
		if repaired, ok := firstRepaired(ctx, detection.Readings, clearRepairShare); ok {
			return repaired, nil
		}
		broken = append(broken, detection.Readings[0])
	}

	if len(broken) > 0 {
		return asRead(fullest(broken)), nil
	}
	if !errors.Is(flaw, vision.ErrCutOff) { // part of a board must not be mended into a whole one
		if repaired, ok := firstRepaired(ctx, vague, vagueRepairShare); ok {
			return repaired, nil
		}
	}
	return candidate{}, Refusal{Cause: flaw}
}

// firstSound returns the first reading that can be a real puzzle as it stands.
func firstSound(ctx context.Context, readings []vision.Reading) (candidate, bool) {
	for _, reading := range readings {
		if solver.Sound(ctx, reading.Board) {
			return asRead(reading), true
		}
	}
	return candidate{}, false
}

// firstRepaired returns the first reading that can be repaired by changing at most a share of its givens.
func firstRepaired(ctx context.Context, readings []vision.Reading, share float64) (candidate, bool) {
	ctx, cancel := context.WithTimeout(ctx, repairTimeout)
	defer cancel()
	for _, reading := range readings {
		board, ok := solver.Repair(ctx, reading.Board, reading.Odds)
		if !ok {
			continue
		}
		changes := len(solver.Changes(reading.Board, board))
		if float64(changes) <= share*float64(givens(reading.Board)) {
			return candidate{reading: reading, board: board}, true
		}
	}
	return candidate{}, false
}

// fullest settles which game a board is of, where looks at it differ: the wrong reader finds little on it.
func fullest(readings []vision.Reading) vision.Reading {
	return slices.MaxFunc(readings, func(a, b vision.Reading) int { return givens(a.Board) - givens(b.Board) })
}

func givens(board solver.Board) int {
	count := 0
	for _, slot := range board.Slots() {
		if board.Value(slot) != 0 {
			count++
		}
	}
	return count
}

func (c candidate) describe(ctx context.Context) Choice {
	choice := Choice{Reading: c.reading, Corrections: solver.Changes(c.reading.Board, c.board)}
	choice.Board = c.board
	corrected := func(slot solver.Slot) bool { return c.board.Value(slot) != c.reading.Board.Value(slot) }
	choice.Uncertain = slices.DeleteFunc(solver.Doubts(ctx, c.board, c.reading.Odds), corrected)

	// What the repair made a given is no entry.
	choice.Entries = c.reading.Entries.Clone()
	maps.DeleteFunc(choice.Entries.Marks, func(cell solver.Cell, _ int) bool {
		slot := solver.At(cell)
		return corrected(slot) && c.reading.Board.Value(slot) == 0
	})
	return choice
}

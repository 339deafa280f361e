// Package reading chooses among the ways to read a picture, by the rules of the games. It sees no pixels.
package reading

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// The most slots that a repair may change, as a share of the givens. With enough changes almost anything becomes
// a puzzle, so the less sure the locator was of the board, the fewer are allowed.
const (
	clearRepairShare = 0.5
	vagueRepairShare = 0.15
)

// coveredLooks settle that a board is not whole.
// A further look might see so little of it that it passes for a smaller one.
const coveredLooks = 2

// A Choice is the reading that was chosen, with its Board and Entries as repaired.
type Choice struct {
	vision.Reading
	Corrections []solver.Change // what the repair changed
	Uncertain   []solver.Slot   // worth comparing with the picture, besides those
}

// Choose picks a reading from the boards detected in a picture, and takes no more of them than it needs.
// The board need not obey the rules, if it was seen clearly and cannot be repaired.
func Choose(ctx context.Context, detections iter.Seq2[vision.Sighting, error]) (Choice, error) {
	best, err := newJudge().choose(ctx, detections)
	switch {
	case err != nil:
		return Choice{}, err
	case givens(best.board) == 0: // any ruled page reads as that
		return Choice{}, Refusal{Cause: vision.ErrNoBoard}
	}
	return best.describe(ctx), nil
}

// ChooseMarked picks among the readings of a board that the user has marked, which is taken on trust.
// There must be at least one.
func ChooseMarked(ctx context.Context, readings []vision.Reading) Choice {
	j := newJudge()
	best, ok := j.firstSound(ctx, readings)
	if !ok {
		best, ok = j.firstRepaired(ctx, readings, clearRepairShare)
	}
	if !ok {
		best = asRead(readings[0])
	}
	return best.describe(ctx)
}

// A candidate is a reading, and the board that it is taken for.
type candidate struct {
	reading  vision.Reading
	board    solver.Board
	unlikely bool // the picture seemed to show another game, part of a board, or none
}

func asRead(reading vision.Reading) candidate {
	return candidate{reading: reading, board: reading.Board}
}

// A tally is what the detections so far have come to, none of which was sound.
type tally struct {
	repaired *candidate       // the first clear one that could be
	broken   []vision.Reading // seen clearly, and beyond repair
	vague    []vision.Reading
	flaw     error
	covered  int  // the looks that saw the board go on under something
	empty    bool // the likeliest game's reader found nothing
	partial  bool // some look found no whole board there
	unclear  bool // or a whole one that it could not make out
}

// choose repairs a clear detection once its other games have failed, but a vague one only after
// every other detection has, since the wrong game can often be repaired too.
func (j *judge) choose(ctx context.Context, detections iter.Seq2[vision.Sighting, error]) (candidate, error) {
	t := tally{flaw: vision.ErrNoBoard}
	for detection, err := range detections {
		if err != nil {
			return candidate{}, err
		}
		if t.repaired != nil && !detection.Unlikely && len(detection.Readings) > 0 {
			break
		}
		if t.outranks(detection) {
			continue
		}
		if sound, ok := j.firstSound(ctx, detection.Readings); ok {
			disputed := detection.Unlikely || rulesOut(detection.Flaw) || t.sawOtherThan(sound.board.Kind())
			sound.unlikely = t.partial || rulesOut(t.flaw) || disputed && !finished(sound.reading)
			return sound, nil
		}
		t.empty = t.empty || slices.ContainsFunc(detection.Readings, isEmpty)
		if detection.Flaw != nil {
			t.addVague(detection)
			if t.covered >= coveredLooks {
				break
			}
			continue
		}
		repaired, ok := j.firstRepaired(ctx, detection.Readings, clearRepairShare)
		if ok && t.allows(repaired) {
			t.repaired = &repaired
		} else {
			t.addBroken(detection.Readings[0])
		}
	}
	return j.settle(ctx, t)
}

// outranks reports whether a detection is too unlikely to set against what is known of the board.
func (t *tally) outranks(detection vision.Sighting) bool {
	if t.repaired != nil {
		return false
	}
	return detection.Rival && !t.empty || detection.Unlikely && (len(t.broken) > 0 || rulesOut(t.flaw))
}

// allows reports whether a repair may be believed. Each further look brings hundreds
// of new tries, so once a clear one was beyond repair only a single change is.
func (t *tally) allows(repaired candidate) bool {
	return len(t.broken) == 0 || len(solver.Changes(repaired.reading.Board, repaired.board)) == 1
}

// sawOtherThan reports whether an earlier look clearly showed another game.
func (t *tally) sawOtherThan(kind solver.Kind) bool {
	return slices.ContainsFunc(t.broken, func(r vision.Reading) bool { return r.Board.Kind() != kind && !isEmpty(r) })
}

func (t *tally) addVague(detection vision.Sighting) {
	t.partial = t.partial || len(detection.Readings) == 0 && rulesOut(detection.Flaw)
	if len(detection.Readings) == 0 && errors.Is(detection.Flaw, vision.ErrCovered) {
		t.covered++
	}
	if !detection.Unlikely {
		t.vague = append(t.vague, detection.Readings...)
	}
	if errors.Is(t.flaw, vision.ErrNoBoard) { // any other flaw says more
		t.flaw = detection.Flaw
	}
}

func (t *tally) addBroken(reading vision.Reading) {
	if supported(reading, soundErrorShare) {
		t.broken = append(t.broken, reading)
	} else {
		t.unclear = true
	}
}

// settle makes the best of a picture that has no sound reading.
func (j *judge) settle(ctx context.Context, t tally) (candidate, error) {
	switch {
	case t.repaired != nil && !t.partial:
		return *t.repaired, nil
	case len(t.broken) > 0 && !t.partial:
		return asRead(fullest(t.broken)), nil
	case rulesOut(t.flaw):
		return candidate{}, Refusal{Cause: t.flaw}
	}
	if repaired, ok := j.firstRepaired(ctx, t.vague, vagueRepairShare); ok {
		return repaired, nil
	}
	if t.unclear && errors.Is(t.flaw, vision.ErrNoBoard) {
		return candidate{}, Refusal{Cause: vision.ErrUnclear}
	}
	return candidate{}, Refusal{Cause: t.flaw}
}

// rulesOut reports whether a flaw forbids repairs: part of a board must not be mended into a whole one,
// nor a variant into the usual game.
func rulesOut(flaw error) bool {
	return errors.Is(flaw, vision.ErrCutOff) || errors.Is(flaw, vision.ErrVariant)
}

// firstSound returns the first reading that can be a real puzzle as it stands, or that the player has finished.
func (j *judge) firstSound(ctx context.Context, readings []vision.Reading) (candidate, bool) {
	for _, reading := range readings {
		if finished(reading) || supported(reading, soundErrorShare) && j.sound(ctx, reading.Board) {
			return asRead(reading), true
		}
	}
	return candidate{}, false
}

// firstRepaired returns the first reading that can be repaired by changing at most a share of its givens.
func (j *judge) firstRepaired(ctx context.Context, readings []vision.Reading, share float64) (candidate, bool) {
	for _, reading := range readings {
		// What is wrong with a board that is partly hidden is most likely what is hidden.
		if !supported(reading, repairErrorShare) || len(reading.Unseen) > 0 {
			continue
		}
		board, ok := j.repair(ctx, reading.Board, reading.Odds)
		if !ok {
			continue
		}
		changes := solver.Changes(reading.Board, board)
		if float64(len(changes)) <= share*float64(givens(reading.Board)) && plausible(changes, reading) {
			return candidate{reading: reading, board: board}, true
		}
	}
	return candidate{}, false
}

// fullest settles which game a board is of, where looks at it differ: the wrong reader finds little on it.
func fullest(readings []vision.Reading) vision.Reading {
	return slices.MaxFunc(readings, func(a, b vision.Reading) int { return givens(a.Board) - givens(b.Board) })
}

func isEmpty(reading vision.Reading) bool { return givens(reading.Board) == 0 }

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
	if c.unlikely {
		note := fmt.Sprintf("The picture has an unusual look for %s, so compare the reading with it.",
			games.Name(c.board.Kind()))
		choice.Notes = append(slices.Clip(choice.Notes), note)
	}
	corrected := func(slot solver.Slot) bool { return c.board.Value(slot) != c.reading.Board.Value(slot) }
	choice.Uncertain = slices.DeleteFunc(c.doubts(ctx), corrected)

	// What the repair made a given is no entry.
	choice.Entries = c.reading.Entries.Clone()
	maps.DeleteFunc(choice.Entries.Marks, func(cell solver.Cell, _ int) bool {
		slot := solver.At(cell)
		return corrected(slot) && c.reading.Board.Value(slot) == 0
	})
	return choice
}

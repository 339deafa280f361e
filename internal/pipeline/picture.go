package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

const (
	repairPatience = 3 * time.Second // for one search for a reading that obeys the rules
	// The most changes that a repair may make, for each given, of a clear and of a vague sighting.
	maxRepairs, maxVagueRepairs = 0.5, 0.15
)

// readPicture reads and repairs the board in a picture, and leaves solving it to the caller.
// A game or a frame, where given, is taken on trust.
func readPicture(ctx context.Context, img *image.RGBA, kind solver.Kind, frame *vision.Frame) Result {
	reading, board, err := bestReading(ctx, sightings(ctx, img, kind, frame))
	if err == nil && frame == nil && givens(board) == 0 {
		err = withAdvice(vision.ErrNoBoard)
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Result{Status: Unreadable, Err: err, Picture: &Picture{Image: img}}
	}
	return resultOf(ctx, img, reading, board)
}

// bestReading returns a reading and its board, repaired if need be. A clear sighting is repaired at
// once; a vague one only after every other has failed, since the wrong game can often be repaired too.
func bestReading(ctx context.Context, sightings iter.Seq2[vision.Sighting, error]) (vision.Reading, solver.Board, error) {
	var distinct, vague []vision.Reading
	flaw := vision.ErrNoBoard
	for sighting, err := range sightings {
		if err != nil {
			return vision.Reading{}, nil, err
		}
		for _, reading := range sighting.Readings {
			if solver.Sound(ctx, reading.Board) {
				return reading, reading.Board, nil
			}
		}
		if sighting.Flaw != nil {
			if vague = append(vague, sighting.Readings...); errors.Is(flaw, vision.ErrNoBoard) {
				flaw = sighting.Flaw
			}
			continue
		}
		if reading, board, ok := repairAny(ctx, sighting.Readings, maxRepairs); ok {
			return reading, board, nil
		}
		distinct = append(distinct, sighting.Readings[0])
	}
	if len(distinct) > 0 {
		// Looks at one board may differ on its game; the wrong reader finds little on it.
		fullest := slices.MaxFunc(distinct, func(a, b vision.Reading) int { return givens(a.Board) - givens(b.Board) })
		return fullest, fullest.Board, nil
	}
	if errors.Is(flaw, vision.ErrCutOff) {
		vague = nil
	}
	if reading, board, ok := repairAny(ctx, vague, maxVagueRepairs); ok {
		return reading, board, nil
	}
	return vision.Reading{}, nil, withAdvice(flaw)
}

func sightings(ctx context.Context, img *image.RGBA, kind solver.Kind, frame *vision.Frame) iter.Seq2[vision.Sighting, error] {
	if frame == nil {
		return vision.Sight(ctx, img, kind)
	}
	return func(yield func(vision.Sighting, error) bool) {
		readings, err := vision.ReadFrame(img, kind, *frame)
		yield(vision.Sighting{Readings: readings}, err)
	}
}

// repairAny returns the first reading that can be repaired with at most so many changes for each given.
func repairAny(ctx context.Context, readings []vision.Reading, share float64) (vision.Reading, solver.Board, bool) {
	ctx, cancel := context.WithTimeout(ctx, repairPatience)
	defer cancel()
	for _, reading := range readings {
		board, ok := solver.Repair(ctx, reading.Board, reading.Odds)
		if ok && float64(len(solver.Changes(reading.Board, board))) <= share*float64(givens(reading.Board)) {
			return reading, board, true
		}
	}
	return vision.Reading{}, nil, false
}

func givens(board solver.Board) int {
	return len(slices.DeleteFunc(board.Slots(), func(slot solver.Slot) bool { return board.Value(slot) == 0 }))
}

func resultOf(ctx context.Context, img *image.RGBA, reading vision.Reading, board solver.Board) Result {
	corrections, entries := solver.Changes(reading.Board, board), reading.Entries.Clone()
	corrected := func(slot solver.Slot) bool {
		return slices.ContainsFunc(corrections, func(c solver.Change) bool { return c.Slot == slot })
	}
	// What the repair made a given is no entry.
	maps.DeleteFunc(entries.Marks, func(c solver.Cell, _ int) bool {
		return corrected(solver.At(c)) && reading.Board.Value(solver.At(c)) == 0
	})
	return Result{Board: board, Entries: entries, Notes: reading.Notes, Picture: &Picture{
		Image: img, Frame: reading.Frame, Look: reading.Look, Odds: reading.Odds,
		Corrections: corrections, Uncertain: slices.DeleteFunc(solver.Doubts(ctx, board, reading.Odds), corrected),
	}}
}

func withAdvice(flaw error) error {
	var names []string
	for _, game := range games.All {
		names = append(names, game.Name)
	}
	advice := "take a screenshot that shows the whole board, large enough to read"
	if errors.Is(flaw, vision.ErrTooSmall) {
		advice = "zoom in and take the screenshot again"
	}
	return fmt.Errorf("%w: %s. %s and chess boards can be read; Pinpoint's clues are typed", flaw, advice, strings.Join(names, ", "))
}

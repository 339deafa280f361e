package pipeline

import (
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

// repairPatience bounds the search for a reading that obeys the rules, for each sighting.
const repairPatience = 3 * time.Second

// readPicture reads and repairs the board in a picture, and leaves solving it to the caller.
// A game or a frame, where given, is taken on trust.
func readPicture(ctx context.Context, img *image.RGBA, kind solver.Kind, frame *vision.Frame) Result {
	unreadable := func(err error) Result { return Result{Status: Unreadable, Err: err, Picture: &Picture{Image: img}} }
	var clearest *vision.Reading
	flaw := vision.ErrNoBoard
	for sighting, err := range sightings(ctx, img, kind, frame) {
		if err != nil {
			return unreadable(err)
		}
		if reading, board, ok := soundReading(ctx, sighting); ok {
			return resultOf(ctx, img, reading, board)
		}
		switch {
		case sighting.Flaw == nil && clearest == nil && len(sighting.Readings) > 0:
			clearest = &sighting.Readings[0]
		case sighting.Flaw != nil && errors.Is(flaw, vision.ErrNoBoard):
			flaw = sighting.Flaw
		}
		// A clear board with several solutions is what it seems: no other size or game need be tried.
		if clearest != nil && hasSolution(ctx, clearest.Board) {
			break
		}
	}
	if ctx.Err() != nil {
		return unreadable(ctx.Err())
	}
	if clearest != nil && (frame != nil || hasGivens(clearest.Board)) {
		return resultOf(ctx, img, *clearest, clearest.Board)
	}
	return unreadable(withAdvice(flaw))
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

// soundReading returns the first reading that is sound as it stands or, failing that, the first that can be repaired.
func soundReading(ctx context.Context, sighting vision.Sighting) (vision.Reading, solver.Board, bool) {
	ctx, cancel := context.WithTimeout(ctx, repairPatience)
	defer cancel()
	for _, reading := range sighting.Readings {
		if solver.Sound(ctx, reading.Board) {
			return reading, reading.Board, true
		}
	}
	for _, reading := range sighting.Readings {
		if board, ok := solver.Repair(ctx, reading.Board, reading.Odds); ok {
			return reading, board, true
		}
	}
	return vision.Reading{}, nil, false
}

func hasSolution(ctx context.Context, board solver.Board) bool {
	puzzle, ok := board.(solver.Puzzle)
	if !ok {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, repairPatience)
	defer cancel()
	found, _ := puzzle.Solve(ctx) // running out of time is as good as finding none
	return len(found.Fills) > 0
}

func hasGivens(board solver.Board) bool {
	return slices.ContainsFunc(solver.Cells(board.Size()), func(c solver.Cell) bool { return board.Value(solver.At(c)) != 0 })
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
	advice := "take a screenshot with the whole board in it"
	if errors.Is(flaw, vision.ErrTooSmall) {
		advice = "zoom in and take the screenshot again"
	}
	return fmt.Errorf("%w: %s. %s and chess boards can be read; Pinpoint's clues are typed", flaw, advice, strings.Join(names, ", "))
}

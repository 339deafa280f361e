package reading

import (
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision"
)

// truth returns a generated Sudoku, and the slots of its givens.
func truth(t *testing.T) (solver.Board, []solver.Slot) {
	t.Helper()
	puzzle, _, err := sudoku.Game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{Level: solver.Easy})
	if err != nil {
		t.Fatal(err)
	}
	isEmpty := func(slot solver.Slot) bool { return puzzle.Value(slot) == 0 }
	return puzzle, slices.DeleteFunc(puzzle.Slots(), isEmpty)
}

// misread returns a reading in which some givens clash with a given in their row, and their true values come second.
func misread(t *testing.T, board solver.Board, givens []solver.Slot, count int) vision.Reading {
	t.Helper()
	reading := vision.Reading{Board: board, Odds: solver.Odds{}}
	for i := 0; len(reading.Odds) < count; i += 2 {
		slot, next := givens[i], givens[i+1]
		if slot.Cell.Row != next.Cell.Row {
			continue
		}
		wrong := board.Value(next)
		reading.Board = reading.Board.With(slot, wrong)
		reading.Odds[slot] = []solver.Option{{Value: wrong, Chance: 0.6}, {Value: board.Value(slot), Chance: 0.4}}
	}
	return reading
}

func detection(flaw error, readings ...vision.Reading) vision.Sighting {
	return vision.Sighting{Readings: readings, Flaw: flaw}
}

// offer yields some detections, and counts how many were taken.
func offer(taken *int, detections ...vision.Sighting) iter.Seq2[vision.Sighting, error] {
	return func(yield func(vision.Sighting, error) bool) {
		for _, d := range detections {
			*taken++
			if !yield(d, nil) {
				return
			}
		}
	}
}

func chooseFrom(t *testing.T, detections ...vision.Sighting) (Choice, error) {
	return Choose(t.Context(), offer(new(int), detections...))
}

func expectBoard(t *testing.T, choice Choice, err error, want solver.Board, corrections int) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if wrong := solver.Changes(want, choice.Board); len(wrong) > 0 {
		t.Errorf("the board chosen differs by %v", wrong)
	}
	if len(choice.Corrections) != corrections {
		t.Errorf("the corrections are %v, want %d", choice.Corrections, corrections)
	}
}

func TestASoundReadingIsTakenAtOnce(t *testing.T) {
	board, givens := truth(t)
	first := detection(vision.ErrTooSmall, misread(t, board, givens, 1), vision.Reading{Board: board})
	taken := 0
	choice, err := Choose(t.Context(), offer(&taken, first, first))
	expectBoard(t, choice, err, board, 0)
	if taken != 1 {
		t.Errorf("%d detections were asked for", taken)
	}
}

func TestAMisreadGivenIsRepaired(t *testing.T) {
	board, givens := truth(t)
	reading := misread(t, board, givens, 1)
	choice, err := chooseFrom(t, detection(nil, reading))
	expectBoard(t, choice, err, board, 1)
	if !slices.Equal(choice.Corrections, solver.Changes(reading.Board, board)) || len(choice.Uncertain) > 0 {
		t.Errorf("corrected are %v, and uncertain %v", choice.Corrections, choice.Uncertain)
	}
	expectBoard(t, ChooseMarked(t.Context(), []vision.Reading{reading}), nil, board, 1)
}

func TestAGivenThatWasTakenForAnEntryIsNoEntryAfterTheRepair(t *testing.T) {
	board, givens := truth(t)
	needed := slices.IndexFunc(givens, func(slot solver.Slot) bool {
		return !solver.Sound(t.Context(), board.With(slot, 0))
	})
	slot := givens[needed]
	reading := vision.Reading{
		Board:   board.With(slot, 0),
		Odds:    solver.Odds{slot: {{Value: 0, Chance: 0.7}, {Value: board.Value(slot), Chance: 0.3}}},
		Entries: solver.Fill{Marks: map[solver.Cell]int{slot.Cell: board.Value(slot)}},
	}
	choice, err := chooseFrom(t, detection(nil, reading))
	expectBoard(t, choice, err, board, 1)
	if !choice.Entries.IsEmpty() || reading.Entries.IsEmpty() {
		t.Errorf("the entries are %v, and the reading's own %v", choice.Entries, reading.Entries)
	}
}

func TestAVagueDetectionIsRepairedLastAndLittle(t *testing.T) {
	board, givens := truth(t)
	slightly := detection(vision.ErrTooSmall, misread(t, board, givens, 1))
	choice, err := chooseFrom(t, slightly, detection(nil, vision.Reading{Board: board}))
	expectBoard(t, choice, err, board, 0)
	choice, err = chooseFrom(t, slightly)
	expectBoard(t, choice, err, board, 1)

	tooMany := int(vagueRepairShare*float64(len(givens))) + 1
	badly := misread(t, board, givens, tooMany)
	choice, err = chooseFrom(t, detection(nil, badly))
	expectBoard(t, choice, err, board, tooMany)
	_, err = chooseFrom(t, detection(vision.ErrTooSmall, badly))
	if !errors.Is(err, vision.ErrTooSmall) {
		t.Errorf("%d repairs of a vague detection give %v", tooMany, err)
	}
}

func TestOfBrokenBoardsSeenClearlyTheFullestIsShown(t *testing.T) {
	board, givens := truth(t)
	full := vision.Reading{Board: misread(t, board, givens, 1).Board}
	sparse := vision.Reading{Board: full.Board.With(givens[len(givens)-1], 0)}
	repairable := detection(vision.ErrTooSmall, misread(t, board, givens, 1))
	choice, err := chooseFrom(t, repairable, detection(nil, sparse), detection(nil, full))
	expectBoard(t, choice, err, full.Board, 0)
}

func TestARefusalNamesItsCauseAndWhatToDo(t *testing.T) {
	board, givens := truth(t)
	empty := vision.Reading{Board: sudoku.Puzzle{}}
	repairable := misread(t, board, givens, 1)
	for name, c := range map[string]struct {
		detections []vision.Sighting
		cause      error
		advice     string
	}{
		"nothing":       {nil, vision.ErrNoBoard, "take a screenshot"},
		"an empty grid": {[]vision.Sighting{detection(nil, empty)}, vision.ErrNoBoard, "take a screenshot"},
		"cut off":       {[]vision.Sighting{detection(vision.ErrCutOff, repairable)}, vision.ErrCutOff, "whole board"},
		"the first telling flaw": {
			[]vision.Sighting{{Flaw: vision.ErrNoBoard}, {Flaw: vision.ErrTooSmall}, {Flaw: vision.ErrCutOff}},
			vision.ErrTooSmall, "zoom in",
		},
	} {
		_, err := chooseFrom(t, c.detections...)
		if !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s gives %v, want %v and %q", name, err, c.cause, c.advice)
		}
	}
}

func TestAMarkedBoardMayBeEmpty(t *testing.T) {
	choice := ChooseMarked(t.Context(), []vision.Reading{{Board: sudoku.Puzzle{}}})
	expectBoard(t, choice, nil, sudoku.Puzzle{}, 0)
}

package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// zipWith returns a Zip and the slots of its numbers 1 and 2.
func zipWith(t *testing.T, seed uint64) (solver.Board, [2]solver.Slot) {
	t.Helper()
	puzzle, _, err := zip.Game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), solver.Order{Size: 6})
	if err != nil {
		t.Fatal(err)
	}
	var slots [2]solver.Slot
	for _, cell := range solver.Cells(puzzle.Size()) {
		if number := puzzle.Value(solver.At(cell)); number == 1 || number == 2 {
			slots[number-1] = solver.At(cell)
		}
	}
	return puzzle, slots
}

func misread(as, truth int, chanceOfTruth float32) []solver.Option {
	return []solver.Option{{Value: as, Chance: 1 - chanceOfTruth}, {Value: truth, Chance: chanceOfTruth}}
}

func TestRepairFindsTwoMisreadsAtOnce(t *testing.T) {
	for seed := range uint64(20) {
		truth, slots := zipWith(t, seed)
		odds := solver.Odds{slots[0]: misread(30, 1, 0.2), slots[1]: misread(31, 2, 0.1)}
		repaired, ok := solver.Repair(t.Context(), truth.With(slots[0], 30).With(slots[1], 31), odds)
		if changes := solver.Changes(truth, repaired); !ok || len(changes) > 0 {
			t.Errorf("seed %d: repaired %v, and still wrong at %v", seed, ok, changes)
		}
	}
}

func TestRepairLeavesAConfidentReadingAlone(t *testing.T) {
	truth, slots := zipWith(t, 1)
	odds := solver.Odds{slots[0]: misread(30, 1, 1e-5)}
	if _, ok := solver.Repair(t.Context(), truth.With(slots[0], 30), odds); ok {
		t.Error("a runner-up with a chance of 1 in 100,000 was taken")
	}
}

func TestAWendWithoutLengthsMayHaveSeveralSplits(t *testing.T) {
	for form, want := range map[string]bool{`"lengths": [3, 3], `: false, "": true} {
		puzzle, err := wend.Game.Parse([]byte(`{"kind": "wend", ` + form + `"grid": ["TEA", "TAR"]}`))
		if err != nil {
			t.Fatal(err)
		}
		found, _ := puzzle.Solve(t.Context())
		if len(found.Fills) < 2 || solver.Sound(t.Context(), puzzle) != want {
			t.Errorf("{%s} has %d splits; want several, and Sound to be %v", form, len(found.Fills), want)
		}
	}
}

func TestTheRulesSettleMildDoubtsOnly(t *testing.T) {
	truth, slots := zipWith(t, 1)
	odds := solver.Odds{slots[0]: misread(1, 30, 0.2), slots[1]: misread(2, 31, 0.45)}
	if doubts := solver.Doubts(t.Context(), truth, odds); !slices.Equal(doubts, slots[1:]) {
		t.Errorf("a sound board has the doubts %v, want %v", doubts, slots[1:])
	}
	broken := truth.With(solver.Slot{Part: solver.Content, Cell: slots[1].Cell}, 1)
	if doubts := solver.Doubts(t.Context(), broken, odds); !slices.Equal(doubts, []solver.Slot{slots[1], slots[0]}) {
		t.Errorf("a broken board has the doubts %v, want both, the less sure first", doubts)
	}
}

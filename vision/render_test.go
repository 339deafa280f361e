package vision

import (
	"math/rand/v2"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
)

// The middle of a large patch shows no outline, and must not part it.
func TestTheRectanglesOfAFinishedPatchesAreReadWhole(t *testing.T) {
	order := solver.Order{Size: patches.Game.Sizes[0], Level: solver.Easy}
	for seed := range uint64(6) {
		puzzle, answer, err := patches.Game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), order)
		if err != nil {
			t.Fatal(err)
		}
		for _, dark := range []bool{false, true} {
			picture := Render(puzzle, answer, dark)
			var entries solver.Fill
			for sighting, err := range Sight(t.Context(), picture, "") {
				if err != nil {
					t.Fatal(err)
				}
				if len(sighting.Readings) > 0 {
					entries = sighting.Readings[0].Entries
					break
				}
			}
			if err := puzzle.Verify(entries); err != nil {
				t.Errorf("seed %d, dark %v: %v are read as %v: %v", seed, dark, answer.Boxes, entries.Boxes, err)
			}
		}
	}
}

func TestColoursScatteredAsInATimetableAreNoQueens(t *testing.T) {
	const side = 7
	blank, err := queens.Game.Blank(side, side)
	if err != nil {
		t.Fatal(err)
	}
	var board solver.Board = blank
	for _, c := range solver.Cells(side, side) {
		board = board.With(solver.At(c), (c.Row*c.Row+3*c.Col)%side)
	}
	scattered, _ := board.(solver.Puzzle)
	for sighting, err := range Sight(t.Context(), Render(scattered, solver.Fill{}, false), queens.Kind) {
		if err != nil || len(sighting.Readings) > 0 {
			t.Fatalf("there are %d readings, and the error is %v", len(sighting.Readings), err)
		}
	}
}

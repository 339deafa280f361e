package gesture

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver"
)

func TestFollowKeepsAPathSimpleAndOffClosedCells(t *testing.T) {
	const side = 5
	random := rand.New(rand.NewPCG(1, 2))
	closed := solver.Cell{Row: 2, Col: 2}
	open := func(_, to solver.Cell) bool { return to != closed }
	path := []solver.Cell{{}}
	longest := 0
	for range 500 {
		var trail []solver.Cell
		for range 4 {
			trail = append(trail, solver.Cell{Row: random.IntN(side), Col: random.IntN(side)})
		}
		path = Follow(path, trail, open)
		longest = max(longest, len(path))
		for i, cell := range path[1:] {
			neighbours := path[i].Neighbours()
			if !slices.Contains(neighbours[:], cell) || slices.Contains(path[:i+1], cell) || cell == closed {
				t.Fatalf("the trail %v leaves the path %v", trail, path)
			}
		}
	}
	if longest < 2*side {
		t.Errorf("the path never grew past %d cells", longest)
	}
}

func TestAChangeLeavesTheStateBeforeItAlone(t *testing.T) {
	cell := solver.Cell{Row: 1}
	before := State{}.WithMark(cell, 3).WithNotes(cell, 6)
	after := before.WithMark(cell, 0).WithNotes(cell, 0)
	if before.Fill.Marks[cell] != 3 || before.Notes[cell] != 6 {
		t.Errorf("the state before became %+v", before)
	}
	if !after.Fill.IsEmpty() || len(after.Notes) > 0 {
		t.Errorf("a trace is left: %+v", after)
	}
}

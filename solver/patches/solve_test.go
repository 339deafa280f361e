package patches

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
)

// loose returns a board that a random tiling solves, and others may too.
func loose(rng *rand.Rand, rows, cols int) (Puzzle, solver.Fill) {
	p := Puzzle{rows: rows, cols: cols}
	var boxes []solver.Box
	for boxes == nil {
		boxes = p.randomTiling(rng)
	}
	for _, box := range boxes {
		at := p.index(box.Cells()[rng.IntN(box.Height*box.Width)])
		p.shapes[at] = uint8([]int{Any, shapeOf(box.Height, box.Width)}[rng.IntN(2)])
		p.areas[at] = uint8(rng.IntN(2) * box.Height * box.Width)
	}
	return p, solver.Fill{Boxes: boxes}
}

// countTilings tries every rectangle at the first bare cell, up to two solutions.
func countTilings(p Puzzle, boxes []solver.Box) int {
	cells := solver.Cells(p.rows, p.cols)
	bare := slices.IndexFunc(cells, func(c solver.Cell) bool {
		return !slices.ContainsFunc(boxes, func(b solver.Box) bool { return b.Contains(c) })
	})
	if bare < 0 {
		return 1
	}
	count := 0
	corner := cells[bare]
	for _, far := range solver.Cells(p.rows-corner.Row, p.cols-corner.Col) {
		box := solver.Box{Top: corner.Row, Left: corner.Col, Height: far.Row + 1, Width: far.Col + 1}
		more := append(slices.Clip(boxes), box)
		if count < 2 && p.Clashes(solver.Fill{Boxes: more}) == nil {
			count += countTilings(p, more)
		}
	}
	return min(count, 2)
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var outcomes [3]int
	for range 500 {
		p, _ := loose(rng, 4+rng.IntN(3), 2+rng.IntN(4))
		if rng.IntN(2) == 0 {
			p = p.With(solver.At(p.cell(rng.IntN(p.rows*p.cols))), rng.IntN(Any+1)).(Puzzle)
		}
		want := countTilings(p, nil)
		if got := len(gametest.Solve(t, p).Fills); got != want {
			t.Fatalf("%d solutions, want %d\n%s", got, want, p.Draw(solver.Fill{}))
		}
		outcomes[want]++
	}
	if slices.Min(outcomes[:]) < 50 {
		t.Errorf("the boards had none, one and several solutions %v times", outcomes)
	}
}

func TestLargeBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 40 {
		p, _ := loose(rng, 12-i%4, 12-i%5)
		if found := gametest.Solve(t, p); len(found.Fills) == 0 || found.States > 5000 {
			t.Errorf("%d solutions in %d moves\n%s", len(found.Fills), found.States, p.Draw(solver.Fill{}))
		}
	}
}

func TestAnswerFollowsTheOrderOfTheClues(t *testing.T) {
	p := gametest.Parse[Puzzle](t, Game, withClues(`{"at":[3,3],"shape":"wide","area":12},{"at":[0,0],"shape":"any"}`))
	if got := string(p.Answer(gametest.Solve(t, p).Fills[0])); got != `[[1,0,3,4],[0,0,1,4]]` {
		t.Errorf("got %s", got)
	}
}

func withClues(clues string) string { return fmt.Sprintf(`{"rows":4,"cols":4,"clues":[%s]}`, clues) }

func TestRefused(t *testing.T) {
	const (
		first  = `{"at":[0,0],"shape":"any","area":8},`
		second = `{"at":[3,3],"shape":"any","area":8},`
	)
	gametest.Refused(t, Game, map[string]string{
		`{"rows":4,"cols":400,"clues":[]}`:                       "2 to 12 rows",
		`{"rows":4,"cols":4}`:                                    `needs "clues"`,
		withClues(``):                                            "no clues",
		withClues(`{"shape":"any"}`):                             `needs "at"`,
		withClues(`{"at":[4,0],"shape":"any"}`):                  "off the board",
		withClues(`{"at":[0,0],"shape":"round"}`):                "square, wide, tall or any",
		withClues(`{"at":[0,0],"shape":"any","area":17}`):        "1 to 16",
		withClues(`{"at":[0,0],"shape":"square","area":6}`):      "no square of 6 cells",
		withClues(`{"at":[0,0],"shape":"wide","area":1}`):        "no wide rectangle of 1 cell",
		withClues(`{"at":[0,0],"shape":"any","area":7}`):         "no rectangle of 7 cells",
		withClues(strings.TrimSuffix(first+first, ",")):          "has a clue already",
		withClues(first + `{"at":[3,3],"shape":"any","area":6}`): "add up to 14",
		withClues(first + second + `{"at":[1,1],"shape":"any"}`): "at least 17",
	})
}

func FuzzParse(f *testing.F) {
	f.Add(small, `[[0,0,2,2],[1,1,2,2]]`)
	f.Add(withClues(`{"at":[3,3],"shape":"wide"},{"at":[0,0],"shape":"any"}`), `[[0,0,1,4],[0,0,1,4]]`)
	f.Fuzz(func(t *testing.T, puzzle, entries string) { gametest.Survives(t, Game, puzzle, entries) })
}

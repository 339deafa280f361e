package zip

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/gametest"
)

// numbered puts numbers on a random path: at its ends, and in so many random cells.
func numbered(rng *rand.Rand, walls Puzzle, count int) (Puzzle, []int) {
	d := draft{walls: walls}
	for d.path == nil {
		d.path = randomPath(rng, &walls, 1)
	}
	marked := cellset.Of(d.path[0]).Or(cellset.Of(d.path[len(d.path)-1]))
	for range count {
		marked = marked.Or(cellset.Of(rng.IntN(len(d.path))))
	}
	return d.puzzle(marked), d.path
}

// countPaths tries every way to go on from a path, up to two solutions.
func countPaths(p Puzzle, path []solver.Cell) int {
	if legal, _ := p.firstClash(path); legal < len(path) {
		return 0
	}
	if p.Verify(fillOf(path)) == nil {
		return 1
	}
	count := 0
	for _, next := range path[len(path)-1].Neighbours() {
		if count < 2 && p.passable(path[len(path)-1], next) && !slices.Contains(path, next) {
			count += countPaths(p, append(path, next))
		}
	}
	return min(count, 2)
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var outcomes [3]int
	for range 600 {
		p, _ := numbered(rng, Puzzle{rows: 2 + rng.IntN(4), cols: 2 + rng.IntN(4)}, rng.IntN(8))
		slots := p.Slots()
		for range rng.IntN(3) { // a stray wall, or two cells swapped
			slot := slots[rng.IntN(len(slots))]
			other := solver.At(p.cell(rng.IntN(p.rows * p.cols)))
			if slot.Part == solver.Content {
				p = p.With(slot, p.Value(other)).With(other, p.Value(slot)).(Puzzle)
			} else {
				p = p.With(slot, Wall).(Puzzle)
			}
		}
		want := countPaths(p, p.numberedCells()[:1:1])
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
	for _, size := range [][2]int{{12, 12}, {12, 7}, {5, 12}, {11, 11}} {
		for _, count := range []int{0, 2, 120} {
			p, _ := numbered(rng, Puzzle{rows: size[0], cols: size[1]}, count)
			found := gametest.Solve(t, p)
			if len(found.Fills) == 0 || count < 3 && len(found.Fills) != 2 || found.States > 20000 {
				t.Errorf("%d solutions in %d moves\n%s", len(found.Fills), found.States, p.Draw(solver.Fill{}))
			}
		}
	}
}

func TestHopelessBoardsNeedNoSearch(t *testing.T) {
	for name, numbers := range map[string]string{
		"ends of one colour":  `[[5,5],[7,7]]`,
		"ways that cross":     `[[0,5],[11,5],[5,0],[6,11],[4,4]]`,
		"a corner walled off": `[[4,4],[0,1],[5,5],[1,0],[8,9]]`,
	} {
		found := gametest.Solve(t, gametest.Parse[Puzzle](t, Game, `{"rows":12,"cols":12,"numbers":`+numbers+`}`))
		if len(found.Fills) != 0 || found.States != 0 {
			t.Errorf("%s: %d solutions in %d moves", name, len(found.Fills), found.States)
		}
	}
}

func TestRefused(t *testing.T) {
	gametest.Refused(t, Game, map[string]string{
		`{"rows":13,"cols":6,"numbers":[]}`:                                  "2 to 12 rows",
		`{"rows":3,"cols":3}`:                                                `needs "numbers"`,
		`{"rows":3,"cols":3,"numbers":[[0,0]]}`:                              "a higher number",
		`{"rows":3,"cols":3,"numbers":[[0,0],[3,0]]}`:                        "off the board",
		`{"rows":3,"cols":3,"numbers":[[0,0],[0,0]]}`:                        "share row 1, column 1",
		`{"rows":3,"cols":3,"numbers":[[0,0],[2,2]],"labels":[1,3]}`:         "a 3 but no 2",
		`{"rows":3,"cols":3,"numbers":[[0,0],[2,2]],"labels":[1,1]}`:         "two cells hold the number 1",
		`{"rows":3,"cols":3,"numbers":[[0,0],[2,2]],"walls":[[0,0,1,1]]}`:    "not between two neighbours",
		`{"rows":3,"cols":3,"numbers":[[0,0],[2,2]],"walls":[[0,2,0,3]]}`:    "not between two neighbours",
		`{"rows":3,"cols":3,"numbers":[[0,0],[2,2]],"walls":[[0,0,0,null]]}`: "an edge is",
	})
}

func FuzzParse(f *testing.F) {
	f.Add(small, `[[0,0],[0,1],[1,1]]`)
	f.Add(`{"kind":"zip","rows":2,"cols":4,"numbers":[[0,0],[1,3],[1,0]],"labels":[1,2,3],"walls":[[0,1,1,1]]}`,
		`[[0,0],[1,1],[0,0]]`)
	f.Fuzz(func(t *testing.T, puzzle, entries string) { gametest.Survives(t, Game, puzzle, entries) })
}

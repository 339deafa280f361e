package zip

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/symmetry"
)

// The daily puzzles' sides, and how often each comes.
var (
	sizes      = []int{6, 7, 8}
	sizeShares = []int{48, 32, 20}
)

const (
	walledShare = 0.64
	// proofBudget is the most moves spent on one draft. It counts moves, not time, so that a seed gives one puzzle.
	proofBudget = 2000
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, name, sizes); err != nil {
		return nil, solver.Fill{}, err
	}
	side := order.Size
	if side == 0 {
		side = sizes[grid.Weighted(rng, sizeShares)]
	}
	walled := rng.Float64() < walledShare
	for ctx.Err() == nil {
		d := draft{rng: rng, walls: Puzzle{rows: side, cols: side}, symmetry: symmetry.Random(rng, side, 7, 2, 1)}
		if d.compose(ctx, walled) && d.reach(order.Level) && ctx.Err() == nil {
			p := d.puzzle(d.marked)
			return p, p.fill(d.path), nil
		}
	}
	return nil, solver.Fill{}, ctx.Err()
}

// A draft is a puzzle in the making: walls first, then a path between them, then numbers along it.
type draft struct {
	rng      *rand.Rand
	symmetry symmetry.Symmetry
	walls    Puzzle
	path     []int
	marked   cellset.Set // the cells that hold a number
	most     int         // how many may
}

// compose reports whether it reached a puzzle with one solution and no more numbers than a daily one.
func (d *draft) compose(ctx context.Context, walled bool) bool {
	side := d.walls.rows
	bendChance := 0.1
	d.most = 2*side + 2
	if walled {
		d.buildWalls(4 + d.rng.IntN(5*side-16))
		bendChance, d.most = 0.5, 2*side-2
	}
	if d.path = randomPath(d.rng, &d.walls, bendChance); d.path == nil {
		return false
	}
	ends := d.pair(d.path[0]).Or(d.pair(d.path[len(d.path)-1]))
	d.marked = ends
	var added []cellset.Set
	for {
		rival, settled := d.rival(ctx, d.marked)
		if !settled || d.marked.Len() > 2*d.most {
			return false
		}
		if rival == nil {
			break
		}
		pair, ok := d.against(rival)
		if !ok {
			return false
		}
		d.marked, added = d.marked.Or(pair), append(added, pair)
	}
	for _, pair := range added {
		if rival, settled := d.rival(ctx, d.marked.Minus(pair)); settled && rival == nil {
			d.marked = d.marked.Minus(pair)
		}
	}
	return d.marked.Len() <= d.most
}

// buildWalls puts up about so many walls, in runs that may turn a corner, each with its twin.
func (d *draft) buildWalls(count int) {
	side := d.walls.rows
	for built := 0; built < count; {
		// A run goes from corner to corner of the cells; a corner is named by the cell below and right of it.
		corner, h := solver.Cell{Row: 1 + d.rng.IntN(side-1), Col: 1 + d.rng.IntN(side-1)}, d.rng.IntN(4)
		for range 1 + d.rng.IntN(side-2) {
			onward := corner.Neighbours()[h]
			run := solver.Between(corner, onward)
			beside := run.A.Neighbours()[left]
			if run.B == run.A.Right() {
				beside = run.A.Neighbours()[up]
			}
			if !d.walls.passable(run.A, beside) || built >= count {
				break
			}
			built += d.buildWall(run.A, beside) + d.buildWall(d.symmetry.Twin(run.A), d.symmetry.Twin(beside))
			if corner = onward; d.rng.IntN(3) == 0 {
				h = (h + 1 + 2*d.rng.IntN(2)) % 4
			}
		}
	}
}

// buildWall returns how many walls it added between two neighbours.
func (d *draft) buildWall(a, b solver.Cell) int {
	if !d.walls.passable(a, b) {
		return 0
	}
	slot, _ := solver.Between(a, b).Slot()
	*d.walls.store(slot) = Wall
	return 1
}

func (d *draft) pair(cell int) cellset.Set {
	return cellset.Of(cell).Or(cellset.Of(d.walls.index(d.symmetry.Twin(d.walls.cell(cell)))))
}

func (d *draft) puzzle(marked cellset.Set) Puzzle {
	p, number := d.walls, uint8(0)
	for _, cell := range d.path {
		if marked.Has(cell) {
			number++
			p.numbers[cell] = number
		}
	}
	return p
}

// rival returns another path that the marked cells allow, if there is one.
func (d *draft) rival(ctx context.Context, marked cellset.Set) (path []int, settled bool) {
	p := d.puzzle(marked)
	s := newSearch(ctx, &p)
	s.found = [][]int{d.path}
	if settled = s.run(proofBudget); len(s.found) > 1 {
		return s.found[1], true
	}
	return nil, settled
}

// against picks a pair of cells whose numbers a rival path would meet out of order.
func (d *draft) against(rival []int) (cellset.Set, bool) {
	for _, cell := range grid.Shuffle(d.rng, slices.Clone(d.path)) {
		pair := d.pair(cell)
		p, met := d.puzzle(d.marked.Or(pair)), uint8(0)
		for _, on := range rival {
			if p.numbers[on] == 0 {
				continue
			}
			if met++; p.numbers[on] != met {
				return pair, true
			}
		}
	}
	return cellset.Set{}, false
}

// reach adds numbers where the deductions up to a level, if one is given, get stuck.
// It reports whether the puzzle then needs that level and still has few enough.
func (d *draft) reach(level solver.Level) bool {
	for level != "" && d.marked.Len() <= d.most {
		p := d.puzzle(d.marked)
		s := newState(&p)
		if needed, solved := rules.UpTo(level).Grade(s); solved {
			return needed == level
		}
		stuck := slices.DeleteFunc(slices.Collect(s.undecided), d.marked.Has)
		if len(stuck) == 0 {
			break
		}
		d.marked = d.marked.Or(d.pair(stuck[d.rng.IntN(len(stuck))]))
	}
	return level == ""
}

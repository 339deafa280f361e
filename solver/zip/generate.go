package zip

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// The daily puzzles' sides and symmetries, and how often each comes.
var (
	sizes          = []int{6, 7, 8}
	sizeShares     = []int{48, 32, 20}
	symmetries     = []grid.Symmetry{grid.HalfTurn, grid.Mirror, grid.NoSymmetry}
	symmetryShares = []int{7, 2, 1}
)

const (
	// walledShare is about how many of the daily puzzles have walls.
	walledShare = 0.64
	// The chances of keeping a new bend in the path: an open board has longer straight runs.
	openBendChance   = 0.2
	walledBendChance = 0.5
	// triesPerWall ends the search for room on a board that has none left.
	triesPerWall = 20
	// A run of walls turns at one corner in turnOdds.
	turnOdds = 3
	// proofBudget is the most moves spent on one draft. It counts moves, not time, so that a seed gives one puzzle.
	proofBudget = 2000
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, name, sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	side := order.Size
	if side == 0 {
		side = sizes[grid.Weighted(rng, sizeShares)]
	}
	walled := rng.Float64() < walledShare
	for ctx.Err() == nil {
		d := draft{
			rng:      rng,
			walls:    Puzzle{rows: side, cols: side},
			symmetry: symmetries[grid.Weighted(rng, symmetryShares)],
		}
		if d.compose(ctx, walled) && d.easeTo(order.Level) && ctx.Err() == nil {
			p := d.puzzle(d.marked)
			return p, p.fill(d.path), nil
		}
	}
	return nil, solver.Fill{}, ctx.Err()
}

// A draft is a puzzle in the making: walls, a path between them, and numbers along it.
type draft struct {
	rng      *rand.Rand
	symmetry grid.Symmetry
	walls    Puzzle
	path     []int
	marked   cellset.Set // the cells that hold a number
	most     int         // how many may
}

// compose reports whether it reached a puzzle with one solution and no more numbers than a daily one.
func (d *draft) compose(ctx context.Context, walled bool) bool {
	side := d.walls.rows
	// The numbers and walls grow with the side. Walls do some of the numbers' work.
	d.most = 2*side + 2
	bendChance := openBendChance
	walls := 0
	if walled {
		d.most = 2*side - 2
		bendChance = walledBendChance
		walls = 4 + d.rng.IntN(6*side-22)
	}

	// Walls put up blindly shape the path, but many of them leave none.
	walls -= d.buildWalls(walls / 3)
	d.path = randomPath(d.rng, &d.walls, bendChance)
	if d.path == nil {
		return false
	}
	d.buildWalls(walls)
	return d.number(ctx) && d.marked.Len() <= d.most
}

// number marks cells until the path is the only one, and then unmarks those that it can do without.
func (d *draft) number(ctx context.Context) bool {
	d.marked = d.pair(d.path[0]).Or(d.pair(d.path[len(d.path)-1]))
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
		d.marked = d.marked.Or(pair)
		added = append(added, pair)
	}

	for _, pair := range added {
		fewer := d.marked.Minus(pair)
		rival, settled := d.rival(ctx, fewer)
		if settled && rival == nil {
			d.marked = fewer
		}
	}
	return true
}

// buildWalls puts up about so many walls, each with its twin, in runs that may turn
// a corner but never cross the path. It returns how many it found room for.
func (d *draft) buildWalls(count int) (built int) {
	for try := 0; built < count && try < triesPerWall*count; try++ {
		built += d.buildRun(count - built)
	}
	return built
}

// buildRun puts up one run of walls and its twin, stopping at about so many, and returns how many it built.
func (d *draft) buildRun(count int) (built int) {
	side := d.walls.rows
	// A run goes from corner to corner of the cells; a corner is named by the cell below and right of it.
	corner := solver.Cell{Row: 1 + d.rng.IntN(side-1), Col: 1 + d.rng.IntN(side-1)}
	h := d.rng.IntN(4)
	for range 1 + d.rng.IntN(side-2) {
		onward := corner.Neighbours()[h]
		a, b := partedBy(solver.Between(corner, onward))
		if built >= count || !d.vacant(a, b) || !d.vacant(d.twin(a), d.twin(b)) {
			break
		}
		built += d.buildWall(a, b)
		built += d.buildWall(d.twin(a), d.twin(b))

		corner = onward
		if d.rng.IntN(turnOdds) == 0 {
			h = (h + 1 + 2*d.rng.IntN(2)) % 4 // right or left
		}
	}
	return built
}

// partedBy returns the cells on either side of the line between two neighbouring corners.
func partedBy(corners solver.Edge) (a, b solver.Cell) {
	if corners.B == corners.A.Right() {
		return corners.A, corners.A.Neighbours()[up]
	}
	return corners.A, corners.A.Neighbours()[left]
}

// vacant reports whether two cells are neighbours with neither a wall nor the path between them.
func (d *draft) vacant(a, b solver.Cell) bool {
	apart := slices.Index(d.path, d.walls.index(a)) - slices.Index(d.path, d.walls.index(b))
	return d.walls.passable(a, b) && apart != 1 && apart != -1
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

func (d *draft) twin(c solver.Cell) solver.Cell { return d.symmetry(c, d.walls.rows-1) }

// pair returns a cell and its twin.
func (d *draft) pair(cell int) cellset.Set {
	twin := d.walls.index(d.twin(d.walls.cell(cell)))
	return cellset.Of(cell).Or(cellset.Of(twin))
}

func (d *draft) puzzle(marked cellset.Set) Puzzle {
	p := d.walls
	var number uint8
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
	settled = s.run(proofBudget)
	if len(s.found) > 1 {
		return s.found[1], true
	}
	return nil, settled
}

// against picks a pair of cells whose numbers a rival path would meet out of order.
func (d *draft) against(rival []int) (cellset.Set, bool) {
	for _, cell := range grid.Shuffle(d.rng, slices.Clone(d.path)) {
		pair := d.pair(cell)
		p := d.puzzle(d.marked.Or(pair))
		var met uint8
		for _, on := range rival {
			if p.numbers[on] == 0 {
				continue
			}
			met++
			if p.numbers[on] != met {
				return pair, true
			}
		}
	}
	return cellset.Set{}, false
}

// easeTo adds numbers where the deductions up to a level, if one is given, get stuck.
// It reports whether the puzzle then needs that level and still has few enough.
func (d *draft) easeTo(level solver.Level) bool {
	if level == "" {
		return true
	}
	for d.marked.Len() <= d.most {
		p := d.puzzle(d.marked)
		s := newState(&p)
		needed, solved := rules.UpTo(level).Grade(s)
		if solved {
			return needed == level
		}
		stuck := slices.DeleteFunc(slices.Collect(s.undecided), d.marked.Has)
		if len(stuck) == 0 {
			break
		}
		d.marked = d.marked.Or(d.pair(grid.Pick(d.rng, stuck...)))
	}
	return false
}

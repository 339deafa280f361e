package patches

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// The daily puzzles' sides and symmetries, and how often each comes.
var (
	sizes          = []int{6, 7, 8}
	sizeShares     = []int{38, 41, 21}
	symmetries     = []grid.Symmetry{grid.HalfTurn, grid.Mirror, grid.NoSymmetry}
	symmetryShares = []int{6, 3, 1}
)

// A clueForm is what a clue shows of its patch.
type clueForm struct{ shape, area bool }

// The forms, and how many of a hundred daily clues have each.
var (
	clueForms      = []clueForm{{area: true}, {shape: true}, {shape: true, area: true}, {}}
	clueFormShares = []int{53, 22, 13, 12}
)

const (
	// fewestPatches keeps out the tilings that are solved at a glance.
	fewestPatches = 4
	// placingTries bounds the search for symmetric clues, as many tilings allow none.
	placingTries = 12
	// weightScale keeps a patch's weight, which falls with the square of its area, a whole number.
	weightScale = 1e6
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, name, sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	side := order.Size
	if side == 0 {
		side = sizes[grid.Weighted(rng, sizeShares)]
	}
	for ctx.Err() == nil {
		p := Puzzle{rows: side, cols: side}
		boxes := p.randomTiling(rng)
		mostPatches := 3*side - 7 // so that a patch has over three cells on average
		if len(boxes) < fewestPatches || len(boxes) > mostPatches {
			continue
		}
		places := p.cluePlaces(rng, boxes)
		if !p.writeClues(ctx, rng, boxes, places, order.Level) {
			continue
		}
		if !rules.Fits(order, func() *state { return newState(&p) }) {
			continue
		}
		solutions, err := p.Solve(ctx)
		if err != nil {
			break
		}
		return p, solutions.Fills[0], nil
	}
	return nil, solver.Fill{}, ctx.Err()
}

// randomTiling lays rectangles from the top left, with no single cell among them.
// It returns nil if it is left with one.
func (p *Puzzle) randomTiling(rng *rand.Rand) []solver.Box {
	var boxes []solver.Box
	typical := 4 + rng.IntN(2*p.rows-6) // the area past which patches get rare
	free := cellset.Below(p.rows * p.cols)
	for !free.Empty() {
		fits := p.fitsAtFirst(free)
		if fits == nil {
			return nil
		}
		weights := make([]int, len(fits))
		for i, box := range fits {
			rarity := max(box.Height*box.Width, typical)
			weights[i] = weightScale / (rarity * rarity)
		}
		box := fits[grid.Weighted(rng, weights)]
		boxes = append(boxes, box)
		free = free.Minus(p.cellsOf(box))
	}
	return boxes
}

// fitsAtFirst lists the free rectangles, of two cells to half the board, whose top left is the first free cell.
func (p *Puzzle) fitsAtFirst(free cellset.Set) []solver.Box {
	var fits []solver.Box
	corner := p.cell(free.First())
	for height := 1; height <= p.rows-corner.Row; height++ {
		for width := 1; width <= p.cols-corner.Col; width++ {
			box := solver.Box{Top: corner.Row, Left: corner.Col, Height: height, Width: width}
			if !free.Covers(p.cellsOf(box)) {
				break
			}
			if area := height * width; area > 1 && 2*area <= p.rows*p.cols {
				fits = append(fits, box)
			}
		}
	}
	return fits
}

// cluePlaces picks a cell in each rectangle: of a few tries, the one in which most have a twin.
func (p *Puzzle) cluePlaces(rng *rand.Rand, boxes []solver.Box) []solver.Cell {
	var owner [maxCells]int
	for i, box := range boxes {
		for cell := range p.cellsOf(box).All() {
			owner[cell] = i
		}
	}
	symmetry := symmetries[grid.Weighted(rng, symmetryShares)]
	cells := solver.Cells(p.rows, p.cols)

	var best []solver.Cell
	fewest := len(boxes) + 1
	for try := 0; try < placingTries && fewest > 0; try++ {
		grid.Shuffle(rng, cells)
		places, lone := p.pairUp(cells, symmetry, &owner, len(boxes))
		if lone < fewest {
			best = places
			fewest = lone
		}
	}
	return best
}

// pairUp gives each patch the first of the cells whose twin is in another patch
// that still needs one. It returns the places, and how many of them have no twin.
func (p *Puzzle) pairUp(
	cells []solver.Cell, symmetry grid.Symmetry, owner *[maxCells]int, patches int,
) (places []solver.Cell, lone int) {
	places = make([]solver.Cell, patches)
	paired := make([]bool, patches)
	for _, cell := range cells {
		twin := symmetry(cell, p.rows-1)
		a, b := owner[p.index(cell)], owner[p.index(twin)]
		switch {
		case paired[a]:
		case paired[b] || a == b && cell != twin:
			places[a] = cell // stands only if no pair turns up
		default:
			places[a], places[b] = cell, twin
			paired[a], paired[b] = true, true
		}
	}
	for _, hasTwin := range paired {
		if !hasTwin {
			lone++
		}
	}
	return places, lone
}

// writeClues writes every clue in full, then hides as much of each as the daily puzzles
// do and the level allows. It reports whether the result has one solution, at that level or below.
func (p *Puzzle) writeClues(
	ctx context.Context, rng *rand.Rand, boxes []solver.Box, places []solver.Cell, level solver.Level,
) bool {
	full := clueForm{shape: true, area: true}
	for i, box := range boxes {
		p.writeClue(places[i], box, full)
	}
	if !p.solvableAt(ctx, level) {
		return false
	}
	for _, i := range rng.Perm(len(boxes)) {
		form := clueForms[grid.Weighted(rng, clueFormShares)]
		p.writeClue(places[i], boxes[i], form)
		if !p.solvableAt(ctx, level) {
			p.writeClue(places[i], boxes[i], full)
		}
	}
	return true
}

func (p *Puzzle) writeClue(place solver.Cell, box solver.Box, form clueForm) {
	at := p.index(place)
	p.shapes[at] = Any
	p.areas[at] = 0
	if form.shape {
		p.shapes[at] = uint8(shapeOf(box.Height, box.Width))
	}
	if form.area {
		p.areas[at] = uint8(box.Height * box.Width)
	}
}

// solvableAt reports whether the puzzle has one solution, which deductions up to the level find, if one is given.
func (p *Puzzle) solvableAt(ctx context.Context, level solver.Level) bool {
	solutions, err := p.Solve(ctx)
	if err != nil || len(solutions.Fills) != 1 {
		return false
	}
	if level == "" {
		return true
	}
	_, solved := rules.UpTo(level).Grade(newState(p))
	return solved
}

package patches

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/grid"
)

// The daily puzzles' sides and symmetries, and how often each comes.
var (
	sizes        = []int{6, 7, 8}
	sizeShares   = []int{38, 41, 21}
	figures      = []grid.Symmetry{grid.HalfTurn, grid.Mirror, grid.NoSymmetry}
	figureShares = []int{6, 3, 1}
)

// A disguise is what a clue shows of its patch.
type disguise struct{ shape, area bool }

// The disguises, and how many of a hundred daily clues wear each.
var (
	disguises      = []disguise{{area: true}, {shape: true}, {shape: true, area: true}, {}}
	disguiseShares = []int{53, 22, 13, 12}
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, name, sizes); err != nil {
		return nil, solver.Fill{}, err
	}
	side := order.Size
	if side == 0 {
		side = sizes[grid.Weighted(rng, sizeShares)]
	}
	for ctx.Err() == nil {
		p := Puzzle{rows: side, cols: side}
		boxes := p.randomTiling(rng)
		if len(boxes) < 4 || len(boxes) > 3*side-7 {
			continue
		}
		places := p.cluePlaces(rng, boxes)
		if p.disguise(ctx, rng, boxes, places, order.Level) && rules.Fits(order, func() *state { return newState(&p) }) {
			solutions, err := p.Solve(ctx)
			if err != nil {
				break
			}
			return p, solutions.Fills[0], nil
		}
	}
	return nil, solver.Fill{}, ctx.Err()
}

// randomTiling lays rectangles from the top left, with no single cell among them. It returns nil if it is left with one.
func (p *Puzzle) randomTiling(rng *rand.Rand) []solver.Box {
	var boxes []solver.Box
	typical := 4 + rng.IntN(2*p.rows-6) // the area past which patches get rare
	for free := cellset.Below(p.rows * p.cols); !free.Empty(); {
		var (
			fits    []solver.Box
			weights []int
		)
		corner := p.cell(free.First())
		for height := 1; height <= p.rows-corner.Row; height++ {
			for width := 1; width <= p.cols-corner.Col; width++ {
				box, area := solver.Box{Top: corner.Row, Left: corner.Col, Height: height, Width: width}, height*width
				if !free.Covers(p.cellsOf(box)) {
					break
				}
				if area > 1 && 2*area <= p.rows*p.cols {
					rarity := max(area, typical)
					fits, weights = append(fits, box), append(weights, 1e6/(rarity*rarity))
				}
			}
		}
		if fits == nil {
			return nil
		}
		box := fits[grid.Weighted(rng, weights)]
		boxes, free = append(boxes, box), free.Minus(p.cellsOf(box))
	}
	return boxes
}

// cluePlaces picks a cell in each rectangle: of a few tries, the one in which most have a twin.
func (p *Puzzle) cluePlaces(rng *rand.Rand, boxes []solver.Box) []solver.Cell {
	var owner [maxCells]int
	for i, box := range boxes {
		for cell := range p.cellsOf(box).All() {
			owner[cell] = i
		}
	}
	figure, cells := figures[grid.Weighted(rng, figureShares)], solver.Cells(p.rows, p.cols)
	var best []solver.Cell
	fewest := len(boxes) + 1
	for try := 0; try < 12 && fewest > 0; try++ {
		places, placed, lone := make([]solver.Cell, len(boxes)), make([]bool, len(boxes)), len(boxes)
		for _, cell := range grid.Shuffle(rng, cells) {
			twin := figure(cell, p.rows-1)
			a, b := owner[p.index(cell)], owner[p.index(twin)]
			switch {
			case placed[a]:
			case placed[b] || a == b && cell != twin:
				places[a] = cell // stands only if no pair turns up
			default:
				places[a], places[b], placed[a], placed[b] = cell, twin, true, true
				lone -= len(slices.Compact([]int{a, b}))
			}
		}
		if lone < fewest {
			best, fewest = places, lone
		}
	}
	return best
}

// disguise writes every clue in full, then hides as much of each as the daily puzzles
// do and the level allows. It reports whether the result has one solution, at that level or below.
func (p *Puzzle) disguise(ctx context.Context, rng *rand.Rand, boxes []solver.Box, places []solver.Cell, level solver.Level) bool {
	dress := func(i int, d disguise) {
		at := p.index(places[i])
		p.shapes[at], p.areas[at] = Any, 0
		if d.shape {
			p.shapes[at] = uint8(shapeOf(boxes[i].Height, boxes[i].Width))
		}
		if d.area {
			p.areas[at] = uint8(boxes[i].Height * boxes[i].Width)
		}
	}
	full := disguise{shape: true, area: true}
	for i := range boxes {
		dress(i, full)
	}
	if !p.fair(ctx, level) {
		return false
	}
	for _, i := range rng.Perm(len(boxes)) {
		if dress(i, disguises[grid.Weighted(rng, disguiseShares)]); !p.fair(ctx, level) {
			dress(i, full)
		}
	}
	return true
}

// fair reports whether the puzzle has one solution, which deductions up to the level find, if one is given.
func (p *Puzzle) fair(ctx context.Context, level solver.Level) bool {
	solutions, err := p.Solve(ctx)
	if unique := err == nil && len(solutions.Fills) == 1; !unique || level == "" {
		return unique
	}
	_, solved := rules.UpTo(level).Grade(newState(p))
	return solved
}

package tango

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

const dailySide = 6

var (
	sizes      = []int{4, 6, 8, 10}
	symmetries = []grid.Symmetry{
		grid.HalfTurn, grid.HalfTurn, grid.QuarterTurn, grid.Mirror, grid.Diagonal, grid.NoSymmetry,
	}
	// The symbols, and the symbols and signs together, of a daily board.
	usualSymbols = []int{2, 4, 4, 6, 6, 8, 8, 8, 8, 8, 8, 8, 10, 10, 12, 14}
	usualClues   = []int{10, 12, 12, 12, 12, 12, 14, 14, 16, 18}
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, "Tango", sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	if order.Size == minSide && order.Level == solver.Hard {
		return nil, solver.Fill{}, errors.New("a 4×4 Tango is too small to be hard")
	}
	if order.Size == 0 {
		order.Size = dailySide
	}
	for {
		d := draft{Puzzle: Puzzle{side: order.Size}, rng: rng, order: order}
		full := d.search(ctx, 1, rng)
		if len(full.found) > 0 {
			d.solution = full.found[0]
			d.compose(ctx)
		}
		if ctx.Err() != nil {
			return nil, solver.Fill{}, ctx.Err()
		}
		if rules.Fits(order, d.newState) {
			return d.Puzzle, d.fill(&d.solution), nil
		}
	}
}

// A draft is a puzzle that is gaining clues, all true of one solution.
type draft struct {
	Puzzle
	solution layer
	rng      *rand.Rand
	order    solver.Order
}

// compose lays out symbols, adds signs until the puzzle can be solved, drops those
// that later ones made needless, and makes the clues up to their usual number.
func (d *draft) compose(ctx context.Context) {
	clues := d.laySymbols(d.scaled(usualSymbols))
	signs, symbols := d.addClues(ctx)
	clues += symbols
	clues += d.dropNeedless(ctx, signs)

	spare := grid.Shuffle(d.rng, d.bareEdges(solver.Cells(d.side, d.side)))
	missing := max(0, d.scaled(usualClues)-clues)
	for _, sign := range spare[:min(len(spare), missing)] {
		d.reveal(sign)
	}
}

// addClues adds signs until no cell is undecided. It returns them, and how many symbols it had to add too.
func (d *draft) addClues(ctx context.Context) (signs []solver.Slot, symbols int) {
	for {
		open := d.undecided(ctx)
		if len(open) == 0 {
			return signs, symbols
		}
		cell := grid.Pick(d.rng, open...)
		edges := d.bareEdges([]solver.Cell{cell})
		if len(edges) == 0 {
			// Signs alone cannot tell the solution from its negative.
			d.reveal(solver.At(cell))
			symbols++
			continue
		}
		sign := grid.Pick(d.rng, edges...)
		d.reveal(sign)
		signs = append(signs, sign)
	}
}

// dropNeedless takes away each sign that the puzzle can do without, and returns how many are left.
func (d *draft) dropNeedless(ctx context.Context, signs []solver.Slot) (kept int) {
	for _, sign := range signs {
		*d.place(sign) = 0
		if len(d.undecided(ctx)) > 0 {
			d.reveal(sign)
			kept++
		}
	}
	return kept
}

// scaled draws a count of the daily board, and scales it by area.
func (d *draft) scaled(usual []int) int {
	return max(1, grid.Pick(d.rng, usual...)*d.side*d.side/(dailySide*dailySide))
}

// laySymbols gives about count symbols in a symmetric pattern of clumps, and returns how many.
func (d *draft) laySymbols(count int) (laid int) {
	const clumping = 6 // how many times likelier a cell beside a given is, which makes the clumps
	orbits := grid.Pick(d.rng, symmetries...).Orbits(d.side)
	for laid < count {
		weights := make([]int, len(orbits))
		for i, orbit := range orbits {
			weights[i] = 1
			if around := orbit[0].Neighbours(); slices.ContainsFunc(around[:], d.isGiven) {
				weights[i] = clumping
			}
		}
		i := grid.Weighted(d.rng, weights)
		for _, cell := range orbits[i] {
			d.reveal(solver.At(cell))
			laid++
		}
		orbits = slices.Delete(orbits, i, i+1)
	}
	return laid
}

func (p *Puzzle) isGiven(c solver.Cell) bool { return c.In(p.side, p.side) && p.symbols.at(c) != 0 }

// bareEdges lists the edges round some cells that have no sign yet, and no given symbol at either end.
func (d *draft) bareEdges(cells []solver.Cell) []solver.Slot {
	var slots []solver.Slot
	for _, cell := range cells {
		for _, next := range cell.Neighbours() {
			slot, _ := solver.Between(cell, next).Slot()
			sign := d.place(slot)
			if sign == nil || *sign != 0 || d.isGiven(cell) || d.isGiven(next) {
				continue
			}
			if !slices.Contains(slots, slot) {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// reveal gives a slot the symbol or sign that the solution has there.
func (d *draft) reveal(slot solver.Slot) {
	value := d.solution.at(slot.Cell)
	if edge, ok := slot.Edge(); ok {
		value = Opposite
		if d.solution.at(edge.A) == d.solution.at(edge.B) {
			value = Equal
		}
	}
	*d.place(slot) = uint8(value)
}

// undecided lists cells that the clues leave open: to the rules of the level ordered, or else to a search.
func (d *draft) undecided(ctx context.Context) []solver.Cell {
	if d.order.Level != "" && ctx.Err() == nil {
		s := d.newState()
		rules.UpTo(d.order.Level).Grade(s)
		return s.board.holding(solver.Cells(d.side, d.side), 0)
	}
	found := d.search(ctx, 2, nil).found
	if len(found) < 2 {
		return nil
	}
	agreed := func(c solver.Cell) bool { return found[0].at(c) == found[1].at(c) }
	return slices.DeleteFunc(solver.Cells(d.side, d.side), agreed)
}

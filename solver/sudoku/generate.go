package sudoku

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

var (
	// symmetries lists the half turn four times, as it is the one that setters use most.
	symmetries = []grid.Symmetry{
		grid.HalfTurn, grid.HalfTurn, grid.HalfTurn, grid.HalfTurn,
		grid.QuarterTurn, grid.Mirror, grid.Diagonal, grid.NoSymmetry,
	}
	// usualGivens holds the counts at which digging stops, if the single solution lasts that long.
	usualGivens = map[solver.Kind][]int{
		Kind:     {22, 24, 26, 26, 28, 28, 30, 32, 36},
		MiniKind: {8, 8, 10, 10, 10, 10, 12, 12, 14, 16},
	}
)

func (s *shape) generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, s.name, []int{s.side}, s.levels()); err != nil {
		return nil, solver.Fill{}, err
	}
	for {
		full := tally{Counter: poll.New(ctx), limit: 1}
		s.backtrack(&digits{}, &full, rng)
		enough := grid.Pick(rng, usualGivens[s.kind]...)
		if order.Level.Harder(solver.Easy) {
			enough = s.fewestGivens // singles finish nearly every board that has more than it needs
		}
		p := s.dig(ctx, rng, full.boards[0], enough)
		if ctx.Err() != nil {
			return nil, solver.Fill{}, ctx.Err()
		}
		if rules.Fits(order, p.uniqueState) {
			return p, p.fill(&full.boards[0]), nil
		}
	}
}

// dig blanks the cells of a full board in a symmetric pattern, each unless it would let a second solution in.
func (s *shape) dig(ctx context.Context, rng *rand.Rand, full digits, enough int) Puzzle {
	p := s.blank()
	p.digits = full
	givens := len(s.cells)
	orbits := grid.Pick(rng, symmetries...).Orbits(s.side)
	for _, orbit := range grid.Shuffle(rng, orbits) {
		if givens-len(orbit) < enough {
			continue
		}
		fewer := p.digits
		for _, cell := range orbit {
			fewer[s.index(cell)] = 0
		}
		t := tally{Counter: poll.New(ctx), limit: 2}
		s.search(&fewer, &t)
		if t.found == 1 {
			p.digits = fewer
			givens -= len(orbit)
		}
	}
	return p
}

// uniqueState is newState for a puzzle that is known to have one solution.
func (p Puzzle) uniqueState() *state {
	s := p.newState()
	s.unique = true
	return s
}

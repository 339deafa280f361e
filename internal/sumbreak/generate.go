package sumbreak

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

var sizes = []int{3, 4, 5}

// Game makes Sumbreak puzzles. Unlike another game's, each has many winning orders.
var Game = solver.Game{
	Kind:     Kind,
	Name:     "Sumbreak",
	Sizes:    sizes,
	Levels:   solver.Levels,
	Blank:    func(rows, cols int) (solver.Puzzle, error) { return grid.OrNil(Blank(rows, cols)) },
	Parse:    func(data []byte) (solver.Puzzle, error) { return grid.OrNil(Parse(data)) },
	Generate: generate,
}

const (
	// maxDrafts bounds the generator. The rarest order is an easy 5×5.
	maxDrafts = 200_000
	// draftBudget drops a draft that is slow to solve, so that every puzzle's hints come at once.
	draftBudget = 5_000
	// largestStart is the largest number that a daily board has been seen to start with.
	largestStart = 512
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, "Sumbreak", sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	side := cmp.Or(order.Size, grid.Pick(rng, 3, 3, 4)) // as the daily boards are
	for range maxDrafts {
		if err := ctx.Err(); err != nil {
			return nil, solver.Fill{}, err
		}
		p, whole := draft(rng, side)
		if !whole {
			continue
		}
		moves, level, graded := p.grade(ctx)
		if graded && cmp.Or(order.Level, level) == level {
			return p, fillOf(moves), nil
		}
	}
	return nil, solver.Fill{}, errors.New("no Sumbreak of that size and level was found; try another seed")
}

// grade solves the puzzle, and finds the hardest technique that its hints use.
func (p Puzzle) grade(ctx context.Context) (moves []move, level solver.Level, ok bool) {
	s := newSearch(solver.WithBudget(ctx, draftBudget))
	pos := p.start()
	moves, won := s.win(pos)
	level = solver.Easy
	for _, m := range moves {
		technique, _ := s.reasonFor(pos, m)
		if technique.Level.Harder(level) {
			level = technique.Level
		}
		pos = pos.after(m)
	}
	return moves, level, won && s.Err == nil
}

// draft plays a game backwards: it starts from the last tile, and takes tiles apart into empty neighbours.
// It reports false if it gets stuck, or if the board is unlike a daily one.
func draft(rng *rand.Rand, side int) (Puzzle, bool) {
	p := Puzzle{rows: side, cols: side}
	cells := p.cells()
	p.set(grid.Pick(rng, cells...), Tile{Sign: Number, N: 1 << (2*side - 1 + rng.IntN(3))})

	parts := len(cells) - 1 - grid.Pick(rng, 0, 0, 0, 0, 1)
	specials := make([]Sign, parts) // for each step, the special tile that it is to make, if any
	for range grid.Pick(rng, 0, 0, 1, 1, side-1) {
		specials[rng.IntN(parts)] = grid.Pick(rng, Times, Times, Times, Plus)
	}
	for _, special := range specials {
		places := p.waysToPart()
		if len(places) == 0 {
			return p, false
		}
		place := grid.Pick(rng, places...)
		kept, parted := takeApart(rng, p.Tile(place.A).N, special)
		if rng.IntN(2) == 0 {
			kept, parted = parted, kept
		}
		p.set(place.A, kept)
		p.set(place.B, parted)
	}

	start := p.start()
	return p, start.smallest() == 1 && slices.Max(start.n[:]) <= largestStart
}

func (p *Puzzle) set(c solver.Cell, tile Tile) { p.tiles[c.Row][c.Col] = tile }

// waysToPart lists each number above 1, as A, with each of its empty neighbours, as B.
func (p *Puzzle) waysToPart() []solver.Edge {
	var ways []solver.Edge
	for _, c := range p.cells() {
		if tile := p.Tile(c); tile.Sign != Number || tile.N == 1 {
			continue
		}
		for _, next := range c.Neighbours() {
			if next.In(p.rows, p.cols) && p.Tile(next).Sign == Empty {
				ways = append(ways, solver.Edge{A: c, B: next})
			}
		}
	}
	return ways
}

// takeApart returns two tiles that make a power of two: its halves, or a smaller power and a special tile.
func takeApart(rng *rand.Rand, n int64, special Sign) (a, b Tile) {
	const largestAddend = 24
	factor := min(grid.Pick[int64](rng, 2, 2, 4), n)
	smaller := Tile{Sign: Number, N: n / factor}
	switch {
	case special == Plus && n-smaller.N <= largestAddend:
		return smaller, Tile{Sign: Plus, N: n - smaller.N}
	case special != Empty:
		return smaller, Tile{Sign: Times, N: factor}
	}
	half := Tile{Sign: Number, N: n / 2}
	return half, half
}

package sumbreak

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver"
)

var sizes = []int{3, 4, 5}

// Game makes Sumbreak puzzles. Unlike another game's, each has many winning orders.
var Game = solver.Game{
	Kind:     Kind,
	Name:     "Sumbreak",
	Sizes:    sizes,
	Levels:   solver.Levels,
	Blank:    func(rows, cols int) (solver.Puzzle, error) { return orNil(Blank(rows, cols)) },
	Parse:    func(data []byte) (solver.Puzzle, error) { return orNil(Parse(data)) },
	Generate: generate,
}

func orNil(p Puzzle, err error) (solver.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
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
	switch {
	case order.Size != 0 && !slices.Contains(sizes, order.Size):
		return nil, solver.Fill{}, fmt.Errorf("a Sumbreak is generated at size 3, 4 or 5, not %d", order.Size)
	case order.Level == solver.Expert:
		return nil, solver.Fill{}, errors.New("Sumbreak has no expert level: it is generated easy, medium or hard")
	case order.Level != "" && !slices.Contains(solver.Levels, order.Level):
		return nil, solver.Fill{}, fmt.Errorf("the level is easy, medium or hard, not %.20q", order.Level)
	}
	side := cmp.Or(order.Size, pick(rng, 3, 3, 4)) // as the daily boards are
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
	return moves, level, won && s.err == nil
}

// draft plays a game backwards: it starts from the last tile, and takes tiles apart into empty neighbours.
// It reports false if it gets stuck, or if the board is unlike a daily one.
func draft(rng *rand.Rand, side int) (Puzzle, bool) {
	p := Puzzle{rows: side, cols: side}
	cells := p.cells()
	p.set(pick(rng, cells...), Tile{Sign: Number, N: 1 << (2*side - 1 + rng.IntN(3))})

	parts := len(cells) - 1 - pick(rng, 0, 0, 0, 0, 1)
	specials := make([]Sign, parts) // for each step, the special tile that it is to make, if any
	for range pick(rng, 0, 0, 1, 1, side-1) {
		specials[rng.IntN(parts)] = pick(rng, Times, Times, Times, Plus)
	}
	for _, special := range specials {
		places := p.waysToPart()
		if len(places) == 0 {
			return p, false
		}
		place := pick(rng, places...)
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
	factor := min(pick[int64](rng, 2, 2, 4), n)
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

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

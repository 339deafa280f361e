package queens

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

const largestDaily = 11 // the side of the largest daily board

var (
	sizes = []int{6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18}
	// dailySizes lists each side about as often as the daily puzzles have it.
	dailySizes = []int{7, 7, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 11}
)

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, "Queens", sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	if order.Size == 0 {
		order.Size = grid.Pick(rng, dailySizes...)
	}
	for {
		d := newDraft(ctx, rng, order)
		grown := d.grow()
		if ctx.Err() != nil {
			return nil, solver.Fill{}, ctx.Err()
		}
		if grown && rules.Fits(order, d.newState) {
			return *d.Puzzle, d.queens.fill(d.side), nil
		}
	}
}

// scatter returns random queens, one in each row and column and no two touching.
func scatter(rng *rand.Rand, side int) (queens placement) {
	for {
		for row := range side {
			queens[row] = uint8(row)
		}
		grid.Shuffle(rng, queens[:side])
		if !queens.touch(side) {
			return queens
		}
	}
}

// touch reports whether the queens of two neighbouring rows stand in neighbouring columns.
func (q *placement) touch(side int) bool {
	for row := 1; row < side; row++ {
		if q[row] == q[row-1]+1 || q[row]+1 == q[row-1] {
			return true
		}
	}
	return false
}

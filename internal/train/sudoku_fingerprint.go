package train

import (
	"math/rand/v2"

	"puzzle-arena/solver"
)

// fingerprint is the same for Sudokus that differ only by renamed digits, swapped rows, columns, bands
// or stacks, or transposition. A GridNet cannot tell those apart, so training on one is training on all.
func fingerprint(puzzle solver.Puzzle) uint64 {
	var plain, transposed []given
	for i, slot := range puzzle.Slots() {
		if digit := puzzle.Value(slot); digit != 0 {
			row, col := i/9, i%9
			plain = append(plain, given{row, col, row / 3, col / 3, digit})
			transposed = append(transposed, given{col, row, col / 3, row / 3, digit})
		}
	}
	return refine(plain) + refine(transposed)
}

// A given is its row, column, band, stack and digit.
type given [5]int

// refine colours each given, again and again, by the colours of those with which it shares something.
func refine(givens []given) (sum uint64) {
	const rounds = 4 // too few could only make two puzzles alike, and so leave one more out of training
	colours := make([]uint64, len(givens))
	for range rounds {
		var totals [len(given{})][10]uint64
		for i, g := range givens {
			for trait, value := range g {
				totals[trait][value] += colours[i] + 1
			}
		}
		sum = 0
		for i, g := range givens {
			for trait, value := range g {
				colours[i] = rand.NewPCG(colours[i], totals[trait][value]).Uint64()
			}
			sum += colours[i]
		}
	}
	return sum
}

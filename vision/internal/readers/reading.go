package readers

import (
	"cmp"
	"slices"

	"puzzle-arena/solver"
)

// A Reading is one way to understand a board's cells.
type Reading struct {
	Board   solver.Board
	Odds    solver.Odds
	Entries solver.Fill
	Notes   []string
	Icons   map[int]solver.Cell // where each value's symbol shows best, if the picture has its own
}

func (s *scan) newReading() Reading {
	return Reading{Board: s.blank, Odds: solver.Odds{}, Entries: solver.Fill{}.Clone()}
}

// set gives a slot its likeliest value, and records the runners-up.
// The probabilities are listed by value, and need not add up to 1.
func (r *Reading) set(slot solver.Slot, probs []float32) {
	const (
		keptOptions = 4     // the value and its runners-up, for a repair to try
		epsilon     = 1e-20 // all the probabilities may be 0
	)
	probs = probs[:min(len(probs), r.Board.Values(slot))]
	total := float32(epsilon)
	for _, prob := range probs {
		total += prob
	}

	options := make([]solver.Option, len(probs))
	for value, prob := range probs {
		options[value] = solver.Option{Value: value, Chance: prob / total}
	}
	slices.SortStableFunc(options, func(a, b solver.Option) int { return cmp.Compare(b.Chance, a.Chance) })

	r.Board = r.Board.With(slot, options[0].Value)
	r.Odds[slot] = slices.Clone(options[:min(len(options), keptOptions)])
}

// setMark records a cell's symbol as a given or as the player's entry, whichever is likelier.
func (r *Reading) setMark(c solver.Cell, probs []float32, givenProb float64) {
	symbol := argmax(probs)
	if symbol != 0 && givenProb < 0.5 {
		r.Entries.Marks[c] = symbol
	}

	// To the puzzle, a cell with an entry is empty.
	asGiven := slices.Clone(probs)
	for value := 1; value < len(asGiven); value++ {
		asGiven[0] += asGiven[value] * float32(1-givenProb)
		asGiven[value] *= float32(givenProb)
	}
	r.set(solver.At(c), asGiven)
}

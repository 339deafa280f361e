package readers

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
)

// A Reading is one way to understand a board's cells.
type Reading struct {
	Board   solver.Board
	Odds    solver.Odds
	Entries solver.Fill
	Notes   []string
}

func (s *sheet) newReading() Reading {
	return Reading{Board: s.blank, Odds: solver.Odds{}, Entries: solver.Fill{}.Clone()}
}

// set gives a slot its likeliest value, and records the runners-up. Chances are listed by value.
func (r *Reading) set(slot solver.Slot, chances []float32) {
	const kept = 4
	chances = chances[:min(len(chances), r.Board.Values(slot))]
	options, total := make([]solver.Option, len(chances)), float32(1e-20)
	for _, chance := range chances {
		total += chance
	}
	for value, chance := range chances {
		options[value] = solver.Option{Value: value, Chance: chance / total}
	}
	slices.SortStableFunc(options, func(a, b solver.Option) int { return cmp.Compare(b.Chance, a.Chance) })
	r.Board, r.Odds[slot] = r.Board.With(slot, options[0].Value), slices.Clone(options[:min(len(options), kept)])
}

// setMark records a cell's symbol as a given or as the player's entry, whichever is likelier.
func (r *Reading) setMark(c solver.Cell, chances []float32, given float64) {
	if symbol := argmax(chances); symbol != 0 && given < 0.5 {
		r.Entries.Marks[c] = symbol
	}
	asGiven := slices.Clone(chances)
	for symbol := 1; symbol < len(asGiven); symbol++ {
		asGiven[0] += asGiven[symbol] * float32(1-given)
		asGiven[symbol] *= float32(given)
	}
	r.set(solver.At(c), asGiven)
}

// shownMark is the truth about a cell that holds a given or an entry.
func shownMark(p *render.Picture, c solver.Cell) int {
	return max(p.Board.Value(solver.At(c)), p.Entries.Marks[c])
}

// numberHeads returns the heads that read a number below 100 from a part of a cell.
// Class 0 of "units" is no number.
func numberHeads(part solver.Part) []head {
	number := func(p *render.Picture, c solver.Cell) int { return p.Board.Value(solver.Slot{Part: part, Cell: c}) }
	return []head{
		{"tens", 10, func(p *render.Picture, c solver.Cell) int { return number(p, c) / 10 }},
		{"units", 11, func(p *render.Picture, c solver.Cell) int { return number(p, c)%10 + flag(number(p, c) > 0) }},
	}
}

// number returns the chance of each number in a cell; 0 is none.
func (s *sheet) number(c solver.Cell) []float32 {
	tens, units := s.chances("tens", c), s.chances("units", c)
	chances := make([]float32, 100)
	chances[0] = units[0]
	for n := 1; n < len(chances); n++ {
		chances[n] = tens[n/10] * units[n%10+1]
	}
	return chances
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// logChance is bounded below, so that one confident mistake can be outvoted.
func logChance(chance float32) float64 { return math.Log(float64(chance) + 1e-3) }

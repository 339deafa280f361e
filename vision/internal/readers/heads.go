package readers

import (
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
)

// A head is one question that the network answers about a cell.
type head struct {
	name    string
	classes int
	// label returns the right class in a rendered picture, or training.NoLabel.
	label func(*render.Picture, solver.Cell) int
	// matters, if set, reports whether the answer for a cell is worth a second look.
	matters func(*scan, solver.Cell) bool
}

// never is for the heads that only vote, with all the other cells.
func never(*scan, solver.Cell) bool { return false }

// shownMark is the label of a cell that holds a given or an entry.
func shownMark(p *render.Picture, c solver.Cell) int {
	return max(p.Board.Value(solver.At(c)), p.Entries.Marks[c])
}

// numberHeads returns the heads that read a number below 100 from a part of a cell.
// Class 0 of "units" is no number.
func numberHeads(part solver.Part) []head {
	number := func(p *render.Picture, c solver.Cell) int { return p.Board.Value(solver.Slot{Part: part, Cell: c}) }
	tens := func(p *render.Picture, c solver.Cell) int { return number(p, c) / 10 }
	units := func(p *render.Picture, c solver.Cell) int {
		if number(p, c) == 0 {
			return 0
		}
		return number(p, c)%10 + 1
	}
	return []head{
		{name: "tens", classes: 10, label: tens},
		{name: "units", classes: 11, label: units},
	}
}

// numberProbs returns the probability of each number in a cell, by the numberHeads; 0 is none.
func (s *scan) numberProbs(c solver.Cell) []float32 {
	tens, units := s.probs("tens", c), s.probs("units", c)
	probs := make([]float32, 100)
	probs[0] = units[0]
	for n := 1; n < len(probs); n++ {
		probs[n] = tens[n/10] * units[n%10+1]
	}
	return probs
}

package queens

import (
	"fmt"
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Check returns a *solver.Clash unless there are as many regions as rows.
func (p Puzzle) Check() error {
	var seen uint32
	for _, row := range p.regions[:p.side] {
		for _, region := range row[:p.side] {
			seen |= 1 << region
		}
	}
	if count := bits.OnesCount32(seen); count != p.side {
		return p.wrongRegionCount(count)
	}
	return nil
}

func (p *Puzzle) wrongRegionCount(count int) error {
	return grid.Clash(nil, "%s, %d needed", say.Count(count, "region"), p.side)
}

// Clashes lists the pairs of queens that share a row, column or region, or touch.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	var clashes []solver.Clash
	queens := p.marked(entries, Queen)
	for i, a := range queens {
		for _, b := range queens[i+1:] {
			if reason := p.conflict(a, b); reason != "" {
				clashes = append(clashes, solver.Clash{Reason: reason, Cells: []solver.Cell{a, b}})
			}
		}
	}
	return clashes
}

func (p *Puzzle) conflict(a, b solver.Cell) string {
	switch {
	case a.Row == b.Row:
		return fmt.Sprintf("two queens in row %d", a.Row+1)
	case a.Col == b.Col:
		return fmt.Sprintf("two queens in column %d", a.Col+1)
	case p.region(a) == p.region(b):
		return "two queens in one region"
	case solver.Box{Top: a.Row - 1, Left: a.Col - 1, Height: 3, Width: 3}.Contains(b):
		return "two queens that touch"
	}
	return ""
}

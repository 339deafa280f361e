package tango

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Check returns a *solver.Clash if the givens break a rule as they stand.
func (p Puzzle) Check() error { return grid.First(p.Clashes(solver.Fill{})) }

// Clashes lists the runs of three, the lines with too many of a symbol and the broken signs.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	board := p.entered(entries)
	var clashes []solver.Clash
	for line := range 2 * p.side {
		clashes = append(clashes, p.lineClashes(&board, line)...)
	}
	return clashes
}

func (p *Puzzle) lineClashes(board *layer, line int) []solver.Clash {
	var clashes []solver.Clash
	add := func(cells []solver.Cell, fault string) {
		reason := fault + " in " + p.lineName(line)
		clashes = append(clashes, solver.Clash{Reason: reason, Cells: slices.Clone(cells)})
	}
	cells := p.lineCells(line)
	var counts [3]int
	for i, cell := range cells {
		symbol := board.at(cell)
		counts[symbol]++
		if symbol == 0 || i == 0 || board.at(cells[i-1]) == 0 {
			continue
		}
		alike := board.at(cells[i-1]) == symbol
		switch sign := p.signAfter(line, i-1); {
		case sign == Equal && !alike:
			add(cells[i-1:i+1], "a sun and a moon joined by =")
		case sign == Opposite && alike:
			add(cells[i-1:i+1], fmt.Sprintf("two %ss joined by ×", symbolNames[symbol]))
		}
		if alike && i >= 2 && board.at(cells[i-2]) == symbol {
			add(cells[i-2:i+1], fmt.Sprintf("three %ss side by side", symbolNames[symbol]))
		}
	}
	for symbol := Sun; symbol <= Moon; symbol++ {
		if counts[symbol] > p.side/2 {
			fault := fmt.Sprintf("more than %s %ss", say.Number(p.side/2), symbolNames[symbol])
			add(board.holding(cells, symbol), fault)
		}
	}
	return clashes
}

// holding returns those of the cells that hold a symbol.
func (l *layer) holding(cells []solver.Cell, symbol int) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return l.at(c) != symbol })
}

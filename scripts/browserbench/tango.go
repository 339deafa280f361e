package main

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

var tangoGame = game{kind: "tango", sizes: []int{6}, lay: layTango}

func layTango(p *page, answer solver.Fill) solver.Fill {
	board := p.label.Puzzle
	entries := p.enterMarks(answer, 2)
	for _, cell := range p.cells() {
		given := map[byte]int{'S': tango.Sun, 'M': tango.Moon}[board.At(cell)]
		icon := map[int]string{tango.Sun: "sun", tango.Moon: "moon"}[max(given, entries.Marks[cell])]
		p.add(in(cell, either(given != 0, "cell given ", "cell ")+icon).withIcon(icon))
	}
	p.addLines("line", 1, 1)
	p.addFrame()
	for _, e := range board.Equal {
		p.add(astride(e, "sign").withIcon("equals"))
	}
	for _, e := range board.Opposite {
		p.add(astride(e, "sign").withIcon("times"))
	}
	return entries
}

package main

import (
	"html/template"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

var queensGame = game{kind: "queens", sizes: []int{7, 8, 8, 9, 9, 10, 11}, lay: layQueens}

var regionColours = []template.CSS{
	"#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60", "#e6f388", "#b9b29e",
	"#dfa0bf", "#a3d2d8", "#62efea",
}

func layQueens(p *page, answer solver.Fill) solver.Fill {
	board := p.label.Puzzle
	entries := enterQueens(p, answer)
	colours := p.rng.Perm(either(p.chance(0.8), p.Side, len(regionColours)))
	for _, cell := range p.cells() {
		icon := map[int]string{queens.Queen: "crown", queens.Cross: "times"}[entries.Marks[cell]]
		region := board.At(cell) - 'A'
		p.add(in(cell, "cell "+icon).withColour(regionColours[colours[region]]).withIcon(icon))
	}
	if p.Layout != "phone" && p.chance(0.2) {
		p.add(in(pick(p.rng, p.cells()...), "hover"))
		p.tag("hover")
	}
	p.addLines("line", 1, 1)
	for _, e := range p.edges() {
		if board.At(e.A) != board.At(e.B) {
			p.add(along(e, "heavy"))
		}
	}
	p.addFrame()
	return entries
}

// enterQueens places some queens, and crosses out either all that they attack or a few cells.
func enterQueens(p *page, answer solver.Fill) solver.Fill {
	board := p.label.Puzzle
	marks := map[solver.Cell]int{}
	crossAll := p.chance(0.5)
	for n, row := range p.progress(p.Side) {
		queen := solver.Cell{Row: row}
		for answer.Marks[queen] != queens.Queen {
			queen.Col++
		}
		if n == 0 && p.mistake {
			queen.Col = (queen.Col + 1 + p.rng.IntN(p.Side-1)) % p.Side
			p.tag("wrong-entry")
		}
		for _, c := range p.cells() {
			down, across := c.Row-queen.Row, c.Col-queen.Col
			attacked := down == 0 || across == 0 || down*down+across*across == 2 || board.At(c) == board.At(queen)
			if attacked && marks[c] == 0 && (crossAll || p.chance(0.15)) {
				marks[c] = queens.Cross
			}
		}
		marks[queen] = queens.Queen
	}
	return solver.Fill{Marks: marks}
}

package main

import (
	"fmt"
	"html/template"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/tango"
)

var regionColours = []template.CSS{
	"#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60", "#e6f388", "#b9b29e", "#dfa0bf", "#a3d2d8", "#62efea",
}

func layQueens(p *page, answer solver.Fill) solver.Fill {
	board, entries := p.label.Puzzle, enterQueens(p, answer)
	colours := p.rng.Perm(either(p.chance(0.8), p.Side, len(regionColours)))
	for _, cell := range p.cells() {
		icon := map[int]string{queens.Queen: "crown", queens.Cross: "times"}[entries.Marks[cell]]
		p.add(in(cell, "cell "+icon).coloured(regionColours[colours[board.at(cell)-'A']]).showing(icon))
	}
	if p.Layout != "phone" && p.chance(0.2) {
		p.add(in(pick(p.rng, p.cells()...), "hover"))
		p.tag("hover")
	}
	p.rule("line", 1, 1)
	for _, e := range p.edges() {
		if board.at(e.A) != board.at(e.B) {
			p.add(along(e, "heavy"))
		}
	}
	p.frame()
	return entries
}

// enterQueens places some queens, and crosses out either all that they attack or a few cells.
func enterQueens(p *page, answer solver.Fill) solver.Fill {
	board, marks := p.label.Puzzle, map[solver.Cell]int{}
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
			attacked := down == 0 || across == 0 || down*down+across*across == 2 || board.at(c) == board.at(queen)
			if attacked && marks[c] == 0 && (crossAll || p.chance(0.15)) {
				marks[c] = queens.Cross
			}
		}
		marks[queen] = queens.Queen
	}
	return solver.Fill{Marks: marks}
}

func layTango(p *page, answer solver.Fill) solver.Fill {
	board, entries := p.label.Puzzle, p.enterMarks(answer, 2)
	for _, cell := range p.cells() {
		given := map[byte]int{'S': tango.Sun, 'M': tango.Moon}[board.at(cell)]
		icon := map[int]string{tango.Sun: "sun", tango.Moon: "moon"}[max(given, entries.Marks[cell])]
		p.add(in(cell, either(given != 0, "cell given ", "cell ")+icon).showing(icon))
	}
	p.rule("line", 1, 1)
	p.frame()
	for _, e := range board.Equal {
		p.add(astride(e, "sign").showing("equals"))
	}
	for _, e := range board.Opposite {
		p.add(astride(e, "sign").showing("times"))
	}
	return entries
}

func layMiniSudoku(p *page, answer solver.Fill) solver.Fill {
	p.Style = pick(p.rng, "small-digits", "middling-digits", "large-digits")
	if !p.played && !p.Dark && p.chance(0.4) {
		p.Style += " black-givens"
	}
	return layDigits(p, answer, 2)
}

func laySudoku(p *page, answer solver.Fill) solver.Fill {
	switch {
	case p.Dark:
		p.Style = pick(p.rng, "app", "shaded")
	case !p.played && p.Layout != "phone" && p.chance(0.5):
		p.Style = pick(p.rng, "print", "print grey-boxes")
		if p.chance(0.7) {
			p.Font = pick(p.rng, serifFonts...)
		}
	default:
		p.Style = pick(p.rng, "app", "sepia", "site", "site", "shaded", "faint")
	}
	return layDigits(p, answer, 3)
}

// layDigits lays out a Sudoku whose boxes are three cells wide.
func layDigits(p *page, answer solver.Fill, boxRows int) solver.Fill {
	board, entries := p.label.Puzzle, p.enterMarks(answer, p.Side)
	box := func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row / boxRows, Col: c.Col / 3} }
	selected, selects, notes := pick(p.rng, p.cells()...), p.chance(either(p.played, 0.7, 0.25)), p.played && p.chance(0.4)
	if notes {
		p.tag("notes")
	}
	for _, cell := range p.cells() {
		square := in(cell, either((box(cell).Row+box(cell).Col)%2 == 1, "cell odd-box", "cell"))
		if selects && cell == selected {
			square.Class += " selected"
		} else if selects && (cell.Row == selected.Row || cell.Col == selected.Col || box(cell) == box(selected)) {
			square.Class += " peer"
		}
		if given := board.at(cell); given != '.' {
			square.Class, square.Text = square.Class+" given", string(given)
		} else if mark := entries.Marks[cell]; mark != 0 {
			square.Class, square.Text = square.Class+either(mark == answer.Marks[cell], " entry", " entry wrong"), fmt.Sprint(mark)
		}
		p.add(square)
		if square.Text == "" && notes && p.chance(0.5) {
			for _, i := range p.rng.Perm(p.Side)[:1+p.rng.IntN(4)] {
				width, height := 0.9/3, 0.9/float64(boxRows)
				p.add(part{
					Class: "note", Text: fmt.Sprint(i + 1), Width: width, Height: height,
					X: square.X + 0.05 + float64(i%3)*width, Y: square.Y + 0.05 + float64(i/3)*height,
				})
			}
		}
	}
	p.rule("line", 1, 1)
	p.rule("heavy", boxRows, 3)
	p.frame()
	return entries
}

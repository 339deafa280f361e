package main

import (
	"fmt"

	"puzzle-arena/solver"
)

var miniSudokuGame = game{kind: "minisudoku", sizes: []int{6}, lay: layMiniSudoku}

var sudokuGame = game{kind: "sudoku", sizes: []int{9}, lay: laySudoku, anyWidth: true}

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

const boxCols = 3

// layDigits lays out a Sudoku whose boxes have so many rows.
func layDigits(p *page, answer solver.Fill, boxRows int) solver.Fill {
	entries := p.enterMarks(answer, p.Side)
	selected := pick(p.rng, p.cells()...)
	showsSelection := p.chance(either(p.played, 0.7, 0.25))
	showsNotes := p.played && p.chance(0.4)
	if showsNotes {
		p.tag("notes")
	}

	boxOf := func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row / boxRows, Col: c.Col / boxCols} }
	for _, cell := range p.cells() {
		box := boxOf(cell)
		square := in(cell, either((box.Row+box.Col)%2 == 1, "cell odd-box", "cell"))
		isPeer := cell.Row == selected.Row || cell.Col == selected.Col || box == boxOf(selected)
		if showsSelection && isPeer {
			square.Class += either(cell == selected, " selected", " peer")
		}

		given, mark := p.label.Puzzle.At(cell), entries.Marks[cell]
		switch {
		case given != '.':
			square.Class += " given"
			square.Text = string(given)
		case mark != 0:
			square.Class += either(mark == answer.Marks[cell], " entry", " entry wrong")
			square.Text = fmt.Sprint(mark)
		}
		p.add(square)
		if square.Text == "" && showsNotes && p.chance(0.5) {
			addPencilMarks(p, square, boxRows)
		}
	}

	p.addLines("line", 1, 1)
	p.addLines("heavy", boxRows, boxCols)
	p.addFrame()
	return entries
}

// addPencilMarks writes a few small digits in a cell, each in its own place.
func addPencilMarks(p *page, square part, boxRows int) {
	const margin, inner = 0.05, 0.9 // of the cell
	width, height := inner/boxCols, inner/float64(boxRows)
	digits := p.rng.Perm(p.Side)
	for _, i := range digits[:1+p.rng.IntN(4)] {
		p.add(part{
			Class:  "note",
			Text:   fmt.Sprint(i + 1),
			X:      square.X + margin + float64(i%boxCols)*width,
			Y:      square.Y + margin + float64(i/boxCols)*height,
			Width:  width,
			Height: height,
		})
	}
}

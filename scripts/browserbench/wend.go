package main

import (
	"html/template"
	"slices"

	"puzzle-arena/solver"
)

var wendGame = game{kind: "wend", sizes: []int{5, 6, 7}, lay: layWend}

var wordColours = []template.CSS{
	"#fc533a", "#d93f9e", "#a2bc00", "#00b380", "#ffa11f", "#38a5f5", "#a07cf5", "#e3c000",
}

// A tileRow shows the length of a word, and its letters once it is found.
type tileRow struct {
	Letters []string
	Colour  template.CSS
}

func layWend(p *page, answer solver.Fill) (entries solver.Fill) {
	board := p.label.Puzzle
	words := slices.Clone(answer.Paths)
	slices.SortStableFunc(words, func(a, b []solver.Cell) int { return len(a) - len(b) })
	for _, word := range words {
		p.Tiles = append(p.Tiles, tileRow{Letters: make([]string, len(word))})
	}

	const blocked = -1
	owner := map[solver.Cell]int{} // a dark line parts cells whose owners differ
	var ribbons, signs []part
	for n, i := range p.progress(len(words)) {
		path, colour := words[i], wordColours[i%len(wordColours)]
		if n == 0 && p.mistake && len(path) > 3 {
			path = path[:len(path)-1]
			p.tag("wrong-entry")
		} else {
			p.Tiles[i].Colour = colour
			for j, cell := range path {
				owner[cell] = i + 1
				p.Tiles[i].Letters[j] = string(board.At(cell))
			}
			class := either(path[1] == path[0].Right(), "tick left", "tick")
			signs = append(signs, in(path[0], class).withIcon("tick"))
		}
		for j, cell := range path {
			p.add(in(cell, "tint").withColour(colour))
			if j > 0 {
				ribbons = append(ribbons, step(path[j-1], cell).withColour(colour))
				signs = append(signs, chevron(path[j-1], cell))
			}
		}
		ribbons = append(ribbons, in(path[0], "first").withColour(colour))
		entries.Paths = append(entries.Paths, path)
	}

	p.addLines("line", 1, 1)
	p.add(ribbons...)
	traced := slices.Concat(entries.Paths...)
	for _, cell := range p.cells() {
		if board.At(cell) == '#' {
			owner[cell] = blocked
			p.add(in(cell, "blocked"))
		} else {
			class := either(slices.Contains(traced, cell), "letter traced", "letter")
			p.add(in(cell, class).withText(string(board.At(cell))))
		}
	}
	for _, e := range p.edges() {
		if owner[e.A] != owner[e.B] {
			p.add(along(e, "heavy"))
		}
	}
	p.addFrame()
	p.add(signs...)
	if p.Layout == "crop" && p.chance(0.5) {
		p.Tiles = nil
		p.label.Puzzle.Lengths = nil
		p.tag("no-lengths")
	}
	return entries
}

// chevron points from a cell to its neighbour.
func chevron(from, to solver.Cell) part {
	around := from.Neighbours()
	heading := [...]string{"north", "east", "south", "west"}[slices.Index(around[:], to)]
	return astride(solver.Between(from, to), "chevron "+heading).withIcon("chevron")
}

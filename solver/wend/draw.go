package wend

import (
	"slices"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Draw shows the letters with a line round each word, and under them the words, or else their lengths.
func (p Puzzle) Draw(f solver.Fill) string {
	letter := func(c solver.Cell) string { return p.Word([]solver.Cell{c}) }
	outline := func(e solver.Edge) rune {
		parts := func(path []solver.Cell) bool { return slices.Contains(path, e.A) != slices.Contains(path, e.B) }
		if slices.ContainsFunc(f.Paths, parts) {
			return grid.Line
		}
		return 0
	}
	board := grid.Draw(p.rows, p.cols, letter, outline)

	var words []string
	for _, path := range f.Paths {
		words = append(words, p.Word(path))
	}
	switch lengths := p.Lengths(); {
	case words != nil:
		return board + strings.Join(words, ", ") + "\n"
	case lengths != nil:
		return board + "Words of " + say.List(lengths, "and") + " letters\n"
	}
	return board
}

package sumbreak

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzle-arena/solver"
)

// Draw lays out the starting board, and lists the moves under it.
func (p Puzzle) Draw(f solver.Fill) string {
	labels := map[solver.Cell]string{}
	width := 1
	for _, c := range p.cells() {
		labels[c] = "·"
		if tile := p.Tile(c); tile.Sign != Empty {
			labels[c] = tile.String()
		}
		width = max(width, utf8.RuneCountInString(labels[c]))
	}

	var text strings.Builder
	rule := strings.Repeat("─", p.cols*(width+2))
	fmt.Fprintf(&text, "┌%s┐\n", rule)
	for row := range p.rows {
		text.WriteString("│")
		for col := range p.cols {
			fmt.Fprintf(&text, " %*s ", width, labels[solver.Cell{Row: row, Col: col}])
		}
		text.WriteString("│\n")
	}
	fmt.Fprintf(&text, "└%s┘\n", rule)

	positions := p.replay(f)
	for i, after := range positions[1:] {
		before := positions[i]
		m, _ := before.legal(f.Paths[i])
		fmt.Fprintf(&text, "%2d. %s: %s %s onto %s makes %s\n",
			i+1, cellAt(m.from), before.tile(m.from), m.direction(), before.tile(m.to), after.tile(m.to))
	}
	return text.String()
}

package duel

import (
	"fmt"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/glossary"
)

// Draw lays an upright board out for a terminal. The pieces of the side at the bottom are capitals.
func (r *Rules) Draw(at func(solver.Cell) Piece) string {
	var text strings.Builder
	for row := range Size {
		var letters, names []string
		for col := range Size {
			cell := solver.Cell{Row: row, Col: col}
			name := r.Square(cell)
			if name == "" {
				letters = append(letters, " ")
				continue
			}
			letters = append(letters, r.letter(at(cell)))
			names = append(names, name)
		}
		fmt.Fprintf(&text, "%s   %s-%s\n", strings.Join(letters, " "), names[0], names[len(names)-1])
	}
	return text.String()
}

func (r *Rules) letter(piece Piece) string {
	if piece.Role == "" {
		return "."
	}
	letter := glossary.Letter(string(piece.Role))
	if piece.Side == r.Bottom {
		return strings.ToUpper(letter)
	}
	return letter
}

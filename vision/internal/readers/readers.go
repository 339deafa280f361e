// Package readers reads the cells of a board that has been found: one small
// network for each game, and the reasoning that turns its predictions into a board.
package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/cards"
	"puzzle-arena/vision/internal/render"
)

// All lists the readers, each of which names its games and the painters of their training pictures.
// The locator's classes follow this order, so a new reader goes last of its sort:
// first those of grids, and then those of loose tiles.
var All = []*Reader{
	queensReader,
	tangoReader,
	zipReader,
	patchesReader,
	wendReader,
	sudokuReader,
	chessReader,
	checkersReader,
	sumbreakReader,
}

// Cards lists the readers of the word games, which have a card of text in place of a board.
var Cards = []cards.Reader{cards.Pinpoint, cards.Crossclimb}

// Index returns the place in All of a kind's reader, or -1.
func Index(kind solver.Kind) int {
	return slices.IndexFunc(All, func(r *Reader) bool {
		return slices.ContainsFunc(r.games, func(g game) bool { return g.kind == kind })
	})
}

// Painter returns what draws a kind's boards. It panics if the kind has no reader.
func Painter(kind solver.Kind) render.Painter {
	for _, r := range All {
		for _, g := range r.games {
			if g.kind == kind {
				return g.painter
			}
		}
	}
	panic("no reader is listed for " + kind)
}

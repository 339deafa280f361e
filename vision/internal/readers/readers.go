// Package readers reads the cells of a board that has been found: one small
// network for each game, and the reasoning that turns its answers into a board.
package readers

import (
	"fmt"
	"image/color"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/render"
)

// All lists the readers. The locator's classes follow this order, so a new reader goes last.
var All = []*Reader{queensReader, tangoReader, zipReader, patchesReader, wendReader, sudokuReader, chessReader}

// A Reader reads one game, or several that look alike.
type Reader struct {
	name, about string
	games       []game
	lens        lens
	heads       []head // training favours the cells for which one of the first two is not 0
	width       int    // of the network's middle layers
	steps       int
	// refocus, if set, may choose another lens after a first look.
	refocus func(*sheet) lens
	// read returns the ways to understand a sheet, likeliest first. It may measure the grounds in its own way.
	read func(*sheet) []Reading
}

// A game makes the empty boards of a kind.
type game struct {
	kind  solver.Kind
	blank func(rows, cols int) (solver.Board, error)
}

func gridGame(g solver.Game) game {
	return game{g.Kind, func(rows, cols int) (solver.Board, error) { return g.Blank(rows, cols) }}
}

// A head is one question that the network answers about a cell.
type head struct {
	name    string
	classes int
	// truth returns the right answer in a rendered picture, or unasked.
	truth func(*render.Picture, solver.Cell) int
}

const unasked = -1

// Kinds lists the games that r reads.
func (r *Reader) Kinds() []solver.Kind {
	var kinds []solver.Kind
	for _, g := range r.games {
		kinds = append(kinds, g.kind)
	}
	return kinds
}

// Blank returns the empty board of a size, of the given kind or, if that is "", of any that r reads.
func (r *Reader) Blank(kind solver.Kind, rows, cols int) (board solver.Board, err error) {
	err = fmt.Errorf("%s is not read by %s", kind, r.model())
	for _, g := range r.games {
		if err != nil && (kind == "" || kind == g.kind) {
			board, err = g.blank(rows, cols)
		}
	}
	return board, err
}

func (r *Reader) model() string { return "reader-" + r.name }

// Read fills in a blank board, whose cells the map takes to the picture. It also
// returns the colour of each cell's background, row by row.
func (r *Reader) Read(picture *imaging.Pyramid, toPicture imaging.Homography, blank solver.Board) ([]Reading, []color.RGBA, error) {
	net, err := nn.EmbeddedConvNet(r.model())
	if err != nil {
		return nil, nil, err
	}
	s := r.lens.look(picture, toPicture, blank)
	if err := s.ask(net); err != nil {
		return nil, nil, err
	}
	if r.refocus != nil {
		if closer := r.refocus(s); closer != r.lens {
			s = closer.look(picture, toPicture, blank)
			if err := s.ask(net); err != nil {
				return nil, nil, err
			}
		}
	}
	readings := r.read(s)
	var colors []color.RGBA
	for _, ground := range s.groundsOf(s.cells) {
		colors = append(colors, ground.rgba())
	}
	return readings, colors, nil
}

// Package render draws the synthetic pictures that the readers learn from:
// boards of every game in many looks, the pages around them, and the damage of
// being scaled, compressed and filmed.
//
// Lengths are in cells. The painters' numbers are no thresholds: they are the ranges and odds of a look.
// The readers were trained on them, and a seed gives the same picture only while the draws keep their order.
package render

import (
	"math/rand/v2"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A Picture is a rendered page, with the truth about it.
type Picture struct {
	paint.Canvas
	Origin paint.Point // where the first cell's top left corner lies, in pixels
	Pitch  float64     // pixels to a cell

	Board    solver.Board // nil on a page without a puzzle
	Entries  solver.Fill
	Captions map[solver.Cell]string      // a board's coordinates, in its cells or beside them
	Bodies   map[solver.Cell]paint.Color // of the pieces, in a game whose sides may have any colours
	Pointers []paint.Rect                // the boxes of the mouse pointers, and of the rings round their clicks

	OwnIcons     bool // the marks are not drawn as the game's usual symbols
	Printed      bool // on paper, where any entries are in pen
	Photographed bool

	shown  paint.Rect // the board, less what a header covers
	covers []paint.Rect
	glare  []reflection
}

// A Layout bounds the size of a picture, and so the time that it takes.
type Layout struct {
	MinPitch, MaxPitch float64 // pixels to a cell
	Margin             float64 // cells of page on each side, at most
	Covers             bool    // part of the board may be hidden
}

// A Painter draws one game. Each game's file has one.
type Painter struct {
	// randomBoard makes up a board and entries. They need not obey the rules: a
	// reader that learns no rules reports a broken puzzle as it is.
	randomBoard func(sampler) (solver.Board, solver.Fill)
	paint       func(*scene)
	// footer returns the cells of page that the usual look needs under a board. It may be nil.
	footer func(solver.Board) float64
}

// Random draws a made-up board of the painter's game, in any look.
func (p Painter) Random(k *Kit, rng *rand.Rand, layout Layout) *Picture {
	d := sampler{rng}
	board, entries := p.randomBoard(d)
	rows, cols := board.Size()
	s := k.randomScene(d, rows, cols, layout)
	s.Board, s.Entries = board, entries
	p.paint(s)
	s.surround()
	if !s.Printed {
		s.pointers()
	}
	if layout.Covers {
		s.cover()
	}
	s.degrade()
	return s.Picture
}

// Decoy draws a page without a puzzle, most often with something grid-like on it.
func (k *Kit) Decoy(rng *rand.Rand, layout Layout) *Picture {
	d := sampler{rng}
	rows := d.count(3, 14)
	cols := d.count(3, 14)
	s := k.randomScene(d, rows, cols, layout)
	paintDecoy := oneOf(d,
		paintTable, paintTable, paintTiles, paintTiles, paintLetters, paintQuilt, paintTimetable,
		paintCrossword, paintProse, paintProse)
	paintDecoy(s)
	s.surround()
	s.degrade()
	return s.Picture
}

// Plain draws a grid puzzle and a player's entries in the game's usual look, undamaged.
func (p Painter) Plain(puzzle solver.Puzzle, entries solver.Fill, dark bool) *Picture {
	const width = 640 // of the board, in pixels
	rows, cols := puzzle.Size()
	margin := 0.06 * float64(cols)
	room := margins{left: margin, top: margin, right: margin, bottom: margin}
	if p.footer != nil {
		room.bottom += p.footer(puzzle)
	}
	s := builtinKit().newScene(sampler{}, rows, cols, float64(width/cols), room)
	s.Board, s.Entries = puzzle, entries
	s.setTheme(dark)
	p.paint(s)
	return s.Picture
}

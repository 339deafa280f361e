// Package render draws the synthetic pictures that the readers learn from:
// boards of every game in many looks, the pages around them, and the wear of
// being scaled, compressed and filmed.
package render

import (
	"image"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/canvas"
)

// A Picture is a rendered page, with the truth about it.
type Picture struct {
	canvas.Canvas
	Board    solver.Board // nil on a page without a puzzle
	Entries  solver.Fill
	Captions map[solver.Cell]string // a chess board's coordinates, in its cells or beside them
}

// A Layout bounds the size of a picture, and so the time that it takes.
type Layout struct {
	MinPitch, MaxPitch float64 // pixels to a cell
	Margin             float64 // cells of page on each side, at most
}

// A Painter draws one game. Each game's file has one.
type Painter struct {
	// scatter makes up a board and entries. They need not obey the rules: a
	// reader that learns no rules reports a broken puzzle as it is.
	scatter func(dice) (solver.Board, solver.Fill)
	paint   func(*scene)
	// footer returns the cells of page that the usual look needs under a board. It may be nil.
	footer func(solver.Board) float64
}

// Random draws a made-up board of the painter's game, in any look.
func (p Painter) Random(k *Kit, rng *rand.Rand, layout Layout) *Picture {
	d := dice{rng}
	board, entries := p.scatter(d)
	rows, cols := board.Size()
	s := k.newScene(d, rows, cols, d.scale(layout.MinPitch, layout.MaxPitch), d.margins(layout.Margin))
	s.Board, s.Entries = board, entries
	p.paint(s)
	s.surround()
	s.pointers()
	s.wear()
	return s.Picture
}

// Decoy draws a page without a puzzle, most often with something grid-like on it.
func (k *Kit) Decoy(rng *rand.Rand, layout Layout) *Picture {
	d := dice{rng}
	s := k.newScene(d, d.count(3, 14), d.count(3, 14), d.scale(layout.MinPitch, layout.MaxPitch), d.margins(layout.Margin))
	oneOf(d, paintTable, paintTable, paintTiles, paintTiles, paintLetters, paintQuilt, paintProse, paintProse)(s)
	s.surround()
	s.wear()
	return s.Picture
}

// Plain draws a grid puzzle and a player's entries in the game's usual look, without wear.
func (p Painter) Plain(puzzle solver.Puzzle, entries solver.Fill, dark bool) *Picture {
	const width = 640
	rows, cols := puzzle.Size()
	margin := 0.06 * float64(cols)
	margins := [4]float64{margin, margin, margin, margin}
	if p.footer != nil {
		margins[3] += p.footer(puzzle)
	}
	s := builtinKit().newScene(dice{}, rows, cols, float64(width/cols), margins)
	s.Board, s.Entries = puzzle, entries
	s.setTheme(dark)
	p.paint(s)
	return s.Picture
}

// A scene is a picture being painted.
type scene struct {
	*Picture
	dice
	kit        *Kit
	font       canvas.Font
	rows, cols int
	dark       bool
	card, ink  canvas.Color // the page behind the board, and text on it
	taken      canvas.Rect  // the board and what belongs to it, which the page keeps clear of
}

// newScene starts a page with margins to the left, top, right and bottom of a board.
func (k *Kit) newScene(d dice, rows, cols int, pitch float64, margins [4]float64) *scene {
	width, height := (float64(cols)+margins[0]+margins[2])*pitch, (float64(rows)+margins[1]+margins[3])*pitch
	s := &scene{
		Picture: &Picture{Canvas: canvas.Canvas{
			Image:  image.NewRGBA(image.Rect(0, 0, int(width+0.5), int(height+0.5))),
			Origin: canvas.Pt(margins[0]*pitch, margins[1]*pitch),
			Pitch:  pitch,
		}},
		dice: d, kit: k, font: k.font(d), rows: rows, cols: cols,
	}
	s.taken = s.grid().Grown(0.1)
	s.setTheme(d.chance(0.33))
	return s
}

// margins crops a board tightly, loosely, or each side in its own way.
func (d dice) margins(most float64) (margins [4]float64) {
	tight := oneOf(d, 0, 0, 0.3, 1)
	for side := range margins {
		margins[side] = d.between(0.2, 1) * most
		if d.chance(tight) {
			margins[side] = d.about(-0.1, 0.04, 0.5)
		}
	}
	return margins
}

func blank(game solver.Game, rows, cols int) solver.Board {
	board, err := game.Blank(rows, cols)
	if err != nil {
		panic(err) // the sizes are constants of this package
	}
	return board
}

// oblong returns a board's size, which is mostly square.
func (d dice) oblong(low, usual, high int) (rows, cols int) {
	rows = int(d.about(float64(low), float64(usual)+0.5, float64(high)+0.99))
	if d.chance(0.12) {
		return rows, d.count(low, high)
	}
	return rows, rows
}

// tour returns a random path through every cell.
func (d dice) tour(rows, cols int) []solver.Cell {
	path := solver.Cells(rows, cols)
	for row := 1; row < rows; row += 2 {
		slices.Reverse(path[row*cols:][:cols])
	}
	for range 8 * len(path) { // an end joins a neighbour, and the loop so made is opened again
		if d.chance(0.5) {
			slices.Reverse(path)
		}
		if at := slices.Index(path, path[0].Neighbours()[d.IntN(4)]); at > 0 {
			slices.Reverse(path[:at])
		}
	}
	return path
}

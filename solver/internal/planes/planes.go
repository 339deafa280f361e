// Package planes is how a grid game shows its board to the convolutional network, and reads the network's outputs.
package planes

import (
	"math/rand/v2"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
)

// An Encoder is the solver.Moves of a game that the convolutional network plays.
type Encoder interface {
	Shape() Shape
	// Draw sets the planes and regions. They hold what is on the board, and no deduction from it.
	Draw(*Board)
	// Targets adds the choices that the network learns. Holds says which moves belong to the solution.
	Targets(b *Board, holds []bool, targets *choice.Set)
	// Score returns the probability of each move that is still open.
	Score(b *Board, logits []float32) []float32
}

// A Shape counts the planes that a game draws in a cell, and the outputs that it reads there.
type Shape struct{ Planes, Classes int }

// Inputs counts the planes with the mask, which tells real cells from the zeros that a convolution finds around them.
func (s Shape) Inputs() int { return s.Planes + 1 }

// A View is one way to show a board: turned or mirrored, and with its symbols renamed.
// Any Symmetries views in a row are turned in different ways.
type View uint32

// The bits of a view that turn the board.
const (
	flipsRows View = 1 << iota
	flipsCols
	transposes
	Symmetries = 8
)

// Sides counts those of a cell, which are numbered as solver.Cell.Neighbours lists them.
const Sides = 4

// Opposite returns the side across from one.
func Opposite(side int) int { return (side + Sides/2) % Sides }

// A Position is the moves made so far, and the questions that are left.
type Position struct {
	Made []int
	Open [][]int
}

// A Board is a position in one view. Its methods take cells and sides as the puzzle has them, and turn them.
type Board struct {
	Position
	shape      Shape
	view       View
	rows, cols int // of the puzzle
	planes     []float32
	regions    []int
}

// Draw returns a game's board in one view. Unless the game says otherwise, it is a single region.
func Draw(game Encoder, rows, cols int, position Position, view View) *Board {
	shape := game.Shape()
	b := &Board{
		Position: position,
		shape:    shape,
		view:     view,
		rows:     rows,
		cols:     cols,
		planes:   make([]float32, rows*cols*shape.Inputs()),
		regions:  make([]int, rows*cols),
	}
	for mask := shape.Planes; mask < len(b.planes); mask += shape.Inputs() {
		b.planes[mask] = 1
	}
	game.Draw(b)
	return b
}

// An Input is what a network reads. Its cells come row by row.
type Input = struct {
	Rows, Cols int
	Planes     []float32
	Regions    []int
}

// Input returns what has been drawn.
func (b *Board) Input() Input {
	in := Input{Rows: b.rows, Cols: b.cols, Planes: b.planes, Regions: b.regions}
	if b.Transposed() {
		in.Rows, in.Cols = b.cols, b.rows
	}
	return in
}

// Size returns the puzzle's rows and columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Transposed reports whether rows are shown as columns.
func (b *Board) Transposed() bool { return b.view&transposes != 0 }

func (b *Board) index(c solver.Cell) int {
	if b.view&flipsRows != 0 {
		c.Row = b.rows - 1 - c.Row
	}
	if b.view&flipsCols != 0 {
		c.Col = b.cols - 1 - c.Col
	}
	if b.Transposed() {
		return c.Col*b.rows + c.Row
	}
	return c.Row*b.cols + c.Col
}

// Side returns the side as which one is shown.
func (b *Board) Side(side int) int {
	vertical := side%2 == 0
	if vertical && b.view&flipsRows != 0 || !vertical && b.view&flipsCols != 0 {
		side = Opposite(side)
	}
	if b.Transposed() {
		return Sides - 1 - side
	}
	return side
}

// Names returns the number as which each of so many symbols is shown, for a game that treats them alike.
func (b *Board) Names(symbols int) []int {
	return rand.New(rand.NewPCG(uint64(b.view), 0)).Perm(symbols)
}

// Set gives a plane a value in a cell.
func (b *Board) Set(c solver.Cell, plane int, value float32) {
	b.planes[b.index(c)*b.shape.Inputs()+plane] = value
}

// Mark sets a plane to 1 in a cell.
func (b *Board) Mark(c solver.Cell, plane int) { b.Set(c, plane, 1) }

// SetRegion puts a cell into a region, whose number is less than the number of cells.
func (b *Board) SetRegion(c solver.Cell, region int) { b.regions[b.index(c)] = region }

// Output returns where a cell's class lies in the logits.
func (b *Board) Output(c solver.Cell, class int) int { return b.index(c)*b.shape.Classes + class }

// Across returns the outputs on both sides of an edge: the cell's among the Sides classes
// from near, and its neighbour's among those from far.
func (b *Board) Across(c solver.Cell, side, near, far int) []int {
	neighbour := c.Neighbours()[side]
	return []int{b.Output(c, near+b.Side(side)), b.Output(neighbour, far+b.Side(Opposite(side)))}
}

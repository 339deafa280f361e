package planes

import (
	"slices"
	"testing"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
)

// numbered draws each cell's number, counted from 1, and those of its neighbours on their sides.
type numbered struct{}

func (numbered) Shape() Shape                        { return Shape{Planes: Sides + 1, Classes: 1} }
func (numbered) Targets(*Board, []bool, *choice.Set) {}
func (numbered) Score(*Board, []float32) []float32   { return nil }

func (numbered) Draw(b *Board) {
	rows, cols := b.Size()
	number := func(c solver.Cell) float32 { return float32(c.Row*cols + c.Col + 1) }
	for _, c := range solver.Cells(rows, cols) {
		b.Set(c, Sides, number(c))
		for side, next := range c.Neighbours() {
			if next.In(rows, cols) {
				b.Set(c, b.Side(side), number(next))
			}
		}
	}
}

func TestEveryViewTurnsTheSidesWithTheCells(t *testing.T) {
	var seen [][]float32
	for view := range View(Symmetries) {
		in := Draw(numbered{}, 2, 3, Position{}, view).Input()
		at := func(c solver.Cell, plane int) float32 {
			if !c.In(in.Rows, in.Cols) {
				return 0
			}
			return in.Planes[(c.Row*in.Cols+c.Col)*numbered{}.Shape().Inputs()+plane]
		}
		for _, c := range solver.Cells(in.Rows, in.Cols) {
			for side, next := range c.Neighbours() {
				if at(c, side) != at(next, Sides) {
					t.Errorf("view %d: side %d of %v shows another cell", view, side, c)
				}
			}
			if at(c, Sides+1) != 1 {
				t.Errorf("view %d: %v is not in the mask", view, c)
			}
		}
		if slices.ContainsFunc(seen, func(other []float32) bool { return slices.Equal(other, in.Planes) }) {
			t.Errorf("view %d repeats another", view)
		}
		seen = append(seen, in.Planes)
	}
}

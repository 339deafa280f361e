package widgets

import (
	"slices"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
)

var patchesGame = game{
	correct: tool{
		help: "Click a cell to pick its shape or number. Or type the number, and S, W, T or A for square, wide, tall or any.",
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			if shape := k.among("swta"); shape != 0 {
				return chooseClue(s, choice{solver.At(slot.Cell), shape}), true
			}
			area := areaAt(slot.Cell)
			after, isDigit := typeNumber(s, area, k)
			return chooseClue(s, choice{area, after.Board.Value(area)}), isDigit
		},
		erase: func(s Scene, slot solver.Slot) Scene { return chooseClue(s, choice{slot, 0}) },
		offers: func(board solver.Board, slot solver.Slot) [][]choice {
			const commonAreas = 20
			return [][]choice{choices(board, solver.At(slot.Cell), 0, patches.Any), choices(board, areaAt(slot.Cell), 0, commonAreas)}
		},
		choose: chooseClue,
	},
	play: tool{
		help:  "Drag a rectangle, or click two of its corners; click a patch to remove it. By keyboard: Space at each corner.",
		tap:   removePatch,
		drag:  dragPatch,
		reach: cornerwise,
		erase: func(s Scene, slot solver.Slot) Scene { return removePatch(s, slot.Cell) },
		over:  func(sheet *marks.Sheet, trail []solver.Cell) { sheet.Tally(spanned(trail)) },
	},
}

func areaAt(cell solver.Cell) solver.Slot { return solver.Slot{Part: patches.Area, Cell: cell} }

// chooseClue keeps a clue whole: an area needs a shape, and goes when the shape does.
func chooseClue(s Scene, c choice) Scene {
	cell := c.slot.Cell
	switch s = s.with(c.slot, c.value); {
	case s.given(cell) != 0:
		return s
	case c.slot.Part == patches.Area && c.value != 0:
		return s.with(solver.At(cell), patches.Any)
	}
	return s.with(areaAt(cell), 0)
}

// spanned returns the rectangle that has a trail's ends in opposite corners.
func spanned(trail []solver.Cell) solver.Box {
	a, b := trail[0], last(trail)
	return solver.Box{Top: min(a.Row, b.Row), Left: min(a.Col, b.Col), Height: abs(a.Row-b.Row) + 1, Width: abs(a.Col-b.Col) + 1}
}

// dragPatch lays a patch, in place of those that it overlaps.
func dragPatch(s Scene, trail []solver.Cell) Scene {
	box := spanned(trail)
	for _, cell := range box.Cells() {
		s = removePatch(s, cell)
	}
	s.Fill.Boxes = append(s.Fill.Boxes, box)
	return s
}

func removePatch(s Scene, cell solver.Cell) Scene {
	s.Fill.Boxes = slices.DeleteFunc(slices.Clone(s.Fill.Boxes), func(box solver.Box) bool { return box.Contains(cell) })
	return s
}

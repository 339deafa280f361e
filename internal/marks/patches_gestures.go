package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
)

var patchesGestures = gesture.Set{
	Rules: "Cover the board with rectangles that do not overlap, each round exactly one clue. " +
		"A clue's number is its rectangle's count of cells, and its outline says square, wide, tall or any shape.",
	Correct: gesture.Tool{
		Help: "Click a cell to pick its shape or number. " +
			"Or type the number, and S, W, T or A for square, wide, tall or any.",
		Type:   typeClue,
		Erase:  eraseClue,
		Offers: offerClues,
		Choose: chooseClue,
	},
	Play: gesture.Tool{
		Help: "Drag a rectangle, or click two of its corners; click a patch to remove it. " +
			"By keyboard: Space at each corner.",
		Tap:    removePatch,
		Drag:   dragPatch,
		Clicks: gesture.OnEachEnd,
		Erase:  func(s gesture.State, slot solver.Slot) gesture.State { return removePatch(s, slot.Cell) },
	},
}

func typeClue(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	if shape := key.Among("swta"); shape != 0 {
		return chooseClue(s, gesture.Choice{Slot: solver.At(slot.Cell), Value: shape}), true
	}
	area := areaAt(slot.Cell)
	after, isDigit := gesture.TypeNumber(s, area, key)
	return chooseClue(s, gesture.Choice{Slot: area, Value: after.Board.Value(area)}), isDigit
}

func eraseClue(s gesture.State, slot solver.Slot) gesture.State {
	return chooseClue(s, gesture.Choice{Slot: slot})
}

func offerClues(board solver.Board, slot solver.Slot) [][]gesture.Choice {
	const largestOffered = 20 // three lines of the picker; a larger area is typed
	shapes := gesture.Choices(board, solver.At(slot.Cell), 0, patches.Any)
	areas := gesture.Choices(board, areaAt(slot.Cell), 0, largestOffered)
	return [][]gesture.Choice{shapes, areas}
}

func areaAt(cell solver.Cell) solver.Slot { return solver.Slot{Part: patches.Area, Cell: cell} }

// chooseClue keeps a clue whole: an area needs a shape, and goes when the shape does.
func chooseClue(s gesture.State, c gesture.Choice) gesture.State {
	cell := c.Slot.Cell
	s = s.With(c.Slot, c.Value)
	switch {
	case s.Given(cell) != 0:
		return s
	case c.Slot.Part == patches.Area && c.Value != 0:
		return s.With(solver.At(cell), patches.Any)
	}
	return s.With(areaAt(cell), 0)
}

// spanned returns the rectangle that has a trail's ends in opposite corners.
func spanned(trail []solver.Cell) solver.Box {
	a := trail[0]
	b := gesture.Last(trail)
	top := min(a.Row, b.Row)
	left := min(a.Col, b.Col)
	bottom := max(a.Row, b.Row)
	right := max(a.Col, b.Col)
	return solver.Box{Top: top, Left: left, Height: bottom - top + 1, Width: right - left + 1}
}

// dragPatch lays a patch, in place of those that it overlaps.
func dragPatch(s gesture.State, trail []solver.Cell) gesture.State {
	box := spanned(trail)
	for _, cell := range box.Cells() {
		s = removePatch(s, cell)
	}
	s.Fill.Boxes = append(s.Fill.Boxes, box)
	return s
}

func removePatch(s gesture.State, cell solver.Cell) gesture.State {
	covers := func(box solver.Box) bool { return box.Contains(cell) }
	s.Fill.Boxes = slices.DeleteFunc(slices.Clone(s.Fill.Boxes), covers)
	return s
}

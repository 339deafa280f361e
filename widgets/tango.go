package widgets

import "puzzle-arena/solver"

// The keys of the symbols and the signs, in the order of their values.
const (
	symbolKeys = "sm"
	signKeys   = "=x"
)

var tangoGame = game{
	correct: tool{
		help: "Click a cell to change its symbol, and a line to change its sign. By keyboard: S, M and Delete, and Shift with an arrow for a sign.",
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			value := k.among(signKeys)
			if slot.Part == solver.Content {
				value = k.among(symbolKeys)
			}
			return s.with(slot, value), value != 0
		},
		erase: emptySlot,
	},
	play: tool{
		help:    "Click once for a sun and twice for a moon. By keyboard: the arrows, then Space, S, M or Delete.",
		tap:     func(s Scene, cell solver.Cell) Scene { return putSymbol(s, cell, (s.Fill.Marks[cell]+1)%3) },
		tapBack: func(s Scene, cell solver.Cell) Scene { return putSymbol(s, cell, (s.Fill.Marks[cell]+2)%3) },
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			symbol := k.among(symbolKeys)
			return putSymbol(s, slot.Cell, symbol), symbol != 0
		},
		erase: eraseMark,
	},
}

func putSymbol(s Scene, cell solver.Cell, symbol int) Scene {
	if s.given(cell) != 0 {
		return s
	}
	return s.withMark(cell, symbol)
}

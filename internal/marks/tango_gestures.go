package marks

import (
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
)

// The keys of the symbols and the signs, in the order of their values.
const (
	symbolKeys = "sm"
	signKeys   = "=x"
)

var tangoGestures = gesture.Set{
	Rules: "Fill each cell with a sun or a moon. Every row and column has as many suns as moons, " +
		"and never three alike in a line. Cells with = between them are alike, and cells with × differ.",
	Correct: gesture.Tool{
		Help: "Click a cell to change its symbol, and a line to change its sign. " +
			"By keyboard: S, M and Delete, and Shift with an arrow for a sign.",
		Type:  typeSymbolOrSign,
		Erase: gesture.EmptySlot,
	},
	Play: gesture.Tool{
		Help:         "Click once for a sun and twice for a moon. By keyboard: the arrows, then Space, S, M or Delete.",
		Tap:          nextSymbol,
		TapSecondary: previousSymbol,
		Type:         typeSymbol,
		Erase:        gesture.EraseMark,
	},
}

func typeSymbolOrSign(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	value := key.Among(signKeys)
	if slot.Part == solver.Content {
		value = key.Among(symbolKeys)
	}
	return s.With(slot, value), value != 0
}

func typeSymbol(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	symbol := key.Among(symbolKeys)
	return putSymbol(s, slot.Cell, symbol), symbol != 0
}

// symbolCycle counts what clicks lead through: nothing, a sun, a moon.
const symbolCycle = 3

func nextSymbol(s gesture.State, cell solver.Cell) gesture.State {
	return putSymbol(s, cell, (s.Fill.Marks[cell]+1)%symbolCycle)
}

func previousSymbol(s gesture.State, cell solver.Cell) gesture.State {
	return putSymbol(s, cell, (s.Fill.Marks[cell]+symbolCycle-1)%symbolCycle)
}

func putSymbol(s gesture.State, cell solver.Cell, symbol int) gesture.State {
	if s.Given(cell) != 0 {
		return s
	}
	return s.WithMark(cell, symbol)
}

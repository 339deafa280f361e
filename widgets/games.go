package widgets

import (
	"image/color"
	"strings"
	"unicode"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

var games = map[solver.Kind]game{
	queens.Kind:     queensGame,
	tango.Kind:      tangoGame,
	zip.Kind:        zipGame,
	patches.Kind:    patchesGame,
	wend.Kind:       wendGame,
	sudoku.MiniKind: sudokuGame,
	sudoku.Kind:     sudokuGame,
	chess.Kind:      chessGame,
	checkers.Kind:   checkersGame,
}

// A game is one game's widget: what gestures mean in each mode, and what stands under the board.
type game struct {
	correct, play tool
	// asides are the parts that have no place on the board, and captions shows them. Both may be nil.
	asides   []solver.Part
	captions func(Scene, Mode) []caption
}

func (g game) tool(mode Mode) tool { return [...]tool{Correct: g.correct, Play: g.play}[mode] }

// A caption is the text of a chip under the board.
type caption struct {
	text  string
	slot  solver.Slot // what a click on it corrects
	faint bool        // off, or still to be found
	hue   color.Color // may be nil
}

// A tool turns gestures into the scenes that they lead to. Only help is required.
type tool struct {
	help string

	// tap and tapBack are the left and right buttons on a cell, in Play mode.
	tap, tapBack func(Scene, solver.Cell) Scene
	// drag is given the cells that the pointer has passed, and the scene from before the first.
	drag  func(Scene, []solver.Cell) Scene
	reach reach
	// typed reports false for a key that means nothing.
	typed  func(Scene, solver.Slot, key) (Scene, bool)
	erase  func(Scene, solver.Slot) Scene
	keypad func(solver.Board) string
	// advances moves the cursor on after each letter.
	advances bool
	// head returns the cell that arrow keys drag from, in place of moving the cursor.
	head func(Scene) solver.Cell
	// spell returns a trail lengthened by a typed letter, or nil.
	spell func(Scene, []solver.Cell, rune) []solver.Cell

	// offers lists what a slot can be corrected to, in groups. Without it they are all its values.
	offers func(solver.Board, solver.Slot) [][]choice
	// choose makes a correction that may touch more than its own slot.
	choose func(Scene, choice) Scene

	// under and over draw aids below the figures and on top of them.
	under func(sheet *marks.Sheet, scene Scene, cursor solver.Cell)
	over  func(sheet *marks.Sheet, trail []solver.Cell)
}

// A key is a typed character.
type key struct {
	rune    rune
	follows bool // it comes straight after a digit in the same place
	noting  bool
}

func (k key) digit() (int, bool) { return int(k.rune - '0'), k.rune >= '0' && k.rune <= '9' }

// among returns the key's place in some lower-case characters, counted from 1 as values are; 0 if it has none.
func (k key) among(characters string) int {
	return strings.IndexRune(characters, unicode.ToLower(k.rune)) + 1
}

// typeNumber puts a digit in a slot, after those just typed there if the number then fits.
func typeNumber(s Scene, slot solver.Slot, k key) (Scene, bool) {
	number, isDigit := k.digit()
	if !isDigit {
		return s, false
	}
	if longer := 10*s.Board.Value(slot) + number; k.follows && longer < s.Board.Values(slot) {
		number = longer
	}
	return s.with(slot, number), true
}

func emptySlot(s Scene, slot solver.Slot) Scene { return s.with(slot, 0) }

func eraseMark(s Scene, slot solver.Slot) Scene { return s.withMark(slot.Cell, 0) }

// Package gesture says what clicks, drags and keys do to a board, as pure functions from
// one state to the next. It knows no game and no window: a game fills in a Set, and a widget calls it.
package gesture

import (
	"image/color"
	"strings"
	"unicode"

	"puzzle-arena/solver"
)

// A Set is all the gestures of one game.
type Set struct {
	// Correct changes the givens, and Play a player's entries.
	Correct, Play Tool
	// OffBoard lists the parts that have no place on the board. Captions shows them.
	OffBoard []solver.Part
	// Captions lists the chips under the board. It may be nil.
	Captions func(s State, correcting bool) []Caption

	// Rules tells a newcomer the game in a few sentences.
	Rules string
	// Aids save a player some bookkeeping.
	Aids Aids
}

// Aids do what follows at once from the rules. A game leaves out those that it has no use for.
type Aids struct {
	// Crosses lists the empty cells that the entries rule out.
	Crosses func(State) []solver.Cell
	// FillNotes notes in each empty cell all that could still go there.
	FillNotes func(State) State
	// ClearNotes drops the notes that the entry in a cell rules out.
	ClearNotes func(State, solver.Cell) State
	// Left returns how many more times a character of the keypad has to be entered.
	Left func(State, Key) int
}

// A Tool turns gestures into the states that they lead to. Only Help is required: a tool without it does nothing.
type Tool struct {
	Help string

	// Tap and TapSecondary are the left and right buttons on a cell, in play.
	Tap, TapSecondary func(State, solver.Cell) State
	// Drag is given the cells that the pointer has passed, and the state from before the first.
	Drag   func(s State, trail []solver.Cell) State
	Clicks Clicks
	// Head returns the cell that arrow keys drag from, in place of moving the cursor.
	Head func(State) solver.Cell

	// Type reports false for a key that means nothing.
	Type  func(State, solver.Slot, Key) (State, bool)
	Erase func(State, solver.Slot) State
	// Keypad returns the characters that the board cannot be worked without.
	Keypad func(solver.Board) string
	// Advances moves the cursor on after each character.
	Advances bool
	// Spell returns a trail lengthened by a typed letter, or nil.
	Spell func(s State, trail []solver.Cell, letter rune) []solver.Cell

	// Offers lists what a slot can be corrected to, in groups. Without it they are all its values.
	Offers func(solver.Board, solver.Slot) [][]Choice
	// Choose makes a correction that may touch more than its own slot.
	Choose func(State, Choice) State
}

// Clicks says how a drag can be made without holding a button.
type Clicks int

// The ways to drag by clicks.
const (
	DragOnly   Clicks = iota
	OnEachEnd         // a click on each end
	OnEachCell        // a click on each cell, and a second on the last
)

// A Key is a typed character.
type Key struct {
	Rune       rune
	AfterDigit bool // it comes straight after a digit in the same place
	Noting     bool // digits are pencil marks
}

// Digit returns the key's value, if it is a digit.
func (k Key) Digit() (int, bool) { return int(k.Rune - '0'), k.Rune >= '0' && k.Rune <= '9' }

// Among returns the key's place in some lower-case characters, counted from 1 as values are; 0 if it has none.
func (k Key) Among(characters string) int {
	return strings.IndexRune(characters, unicode.ToLower(k.Rune)) + 1
}

// A Choice is one correction that can be made.
type Choice struct {
	Slot  solver.Slot
	Value int
}

// Choices lists a slot's values from one up to another, as far as it has them.
func Choices(board solver.Board, slot solver.Slot, from, to int) []Choice {
	var list []Choice
	for value := from; value <= to && value < board.Values(slot); value++ {
		list = append(list, Choice{Slot: slot, Value: value})
	}
	return list
}

// A Caption is the text of a chip under the board.
type Caption struct {
	Text  string
	Slot  solver.Slot // what a click on it corrects
	Faint bool        // off, or still to be found
	Fixed bool        // it cannot be changed as the board stands, and its text says why
	Hue   color.Color // may be nil
}

// CaptionOf returns the caption that names what a part of the board holds.
func CaptionOf(board solver.Board, part solver.Part) Caption {
	slot := solver.Slot{Part: part}
	return Caption{Text: board.Label(slot, board.Value(slot)), Slot: slot}
}

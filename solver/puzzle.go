// Package solver holds the contract that a game keeps, and the methods that
// work on any game that keeps it. The games are in the folders below it.
package solver

import (
	"context"
	"encoding/json"
	"math/rand/v2"
)

// A Kind names a game, as the "kind" field of a puzzle's JSON does.
type Kind string

// A Board is an arrangement of givens, as read or typed: it may break the
// rules. It is a value; With returns a new one.
type Board interface {
	// MarshalJSON writes the form of docs/formats.md, "kind" included.
	json.Marshaler
	Kind() Kind
	Size() (rows, cols int)

	// Slots lists every readable part. The list depends on kind and size alone.
	Slots() []Slot
	// Values returns how many values a slot can take; 0 if the board has no such slot.
	Values(Slot) int
	Value(Slot) int
	// With returns the board with one slot changed. An unknown slot or value changes nothing.
	With(Slot, int) Board
	// Label names a value for people: "7", "moon", "wall", "empty".
	Label(Slot, int) string

	// Check returns a *Clash if the givens break a rule on their face, with no search.
	Check() error
}

// A Puzzle is the board of a grid game. Its With returns a Puzzle too.
type Puzzle interface {
	Board

	// Solve is the game's exact solver. It stops at the second solution, or
	// with the context's error and what it has found. A board that fails
	// Check has no solution.
	Solve(context.Context) (Solutions, error)
	// Verify returns nil if the fill is a whole, right answer. It shares no logic with Solve.
	Verify(Fill) error

	// Answer writes a whole answer as JSON, and ParseAnswer reads it back.
	Answer(Fill) json.RawMessage
	ParseAnswer(json.RawMessage) (Fill, error)
	// Entries writes a player's progress as JSON, and ParseEntries reads it back.
	Entries(Fill) json.RawMessage
	ParseEntries(json.RawMessage) (Fill, error)
	// Draw lays the board out for a terminal, with as much as the fill holds.
	Draw(Fill) string
}

// Solutions is what an exact solver found.
type Solutions struct {
	Fills  []Fill // best first; one if the solution is unique, none if there is none
	States int    // moves tried
	Note   string // what a player should be told about the search, if anything
}

// A Clash is a broken rule, in plain words, with the cells that break it.
type Clash struct {
	Reason string
	Cells  []Cell
}

func (c *Clash) Error() string { return c.Reason }

// A Level grades a puzzle by the hardest deduction that it needs.
type Level string

// The levels, easiest first.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert" // Sudoku alone has deductions of this level
)

// An Order says what to generate. A zero field leaves the choice to the
// generator, which follows the mix of the daily puzzles.
type Order struct {
	Size  int
	Level Level
}

// A Game makes the puzzles of one kind.
type Game struct {
	Kind   Kind
	Name   string  // "Mini Sudoku"
	Sizes  []int   // the sides that Generate offers
	Levels []Level // the levels that Generate offers, easiest first

	// Blank returns a board without givens, or an error if the game has no such size.
	Blank func(rows, cols int) (Puzzle, error)
	// Parse reads a puzzle's JSON. It checks the form, and leaves the rules to Check.
	Parse func(data []byte) (Puzzle, error)
	// Generate returns a puzzle with exactly one solution, and that solution.
	// The same random stream gives the same puzzle.
	Generate func(context.Context, *rand.Rand, Order) (Puzzle, Fill, error)
}

package solver

import (
	"context"
	"errors"
	"slices"
)

// A Hint is one step of reasoning, told in three parts: where to look, why, and the move.
type Hint struct {
	Rule  string // the deduction's name, such as "hidden single", or Contradiction
	Level Level
	Where string // "Look at row 3."
	Look  []Cell // the cells that Where names

	Reason string // one plain sentence
	Cells  []Cell // the cells that Reason speaks of

	Move  string // "Put a 5 in row 3, column 2."
	After Fill   // the player's entries once the move is made

	// Lead holds the deductions that had to rule options out before this one applied.
	Lead []Hint
	// Chain holds, for a contradiction, what would follow from the supposition, up to the dead end.
	Chain []Hint
	// Mistake is set when the hint points at a wrong entry, and Move takes it back.
	Mistake bool
}

// The Rules of hints that are not named deductions.
const (
	Contradiction = "contradiction" // no named deduction was enough
	Choice        = "choice"        // the puzzle has several solutions, and the move follows one
	WrongEntry    = "wrong entry"
)

// The errors of a Coach that has no hint to give.
var (
	ErrSolved     = errors.New("the puzzle is already solved")
	ErrNoSolution = errors.New("the puzzle has no solution")
)

// Levels lists the levels, easiest first.
var Levels = []Level{Easy, Medium, Hard}

// Harder reports whether l is above another level.
func (l Level) Harder(other Level) bool { return slices.Index(Levels, l) > slices.Index(Levels, other) }

// Steps returns the hint's lead, and then the hint itself.
func (h Hint) Steps() []Hint { return append(slices.Clone(h.Lead), h) }

// A Coach is a puzzle that can explain itself.
type Coach interface {
	Puzzle
	// Hint points at the first wrong entry, or else gives the easiest next step.
	Hint(ctx context.Context, entries Fill) (Hint, error)
	// Clashes lists the rules that the entries break on their face, without
	// looking at the solution.
	Clashes(entries Fill) []Clash
}

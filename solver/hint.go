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
	// Lesson teaches the rule in a sentence or two, without a word of this board.
	Lesson string

	Where string // "Look at row 3."
	Look  []Cell // the cells that Where names

	Reason string // one plain sentence
	Cells  []Cell // the cells that Reason speaks of

	Move  string // the conclusion: "Put a 5 in row 3, column 2.", "Rule out 5 in row 3, column 2."
	After Fill   // the player's entries once the move is made

	// Diagram is the step as a picture.
	Diagram Diagram
	// Numbered is set if a sentence counts rows or columns, which should then be numbered on the board.
	Numbered bool
	// Pieces gives the move away a little at a time, as Wend does a word's letters. Each is the hint with
	// another Move and Effect, and only the last has the new After. It is empty for a move of one piece.
	Pieces []Hint
	// Proved goes into the next Request. A step of Lead has what is proved up to it, for a
	// player who stops there; those of Chain and Pieces have none.
	// A hint that points at a wrong entry hands on the request's own.
	Proved Proof

	// Lead holds the deductions that had to rule options out before this one applied.
	Lead []Hint
	// Chain holds, for a contradiction, what would follow from the supposition, up to the dead end.
	Chain []Hint
	// Mistake is set when the hint points at a wrong entry, and Move takes it back.
	Mistake bool
	// Mistakes counts the wrong entries. The hint points at the plainest.
	Mistakes int
}

// The Rules of hints that are not named deductions.
const (
	Contradiction = "contradiction" // no named deduction was enough
	Choice        = "choice"        // the puzzle has several solutions, and the move follows one
	WrongEntry    = "wrong entry"
	ProvedEarlier = "proved earlier" // the player has come to what an earlier hint proved
)

// The errors of a Coach that has no hint to give.
var (
	ErrSolved     = errors.New("the puzzle is already solved")
	ErrNoSolution = errors.New("the puzzle has no solution")
	ErrNoStep     = errors.New("the technique finds nothing here")
)

// Levels lists the levels that every game has, easiest first. A Game's own Levels may go on to Expert.
var Levels = []Level{Easy, Medium, Hard}

// Harder reports whether l is above another level.
func (l Level) Harder(other Level) bool { return l.rank() > other.rank() }

func (l Level) rank() int { return slices.Index([]Level{Easy, Medium, Hard, Expert}, l) }

// Steps returns the hint's lead, and then the hint itself.
func (h Hint) Steps() []Hint { return append(slices.Clone(h.Lead), h) }

// A Coach is a puzzle that can explain itself.
type Coach interface {
	Puzzle
	// Hint points at the plainest wrong entry, or else gives the easiest next step.
	Hint(ctx context.Context, entries Fill) (Hint, error)
	// Clashes lists the rules that the entries break on their face, without
	// looking at the solution.
	Clashes(entries Fill) []Clash
}

package solver

import "context"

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
	// Mistake is set when the hint points at a wrong entry, and Move takes it back.
	Mistake bool
}

// Contradiction is the Rule of a hint for which no named deduction was enough.
const Contradiction = "contradiction"

// A Coach is a puzzle that can explain itself.
type Coach interface {
	Puzzle
	// Hint points at the first wrong entry, or else gives the easiest next step.
	Hint(ctx context.Context, entries Fill) (Hint, error)
	// Clashes lists the rules that the entries break on their face, without
	// looking at the solution.
	Clashes(entries Fill) []Clash
}

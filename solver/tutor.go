package solver

import "context"

// A Tutor is a Coach that can go on from what its earlier hints proved. Every grid game's puzzle is one.
type Tutor interface {
	Coach
	// Advise is Hint with more to go on. Hint is Advise with the entries alone.
	Advise(ctx context.Context, request Request) (Hint, error)
	// Techniques lists the game's named deductions, easiest first.
	Techniques() []Technique
}

// Waypoints is a Tutor whose answer is a path through numbers. It heeds a Request's ToNumber.
type Waypoints interface {
	// NextNumber returns the number that the entries' path must reach next, and false if it has met them all.
	NextNumber(entries Fill) (int, bool)
}

// A Request asks a Tutor for a hint.
type Request struct {
	Entries Fill
	// Proved is that of the last step that the player saw to its end, so that no step is told twice.
	// It stays good while the player adds entries or takes them back.
	Proved Proof
	// Colour, if set, names the colour that the player sees at a cell: "pink". Sentences then speak of "the
	// pink region" of Queens, or "the pink 6" of Patches. It returns "" where no name tells that one apart.
	Colour func(Cell) string
	// ToNumber makes a Zip hint go on until the path reaches its next number. The earlier moves are in its Lead.
	ToNumber bool
	// Only, if set, asks for one step by the technique of this name, though an easier one may apply
	// and though it may lead to no move. The error is ErrNoStep if the technique finds nothing.
	Only string
}

// A Proof is what hints have proved of a puzzle, beyond the entries. The zero Proof is nothing.
type Proof struct {
	// Known is what stays drawn once the hint's move is made.
	Known Layer
	// Taken and Dropped are the tutor's own record. It ignores any part that the solution does not bear out.
	Taken, Dropped []int
}

// A Technique is a named deduction.
type Technique struct {
	Name   string // a hint's Rule
	Level  Level
	Lesson string // one sentence that teaches it
}

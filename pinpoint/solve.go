package pinpoint

import (
	"context"
	"errors"
)

// A Guess is a word that may link the clues.
type Guess struct {
	Word string `json:"word"`
	// Reasons has an entry for each clue, in their order: "poker face", "Mars is a planet".
	Reasons []string `json:"reasons"`
	// Confidence estimates the chance that the guess is right.
	Confidence float64 `json:"confidence"`
	// Sure marks a confidence at which at least nine guesses in ten are right.
	Sure bool `json:"sure"`
	// Unlinked lists the clues, counted from 0, that have at best a likeness to the word.
	Unlinked []int `json:"unlinked,omitempty"`
}

// An Answer is what the guesser makes of a puzzle.
type Answer struct {
	Guesses []Guess  // best first
	Unknown []string // clues that the tables do not know, and that were left out
}

// ErrUnknownClues is what [Solve] wraps when it knows none of the clues.
var ErrUnknownClues = errors.New("no clue is a known word")

// Solve guesses the link, leaving out the words that are known to be wrong. It
// is safe for concurrent use, and the first call loads the tables.
func Solve(ctx context.Context, puzzle Puzzle, wrong ...string) (Answer, error) {
	return Answer{}, errors.New("the Pinpoint tables are not built yet")
}

func isPhrase([]string) bool { return false }

package pinpoint

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/guess"
)

const mostGuesses = 10

// A Guess is a word that may link the clues.
type Guess struct {
	Word string `json:"word"`
	// Reasons has an entry for each clue, in their order: "poker face", "Mars is a planet".
	Reasons []string `json:"reasons"`
	// Confidence estimates the chance that the guess is right.
	Confidence float64 `json:"confidence"`
	// Sure marks a confidence at which at least nine guesses in ten are right.
	Sure bool `json:"sure"`
	// Unlinked lists the clues, counted from 0, that are at best similar to the word.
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
	g, err := embedded()
	if err != nil {
		return Answer{}, err
	}
	return g.Solve(ctx, puzzle, wrong...)
}

// Solve is the package's [Solve], from the guesser's own tables.
func (g *Guesser) Solve(ctx context.Context, puzzle Puzzle, wrong ...string) (Answer, error) {
	if err := checkCount(len(puzzle.Clues)); err != nil {
		return Answer{}, err
	}
	var answer Answer
	var known []*guess.Clue
	for _, text := range puzzle.Clues {
		clue, err := g.read(text)
		if err := errors.Join(err, ctx.Err()); err != nil {
			return Answer{}, err
		}
		if clue.Known() {
			known = append(known, clue)
		} else {
			answer.Unknown = append(answer.Unknown, text)
		}
	}
	if len(known) == 0 {
		unknown := strings.Join(answer.Unknown, ", ")
		return answer, fmt.Errorf("%w: %s; check the spelling, or add a clue", ErrUnknownClues, unknown)
	}

	shortlist, err := guess.NewShortlist(g.tables, known, wrong)
	if err != nil {
		return Answer{}, err
	}
	choices := shortlist.Rank(g.ranker.Model)
	for _, choice := range choices[:min(len(choices), mostGuesses)] {
		confidence := g.ranker.Calibration.Chance(choice.Share)
		next := Guess{
			Word:       choice.Word,
			Confidence: math.Round(1000*confidence) / 1000,
			Sure:       confidence >= guess.Sure,
		}
		next.explain(puzzle.Clues, answer.Unknown, shortlist.Reasons(g.ranker.Model, choice))
		answer.Guesses = append(answer.Guesses, next)
	}
	return answer, nil
}

// explain gives every clue a reason, from those of the known clues.
func (g *Guess) explain(clues, unknown []string, reasons []guess.Reason) {
	for i, clue := range clues {
		reason := guess.Reason{Text: clue + " is not a known word"}
		if !slices.Contains(unknown, clue) {
			reason, reasons = reasons[0], reasons[1:]
		}
		g.Reasons = append(g.Reasons, reason.Text)
		if !reason.Linked {
			g.Unlinked = append(g.Unlinked, i)
		}
	}
}

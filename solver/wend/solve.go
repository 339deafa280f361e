package wend

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/poll"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

var errTooRepetitive = errors.New("the board's letters spell words in too many ways to search")

// Solve splits the board into common words, or, if they cannot do it, into words of the full list.
// It returns up to 50 splits, those with the fewest and commonest words first. The note says
// how many there are, if several, and whether the full list was needed.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	found, err := p.search(ctx)
	solutions := solver.Solutions{States: found.states, Note: found.note()}
	for _, s := range found.best {
		solutions.Fills = append(solutions.Fills, p.fill(s.words()))
	}
	return solutions, err
}

type findings struct {
	outcome
	traces  []trace // the words that were tried last
	counted bool    // whether count is exact
	states  int
}

func (p *Puzzle) search(ctx context.Context) (found findings, err error) {
	if p.Check() != nil {
		return found, ctx.Err()
	}
	counter := poll.New(ctx)
	for _, limit := range []lexicon.Rank{common, full} {
		traces := p.traces(&counter, limit)
		if len(traces) == maxTraces {
			return found, errTooRepetitive
		}
		found.traces = p.usable(traces, limit)
		found.outcome, found.counted = p.split(&counter, found.traces)
		found.states = counter.Moves
		if found.count > 0 || counter.Err != nil {
			break
		}
	}
	return found, counter.Err
}

func (f findings) note() string {
	if f.count == 0 {
		return ""
	}
	var sentences []string
	rare := 0
	for _, t := range f.best[0].words() {
		if !t.entry.Within(common) {
			rare++
		}
	}
	vocabulary := "common words"
	if rare > 0 {
		// The note stands where spoilers are held back too, so it does not name the words.
		taken := say.Count(rare, "rare or capitalised word")
		sentences = append(sentences, "Common words were not enough: the answer takes "+taken+" from the full list.")
		vocabulary = "words"
	}
	if f.count > 1 {
		ways := fmt.Sprintf("%d ways;", f.count)
		if !f.counted {
			ways = fmt.Sprintf("at least %d ways; of those found,", f.count)
		}
		const ranking = "the one with the fewest and commonest words comes first."
		sentences = append(sentences, fmt.Sprintf("The letters split into %s in %s %s", vocabulary, ways, ranking))
	}
	return strings.Join(sentences, " ")
}

func (p *Puzzle) fill(words []*trace) solver.Fill {
	var fill solver.Fill
	for _, t := range words {
		fill.Paths = append(fill.Paths, p.pathOf(t))
	}
	return fill
}

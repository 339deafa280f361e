// Package inputtest lists what people paste and open, with the right outcome of
// each, so that files, standard input and the clipboard are held to one table.
package inputtest

import (
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
)

// A Case is one input, and an outcome for each puzzle in it.
type Case struct {
	Name string
	Data string
	Want []Outcome
}

// An Outcome is what a report must hold. An empty field is not checked.
type Outcome struct {
	Status  games.Status // "" is any but invalid
	Puzzle  string       // part of the puzzle's JSON
	Entries string       // part of the entries' JSON
	Says    string       // part of the error or of a note, in any case
}

// All returns every case.
func All(t *testing.T) []Case {
	return slices.Concat(sudokus(), jsons(), chess(), checkers(), pinpoints(), strays(), variants(), pictures(t))
}

// Options keep the cases quick, since they are about reading.
var Options = pipeline.Options{Solving: games.Options{Method: games.Exact, Budget: 500}}

// Check compares the reports on a case's input with its outcomes.
func (c Case) Check(t *testing.T, reports []pipeline.Report) {
	t.Helper()
	if len(reports) != len(c.Want) {
		t.Errorf("%s: %d results, want %d", c.Name, len(reports), len(c.Want))
		return
	}
	for i, want := range c.Want {
		got := reports[i]
		said := strings.Join(append(got.Notes, got.Error), " ")
		rightStatus := got.Status == want.Status || want.Status == "" && got.Status != games.Invalid
		if !rightStatus || !strings.Contains(strings.ToLower(said), strings.ToLower(want.Says)) ||
			!strings.Contains(string(got.Puzzle), want.Puzzle) || !strings.Contains(string(got.Entries), want.Entries) {
			t.Errorf("%s, result %d: %s, %s, entries %s, %q\nwant %+v",
				c.Name, i+1, got.Status, got.Puzzle, got.Entries, said, want)
		}
	}
}

func reads(name, data string, want ...Outcome) Case { return Case{name, data, want} }

func refuses(name, data, cause string) Case { return reads(name, data, refusal(cause)) }

func refusal(cause string) Outcome { return Outcome{Status: games.Invalid, Says: cause} }

func (o Outcome) saying(words string) Outcome {
	o.Says = words
	return o
}

package hintexamples

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var update = flag.Bool("update", false, "search generated puzzles for the examples, and write examples.jsonl")

// How many puzzles of each game are searched for a technique's own hints, and then for any place where it applies.
const (
	puzzlesWalked = 250
	puzzlesTried  = 1000
)

// updateFixtures finds the examples anew, and saves them.
func updateFixtures(t *testing.T) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, game := range gridGames {
		for _, f := range search(t, game) {
			if err := encoder.Encode(f); err != nil {
				t.Fatal(err)
			}
		}
	}
	fixtures = text.Bytes()
	if err := os.WriteFile("examples.jsonl", fixtures, 0o644); err != nil {
		t.Fatal(err)
	}
}

// A finder keeps the first position found for each rule.
type finder struct {
	*testing.T
	game  solver.Game
	found map[string]fixture
}

func search(t *testing.T, game solver.Game) []fixture {
	f := finder{T: t, game: game, found: make(map[string]fixture)}
	techniques := f.puzzle(0).Techniques()
	isMissing := func(technique solver.Technique) bool { return !f.has(technique.Name) }
	for seed := 0; seed < puzzlesTried && slices.ContainsFunc(techniques, isMissing); seed++ {
		if seed == puzzlesWalked && game.Kind == sudoku.MiniKind {
			break
		}
		f.walk(f.puzzle(seed), seed >= puzzlesWalked)
	}

	var list []fixture
	for _, technique := range append(techniques, solver.Technique{Name: solver.Contradiction}) {
		if f.has(technique.Name) {
			list = append(list, f.found[technique.Name])
		}
	}
	return list
}

// puzzle gives one of any level for an even seed, and one of the hardest for an odd seed.
func (f finder) puzzle(seed int) solver.Tutor {
	var order solver.Order
	if seed%2 == 1 {
		order.Level = f.game.Levels[len(f.game.Levels)-1]
	}
	puzzle, _, err := f.game.Generate(f.Context(), rand.New(rand.NewPCG(uint64(seed), 0)), order)
	if err != nil {
		f.Fatal(err)
	}
	return puzzle.(solver.Tutor)
}

func (f finder) has(rule string) bool {
	_, ok := f.found[rule]
	return ok
}

// walk goes through a puzzle's hints. It keeps their steps, and with force, any step by a missing technique.
func (f finder) walk(puzzle solver.Tutor, force bool) {
	hints, err := solver.Walk(f.Context(), puzzle, solver.Fill{})
	if err != nil {
		f.Fatal(err)
	}
	text, err := puzzle.MarshalJSON()
	if err != nil {
		f.Fatal(err)
	}
	var last solver.Hint
	for _, hint := range hints {
		position := fixture{Kind: f.game.Kind, Puzzle: text, Entries: puzzle.Entries(last.After)}
		position.Taken = last.Proved.Taken
		position.Dropped = last.Proved.Dropped
		for _, step := range hint.Steps() {
			position.Rule = step.Rule
			f.keep(position)
		}
		if force {
			position.Forced = true
			for _, technique := range puzzle.Techniques() {
				position.Rule = technique.Name
				f.keep(position)
			}
		}
		last = hint
	}
}

func (f finder) keep(position fixture) {
	if f.has(position.Rule) {
		return
	}
	if _, err := position.example(f.Context(), f.game); err == nil {
		f.found[position.Rule] = position
	}
}

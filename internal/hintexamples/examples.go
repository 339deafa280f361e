// Package hintexamples has an example of every technique of every grid game, for tests and tools that draw hints.
package hintexamples

import (
	"bytes"
	"context"
	_ "embed" // for examples.jsonl
	"encoding/json"
	"fmt"
	"slices"

	"puzzle-arena/solver"
)

// fixtures holds positions of generated puzzles. To find them anew: go test ./internal/hintexamples -update
//
//go:embed examples.jsonl
var fixtures []byte

// A fixture is a position in which a technique applies.
type fixture struct {
	Kind    solver.Kind     `json:"kind"`
	Rule    string          `json:"rule"`
	Puzzle  json.RawMessage `json:"puzzle"`
	Entries json.RawMessage `json:"entries"`
	// Forced is set where easier techniques came first in every puzzle tried, so that this one must be asked for.
	Forced bool `json:"forced,omitempty"`
	// Taken and Dropped are what earlier hints had proved.
	Taken   []int `json:"taken,omitempty"`
	Dropped []int `json:"dropped,omitempty"`
}

// An Example is one step by a technique. The board on which to draw it is Puzzle with Step.Diagram.Entries.
type Example struct {
	Puzzle solver.Tutor
	Step   solver.Hint
}

// Of returns an example of each of a game's techniques, easiest first, and then one of a
// contradiction if one was met. Mini Sudoku shares Sudoku's techniques, and has examples of the commoner ones.
func Of(ctx context.Context, game solver.Game) ([]Example, error) {
	var examples []Example
	for line := range bytes.Lines(fixtures) {
		var f fixture
		if err := json.Unmarshal(line, &f); err != nil {
			return nil, err
		}
		if f.Kind != game.Kind {
			continue
		}
		example, err := f.example(ctx, game)
		if err != nil {
			return nil, fmt.Errorf("the example of %s in %s: %w", f.Rule, game.Name, err)
		}
		examples = append(examples, example)
	}
	return examples, nil
}

func (f fixture) example(ctx context.Context, game solver.Game) (Example, error) {
	puzzle, err := game.Parse(f.Puzzle)
	if err != nil {
		return Example{}, err
	}
	entries, err := puzzle.ParseEntries(f.Entries)
	if err != nil {
		return Example{}, err
	}
	request := solver.Request{Entries: entries, Proved: solver.Proof{Taken: f.Taken, Dropped: f.Dropped}}
	if f.Forced {
		request.Only = f.Rule
	}
	tutor := puzzle.(solver.Tutor)
	hint, err := tutor.Advise(ctx, request)
	if err != nil {
		return Example{}, err
	}
	steps := hint.Steps()
	i := slices.IndexFunc(steps, func(step solver.Hint) bool { return step.Rule == f.Rule })
	if i < 0 {
		return Example{}, solver.ErrNoStep
	}
	return Example{Puzzle: tutor, Step: steps[i]}, nil
}

// Package crossval fits the ranker on puzzles with known answers, and measures it
// on those that it has not seen.
package crossval

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/internal/words/source"
)

// An Example is a puzzle with the answers that count as right.
type Example struct {
	Puzzle struct {
		Clues []string `json:"clues"`
	} `json:"puzzle"`
	Accept []string `json:"accept"`
	Type   string   `json:"type"` // only sorts the report
}

// ReadExamples reads files of JSON Lines, and passes over a path that is empty.
func ReadExamples(ctx context.Context, paths ...string) ([]Example, error) {
	var all []Example
	for _, path := range paths {
		if path == "" {
			continue
		}
		examples, err := readFile(ctx, path)
		if err != nil {
			return nil, err
		}
		all = append(all, examples...)
	}
	if len(all) < folds {
		files := strings.TrimSpace(strings.Join(paths, " "))
		return nil, fmt.Errorf("%s: %d puzzles, and cross-validation needs %d or more", files, len(all), folds)
	}
	return all, nil
}

func readFile(ctx context.Context, path string) ([]Example, error) {
	var examples []Example
	folder := source.NewFolder(filepath.Dir(path))
	folder.Lines(ctx, filepath.Base(path), func(line string) error {
		var example Example
		if err := json.Unmarshal([]byte(line), &example); err != nil {
			return err
		}
		if len(example.Puzzle.Clues) != mostClues || len(example.Accept) == 0 {
			return errors.New(`an example needs five "clues" in its "puzzle", and a list "accept"`)
		}
		examples = append(examples, example)
		return nil
	})
	if err := folder.Err(); err != nil {
		return nil, fmt.Errorf("reading the example puzzles: %w", err)
	}
	return examples, nil
}

// matcher returns a test of whether a guess is one of the accepted answers, in either number.
func (e Example) matcher() func(guess string) bool {
	var accepted []string
	for _, answer := range e.Accept {
		accepted = append(accepted, stems(answer)...)
	}
	return func(guess string) bool {
		return slices.ContainsFunc(stems(guess), func(stem string) bool { return slices.Contains(accepted, stem) })
	}
}

var plainWord = regexp.MustCompile(`[a-z0-9]+`)

// stems is deliberately cruder than the guesser's own grammar, which must not mark its own work.
func stems(text string) []string {
	text = strings.Join(plainWord.FindAllString(strings.ToLower(text), -1), " ")
	all := []string{text, strings.TrimSuffix(text, "s"), strings.TrimSuffix(text, "es")}
	if stem, ok := strings.CutSuffix(text, "ies"); ok {
		all = append(all, stem+"y")
	}
	return all
}

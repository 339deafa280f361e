package builder

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/crossclimb/evidence"
	"puzzle-arena/internal/crossclimb/ranker"
	"puzzle-arena/internal/words/source"
)

// The wrong words that the ranker is fitted against, for each clue.
const (
	nearestRivals = 120
	drawnRivals   = 80 // from the rest, for which they stand
)

// An example is a real puzzle with its answer.
type example struct {
	puzzle crossclimb.Puzzle
	answer crossclimb.Answer

	shelf    *evidence.Shelf
	readings []*evidence.Reading
	ends     *evidence.Ends // nil without that clue
	cases    []ranker.Case  // of the clues whose answers the tables have
}

func readExamples(ctx context.Context, path string) ([]*example, error) {
	var examples []*example
	folder := source.NewFolder(filepath.Dir(path))
	folder.Lines(ctx, filepath.Base(path), func(line string) error {
		e, err := parseExample(line)
		examples = append(examples, e)
		return err
	})
	if err := folder.Err(); err != nil {
		return nil, fmt.Errorf("reading the puzzles: %w", err)
	}
	if len(examples) < folds {
		return nil, fmt.Errorf("%s has %d puzzles, and cross-validation needs %d", path, len(examples), folds)
	}
	return examples, nil
}

func parseExample(line string) (*example, error) {
	var form struct {
		Puzzle json.RawMessage
		Answer crossclimb.Answer
	}
	if err := json.Unmarshal([]byte(line), &form); err != nil {
		return nil, err
	}
	puzzle, err := crossclimb.ParseJSON(form.Puzzle)
	if err != nil {
		return nil, err
	}
	if len(form.Answer.Ladder) != crossclimb.Rows+2 {
		return nil, errors.New("the answer needs a ladder of seven words")
	}
	return &example{puzzle: puzzle, answer: form.Answer}, crossclimb.Verify(puzzle, form.Answer)
}

func readClues(ctx context.Context, library *evidence.Library, examples []*example, seed uint64) error {
	rng := rand.New(rand.NewPCG(seed, 0))
	for _, e := range examples {
		if err := errors.Join(ctx.Err(), e.read(library, rng)); err != nil {
			return err
		}
	}
	return nil
}

func (e *example) read(library *evidence.Library, rng *rand.Rand) (err error) {
	e.shelf, err = library.Shelf(e.puzzle.Length)
	if err != nil {
		return err
	}
	for i, row := range e.puzzle.Rows {
		reading, err := e.shelf.Read(row.Clue)
		if err != nil {
			return err
		}
		e.readings = append(e.readings, reading)
		if right, ok := e.shelf.Find(strings.ToLower(e.answer.Words[i])); ok {
			e.cases = append(e.cases, caseOf(reading.Rows, right, rng))
		}
	}
	if e.puzzle.Ends != "" {
		e.ends, err = e.shelf.ReadEnds(e.puzzle.Ends)
	}
	return err
}

// caseOf sets the right word against its nearest rivals and a sample of the rest, for a sampled softmax.
func caseOf(rows []evidence.Row, right int, rng *rand.Rand) ranker.Case {
	var rivals []*evidence.Row
	for word := range rows {
		if word != right {
			rivals = append(rivals, &rows[word])
		}
	}
	slices.SortFunc(rivals, func(a, b *evidence.Row) int { return cmp.Compare(b.Rough(), a.Rough()) })
	c := ranker.Case{{Features: rows[right][:]}}
	nearest := min(len(rivals), nearestRivals)
	for _, row := range rivals[:nearest] {
		c = append(c, ranker.Candidate{Features: row[:]})
	}
	rest := rivals[nearest:]
	logCount := float32(math.Log(float64(len(rest)) / drawnRivals))
	for range min(len(rest), drawnRivals) {
		c = append(c, ranker.Candidate{Features: rest[rng.IntN(len(rest))][:], LogCount: logCount})
	}
	return c
}

// rankEnds ranks the clue for the ends, and leaves the rows out.
func (e *example) rankEnds(model *crossclimb.Model) crossclimb.Clues {
	clues := crossclimb.Clues{Shelf: e.shelf, Ends: e.ends}
	if e.ends != nil {
		clues.EndRanking = model.Rank(e.ends.Reading)
	}
	return clues
}

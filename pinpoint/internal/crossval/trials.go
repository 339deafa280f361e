package study

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/pinpoint/internal/guess"
	"puzzle-arena/pinpoint/internal/rank"
	"puzzle-arena/pinpoint/internal/table"
)

const (
	mostClues = 5
	folds     = 5
)

// fittedCounts are the numbers of clues that the ranker is fitted on.
var fittedCounts = []int{2, 3, 5}

// A trial is an example with only its first clues shown.
type trial struct {
	example Example
	clues   int
	fold    int
	field   *guess.Field
	judged  rank.Case

	// What a ranker that never saw the example made of it:
	place      int // of the first right guess, from 1; 0 for none
	first      rank.Outcome
	confidence float64
}

// A Study holds the candidates of every example, for each number of clues.
type Study struct {
	trials []trial
	seed   uint64
}

// New gathers the candidates. Examples that share an answer share a fold.
func New(ctx context.Context, tables *table.Table, examples []Example, seed uint64) (*Study, error) {
	s := &Study{seed: seed}
	foldOf := map[string]int{}
	for _, n := range rand.New(rand.NewPCG(seed, 0)).Perm(len(examples)) {
		example := examples[n]
		answer := stems(example.Accept[0])[1]
		if _, dealt := foldOf[answer]; !dealt {
			foldOf[answer] = len(foldOf) % folds
		}
		var known []*guess.Clue
		for i, text := range example.Puzzle.Clues {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			clue, err := guess.ReadClue(tables, text)
			if err != nil {
				return nil, err
			}
			if clue.Known() {
				known = append(known, clue)
			}
			field := guess.NewField(tables, slices.Clip(known), nil)
			s.trials = append(s.trials, trial{example: example, clues: i + 1, fold: foldOf[answer], field: field, judged: field.Case(example.judge())})
		}
	}
	return s, nil
}

// CrossValidate ranks each fold with a ranker fitted, and a calibration made, on the others.
func (s *Study) CrossValidate(ctx context.Context) (Report, error) {
	for fold := range folds {
		model, err := s.fit(ctx, fold)
		if err != nil {
			return Report{}, err
		}
		for i := range s.trials {
			if s.trials[i].fold == fold {
				s.trials[i].rank(model)
			}
		}
	}
	for fold := range folds {
		calibration := s.calibrate(fold)
		for i := range s.trials {
			if t := &s.trials[i]; t.fold == fold {
				t.confidence = calibration.Chance(t.first.Share)
			}
		}
	}
	return newReport(s.trials), nil
}

// Ranker is fitted on every example, and calibrated on what CrossValidate, which must come first, found.
func (s *Study) Ranker(ctx context.Context) (guess.Ranker, error) {
	const noFold = -1
	model, err := s.fit(ctx, noFold)
	return guess.Ranker{Model: model, Calibration: s.calibrate(noFold)}, err
}

func (s *Study) fit(ctx context.Context, heldOut int) (*rank.Model, error) {
	var cases []rank.Case
	for _, t := range s.trials {
		if t.fold != heldOut && slices.Contains(fittedCounts, t.clues) {
			cases = append(cases, t.judged)
		}
	}
	return rank.Fit(ctx, guess.Layout, guess.Priors(), cases, rand.New(rand.NewPCG(s.seed, 1)))
}

func (s *Study) calibrate(heldOut int) rank.Calibration {
	var outcomes []rank.Outcome
	for _, t := range s.trials {
		if t.fold != heldOut && t.first.Share > 0 {
			outcomes = append(outcomes, t.first)
		}
	}
	return rank.Calibrate(outcomes)
}

func (t *trial) rank(model *rank.Model) {
	isRight, choices := t.example.judge(), t.field.Rank(model)
	t.place = 1 + slices.IndexFunc(choices, func(choice guess.Choice) bool { return isRight(choice.Word) })
	if len(choices) > 0 {
		t.first = rank.Outcome{Share: choices[0].Share, Right: t.place == 1}
	}
}

package crossval

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/guess"
)

const (
	mostClues = 5
	folds     = 5
)

// fittedCounts are the numbers of clues that the ranker is fitted on.
var fittedCounts = []int{2, 3, 5}

// A trial is an example with only its first clues shown.
type trial struct {
	example   Example
	clues     int
	fold      int
	shortlist *guess.Shortlist
	labelled  rank.Case

	// What a ranker that never saw the example made of it:
	place      int // of the first right guess, from 1; 0 for none
	first      rank.Outcome
	confidence float64
}

// Trials holds the candidates of every example, for each number of clues.
type Trials struct {
	trials []trial
	seed   uint64
}

// New gathers the candidates. Examples that share an answer share a fold.
func New(ctx context.Context, tables *table.Table, examples []Example, seed uint64) (*Trials, error) {
	ts := &Trials{seed: seed}
	foldOf := map[string]int{}
	for _, n := range rand.New(rand.NewPCG(seed, 0)).Perm(len(examples)) {
		example := examples[n]
		answer := stems(example.Accept[0])[1] // without a final s
		if _, assigned := foldOf[answer]; !assigned {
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
			shortlist := guess.NewShortlist(tables, slices.Clip(known), nil)
			ts.trials = append(ts.trials, trial{
				example:   example,
				clues:     i + 1,
				fold:      foldOf[answer],
				shortlist: shortlist,
				labelled:  shortlist.Case(example.matcher()),
			})
		}
	}
	return ts, nil
}

// CrossValidate ranks each fold with a ranker fitted, and a calibration made, on the others.
func (ts *Trials) CrossValidate(ctx context.Context) (Report, error) {
	for fold := range folds {
		model, err := ts.fit(ctx, fold)
		if err != nil {
			return Report{}, err
		}
		for i := range ts.trials {
			if ts.trials[i].fold == fold {
				ts.trials[i].rank(model)
			}
		}
	}
	for fold := range folds {
		calibration := ts.calibrate(fold)
		for i := range ts.trials {
			if t := &ts.trials[i]; t.fold == fold {
				t.confidence = calibration.Chance(t.first.Share)
			}
		}
	}
	return newReport(ts.trials), nil
}

// Ranker is fitted on every example, and calibrated on what CrossValidate, which must come first, found.
func (ts *Trials) Ranker(ctx context.Context) (guess.Ranker, error) {
	const noFold = -1
	model, err := ts.fit(ctx, noFold)
	return guess.Ranker{Model: model, Calibration: ts.calibrate(noFold)}, err
}

func (ts *Trials) fit(ctx context.Context, heldOut int) (*rank.Model, error) {
	var cases []rank.Case
	for _, t := range ts.trials {
		if t.fold != heldOut && slices.Contains(fittedCounts, t.clues) {
			cases = append(cases, t.labelled)
		}
	}
	return rank.Fit(ctx, guess.Layout, guess.Priors(), cases, rand.New(rand.NewPCG(ts.seed, 1)))
}

func (ts *Trials) calibrate(heldOut int) rank.Calibration {
	var outcomes []rank.Outcome
	for _, t := range ts.trials {
		if t.fold != heldOut && t.first.Share > 0 {
			outcomes = append(outcomes, t.first)
		}
	}
	return rank.Calibrate(outcomes)
}

func (t *trial) rank(model *rank.Model) {
	isRight := t.example.matcher()
	choices := t.shortlist.Rank(model)
	t.place = 1 + slices.IndexFunc(choices, func(choice guess.Choice) bool { return isRight(choice.Word) })
	if len(choices) > 0 {
		t.first = rank.Outcome{Share: choices[0].Share, Right: t.place == 1}
	}
}

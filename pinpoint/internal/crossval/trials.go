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

// fittedTails are the numbers of last clues that it is also fitted on: each puzzle then teaches it more.
var fittedTails = []int{2, 3}

// A trial is an example with only its first clues shown.
type trial struct {
	example   Example
	clues     int
	fold      int
	shortlist *guess.Shortlist

	// What a ranker that never saw the example made of it:
	place      int // of the first right guess, from 1; 0 for none
	first      rank.Outcome
	confidence float64
}

// Trials holds the candidates of every example, for each number of clues.
type Trials struct {
	trials []trial
	cases  [folds][]rank.Case // to fit on
	seed   uint64
}

// New gathers the candidates. Examples that share an answer share a fold.
func New(ctx context.Context, tables *table.Table, examples []Example, seed uint64) (*Trials, error) {
	ts := &Trials{seed: seed}
	library := guess.NewLibrary(tables)
	foldOf := map[string]int{}
	for _, n := range rand.New(rand.NewPCG(seed, 0)).Perm(len(examples)) {
		example := examples[n]
		answer := stems(example.Accept[0])[1] // without a final s
		if _, assigned := foldOf[answer]; !assigned {
			foldOf[answer] = len(foldOf) % folds
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := ts.add(library, example, foldOf[answer]); err != nil {
			return nil, err
		}
	}
	return ts, nil
}

func (ts *Trials) add(library *guess.Library, example Example, fold int) error {
	var clues []*guess.Clue
	for _, text := range example.Puzzle.Clues {
		clue, err := guess.ReadClue(library, text)
		if err != nil {
			return err
		}
		clues = append(clues, clue)
	}
	for shown := 1; shown <= mostClues; shown++ {
		shortlist, err := shortlistOf(library, clues[:shown])
		if err != nil {
			return err
		}
		ts.trials = append(ts.trials, trial{example: example, clues: shown, fold: fold, shortlist: shortlist})
		if slices.Contains(fittedCounts, shown) {
			ts.cases[fold] = append(ts.cases[fold], shortlist.Case(example.matcher()))
		}
	}
	for _, shown := range fittedTails {
		shortlist, err := shortlistOf(library, clues[mostClues-shown:])
		if err != nil {
			return err
		}
		ts.cases[fold] = append(ts.cases[fold], shortlist.Case(example.matcher()))
	}
	return nil
}

func shortlistOf(library *guess.Library, clues []*guess.Clue) (*guess.Shortlist, error) {
	known := slices.DeleteFunc(slices.Clone(clues), func(clue *guess.Clue) bool { return !clue.Known() })
	return guess.NewShortlist(library, known, nil)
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
	for fold := range folds {
		if fold != heldOut {
			cases = append(cases, ts.cases[fold]...)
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

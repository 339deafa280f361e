package builder

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/crossclimb/ranker"
	"puzzle-arena/internal/words/rank"
)

const folds = 5

var (
	wordOptions = ranker.Options{Units: 12, Epochs: 12, Rate: 0.01, Decay: 0.01}
	pairOptions = ranker.Options{Epochs: 40, Rate: 0.05, Decay: 0.02}

	// uncalibrated leaves a share as it is.
	uncalibrated = rank.Calibration{Slope: 1}
)

func fit(ctx context.Context, examples []*example, seed uint64) (model *crossclimb.Model, err error) {
	rng := rand.New(rand.NewPCG(seed, 1))
	model = &crossclimb.Model{WordCalibration: uncalibrated, EndCalibration: uncalibrated}
	var words, pairs []ranker.Case
	for _, e := range examples {
		words = append(words, e.cases...)
	}
	model.Words, err = ranker.Fit(ctx, words, wordOptions, rng)
	if err != nil {
		return nil, err
	}
	for _, e := range examples {
		if e.ends == nil {
			continue
		}
		if c := crossclimb.EndsCase(e.answer.Ladder, e.rankEnds(model)); c != nil {
			pairs = append(pairs, c)
		}
	}
	model.Pairs, err = ranker.Fit(ctx, pairs, pairOptions, rng)
	return model, err
}

// outcomes are the shares that a fold's words had, and whether they were right.
type outcomes struct{ words, ends []rank.Outcome }

// fitAndMeasure answers each puzzle with a model that never saw it, and then fits one on them all.
func fitAndMeasure(ctx context.Context, examples []*example, seed uint64) (*crossclimb.Model, report, error) {
	var r report
	byFold := make([]outcomes, folds)
	for fold := range folds {
		var seen, unseen []*example
		for i, e := range examples {
			if i%folds == fold {
				unseen = append(unseen, e)
			} else {
				seen = append(seen, e)
			}
		}
		model, err := fit(ctx, seen, seed)
		if err != nil {
			return nil, r, err
		}
		for _, e := range unseen {
			e.try(model, &r, &byFold[fold])
		}
	}
	for fold, own := range byFold {
		words, ends := calibrate(slices.Concat(byFold[:fold], byFold[fold+1:]))
		r.WordConfidence.add(words, own.words)
		r.EndConfidence.add(ends, own.ends)
	}
	model, err := fit(ctx, examples, seed)
	if err != nil {
		return nil, r, err
	}
	model.WordCalibration, model.EndCalibration = calibrate(byFold)
	return model, r, nil
}

func calibrate(byFold []outcomes) (words, ends rank.Calibration) {
	var all outcomes
	for _, o := range byFold {
		all.words = append(all.words, o.words...)
		all.ends = append(all.ends, o.ends...)
	}
	return rank.Calibrate(all.words), rank.Calibrate(all.ends)
}

// try answers a puzzle from its first clue on, and again with a wrong word put right. No answer counts as a wrong one.
func (e *example) try(model *crossclimb.Model, r *report, o *outcomes) {
	clues := e.rankEnds(model)
	for i, reading := range e.readings {
		clues.Rows = append(clues.Rows, model.Rank(reading))
		place := e.placeOfAnswer(i, clues.Rows[i])
		r.FirstAlone.add(place == 0)
		r.WithinTwenty.add(place < 20)
	}
	var answer crossclimb.Answer
	for shown := range crossclimb.Rows {
		puzzle := e.puzzle
		puzzle.Rows = puzzle.Rows[:shown+1]
		answer, _ = model.Answer(puzzle, clues)
		for i := range puzzle.Rows {
			right := i < len(answer.Words) && answer.Words[i] == e.answer.Words[i]
			r.WordsByClues[shown].add(right)
			if i < len(answer.Rungs) {
				o.words = append(o.words, rank.Outcome{Share: answer.Rungs[i].Confidence, Right: right})
			}
		}
	}
	five := slices.Equal(answer.Words, e.answer.Words)
	r.Five.add(five)
	ends := []string{e.answer.Ladder[0], e.answer.Ladder[crossclimb.Rows+1]}
	for _, rung := range answer.Ends {
		o.ends = append(o.ends, rank.Outcome{Share: rung.Confidence, Right: slices.Contains(ends, rung.Word)})
	}
	if e.ends != nil {
		reversed := slices.Clone(answer.Ladder)
		slices.Reverse(reversed)
		r.Seven.add(five && (slices.Equal(answer.Ladder, e.answer.Ladder) || slices.Equal(reversed, e.answer.Ladder)))
	}
	if !five {
		answer, _ = model.Answer(e.withFirstMistakeMended(answer), clues)
	}
	r.FiveAfterOneFix.add(slices.Equal(answer.Words, e.answer.Words))
}

// placeOfAnswer counts the words that a clue alone ranks above its answer.
func (e *example) placeOfAnswer(row int, ranking *crossclimb.Ranking) (place int) {
	right, ok := e.shelf.Find(strings.ToLower(e.answer.Words[row]))
	for _, logChance := range ranking.LogChances {
		if !ok || logChance > ranking.LogChances[right] {
			place++
		}
	}
	return place
}

func (e *example) withFirstMistakeMended(answer crossclimb.Answer) crossclimb.Puzzle {
	puzzle := e.puzzle
	puzzle.Rows = slices.Clone(puzzle.Rows)
	for i, word := range e.answer.Words {
		if i >= len(answer.Words) || answer.Words[i] != word {
			puzzle.Rows[i].Known = crossclimb.Pattern(word)
			break
		}
	}
	return puzzle
}

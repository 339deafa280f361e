package crossclimb

import (
	"cmp"
	"slices"
	"time"

	"puzzle-arena/db"
	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/ui/internal/screen"
)

// An outcome is what the solver made of the form.
type outcome struct {
	puzzle  game.Puzzle
	slotOf  []int // by row of the puzzle
	answer  game.Answer
	elapsed time.Duration
}

func (o outcome) isAnswered() bool { return len(o.answer.Words) > 0 }

// steps gives each its slot of the form for a row. Unless ordered, they stand as the form has them.
func (o outcome) steps(ordered bool) []game.Step {
	steps := o.answer.Steps(o.puzzle)
	for i, step := range steps {
		if step.Row < game.Rows {
			steps[i].Row = o.slotOf[step.Row]
		}
	}
	if !ordered {
		slices.SortFunc(steps, func(a, b game.Step) int { return a.Row - b.Row })
	}
	return steps
}

// A round is one puzzle, from its first clue to its ladder, and one entry of the history.
type round struct {
	record   *screen.Record
	saved    game.Puzzle // as last saved
	changed  bool        // since then
	saveDue  bool        // as soon as there is an answer
	isSample bool        // which is never saved

	pictured game.Layout // as the last picture was read

	revealToggled bool // the player has revealed, or hidden, against the setting
	hints         [slots]int
	orderGiven    bool
}

// continuesWith tells a row added or mended from another puzzle typed over this one, which must not replace its entry.
func (r *round) continuesWith(p game.Puzzle) bool {
	kept := 0
	for _, old := range r.saved.Rows {
		isKept := func(row game.Row) bool {
			if old.Clue == "" { // it may have got its clue since, or more letters
				return row.Known != "" && old.Known.Agrees(row.Known)
			}
			return row.Clue == old.Clue
		}
		if slices.ContainsFunc(p.Rows, isKept) {
			kept++
		}
	}
	return 2*kept >= len(r.saved.Rows)
}

func (r *round) save(o outcome) {
	r.saved = o.puzzle
	r.changed = false
	r.saveDue = false
	if r.isSample {
		return
	}
	result := pipeline.Result{
		Problem: games.CrossclimbClues{Puzzle: o.puzzle},
		Outcome: games.Outcome{
			Status: games.Answered,
			Answer: games.CrossclimbLadder{Answer: o.answer},
			Remark: o.answer.Remark,
		},
		Elapsed: o.elapsed,
	}
	r.record.Save(func() (db.Entry, error) { return history.Entry(result) })
}

// nextHint returns what gives the next hint, or nil if all is told. Hints come in
// the order of play: letters of the surest clued word, then the order, then the ends.
func (r *round) nextHint(o outcome) func() {
	open := slices.DeleteFunc(o.steps(false), func(step game.Step) bool {
		return hinted(step, r.hints[step.Row]) == step.Word
	})
	clued := slices.DeleteFunc(slices.Clone(open), func(step game.Step) bool { return step.Row >= game.Rows })
	switch {
	case len(clued) > 0:
		open = clued
	case len(o.answer.Ladder) > 0 && !r.orderGiven:
		return func() { r.orderGiven = true }
	case len(open) == 0:
		return nil
	}
	surest := slices.MaxFunc(open, func(a, b game.Step) int { return cmp.Compare(a.Confidence, b.Confidence) })
	return func() { r.hints[surest.Row]++ }
}

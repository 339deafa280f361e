package play

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

const reviewNodes = 40_000

// A review holds the remarks on a game's moves so far. A nil one has none.
type review struct {
	lane    *job.Lane
	remarks []duel.Remark
}

// verdicts says how each verdict is written and coloured.
var verdicts = map[duel.Verdict]struct {
	sign, one, many string
	ink             fyne.ThemeColorName
}{
	duel.Inaccuracy: {"?!", "an inaccuracy", "inaccuracies", theme.ColorNamePrimary},
	duel.Mistake:    {"?", "a mistake", "mistakes", theme.ColorNameWarning},
	duel.Blunder:    {"??", "a blunder", "blunders", theme.ColorNameError},
}

// covers reports whether the position after so many plies has been judged.
func (r *review) covers(ply int) bool { return r != nil && len(r.remarks) >= max(ply, 1) }

func (r *review) scoreAt(ply int) duel.Score {
	if ply == 0 {
		return r.remarks[0].Before
	}
	return r.remarks[ply-1].After
}

// verdictAt returns the verdict on the move that led to a position.
func (r *review) verdictAt(ply int) duel.Verdict {
	if ply == 0 || !r.covers(ply) {
		return ""
	}
	return r.remarks[ply-1].Verdict
}

func (r *review) hasMistakes() bool {
	return r != nil && slices.ContainsFunc(r.remarks, func(remark duel.Remark) bool { return remark.Verdict != "" })
}

func (t *table) startReview() {
	t.dropReview()
	game, r := t.match.game, &review{lane: t.host.Jobs.NewLane()}
	t.review, t.aside = r, aside{}
	job.Start(r.lane, "", func(ctx context.Context) (struct{}, error) {
		return struct{}{}, duel.Review(ctx, game, reviewNodes, func(remark duel.Remark) {
			job.Post(ctx, func() {
				r.remarks = append(r.remarks, remark)
				t.graph.Refresh() // which so shows the progress
				t.moves.list.Refresh()
			})
		})
	}, func(_ struct{}, err error) {
		if err != nil {
			t.review = nil
			t.say(notice{tone: kit.Alarm, text: kit.Sentence("the review stopped: " + err.Error())})
			return
		}
		t.say(notice{text: r.summary(game)})
	})
	t.refresh()
}

func (r *review) running() bool { return r != nil && r.lane.Running() }

func (t *table) stopReview() {
	t.dropReview()
	t.refresh()
}

func (t *table) dropReview() {
	if t.review != nil {
		t.review.lane.Cancel()
		t.review = nil
	}
}

// summary counts each side's bad moves.
func (r *review) summary(game duel.Game) string {
	counts, positions := [2]map[duel.Verdict]int{{}, {}}, game.Positions()
	for _, remark := range r.remarks {
		counts[positions[remark.Ply].Turn()][remark.Verdict]++
	}
	var lines []string
	for _, side := range sides {
		var parts []string
		for _, verdict := range []duel.Verdict{duel.Blunder, duel.Mistake, duel.Inaccuracy} {
			if n := counts[side][verdict]; n > 0 {
				parts = append(parts, kit.Count(n, string(verdict), verdicts[verdict].many))
			}
		}
		if parts == nil {
			parts = []string{"no mistakes"}
		}
		lines = append(lines, game.Rules().Sides[side]+": "+strings.Join(parts, ", ")+".")
	}
	return strings.Join(lines, "\n")
}

// nextMistake goes to the next move with a verdict, round to the first if need be.
func (t *table) nextMistake() {
	positions := t.match.game.Plies() + 1
	for step := 1; step <= positions; step++ {
		if ply := (t.ply + step) % positions; t.review.verdictAt(ply) != "" {
			t.goTo(ply)
			t.say(notice{})
			return
		}
	}
}

// asReviewed makes a thought on the position on show agree with the review, whose own search the bar and the graph show.
func (t *table) asReviewed(best duel.Thought) duel.Thought {
	if !t.review.covers(t.ply) {
		return best
	}
	best.Score = t.review.scoreAt(t.ply).ForFirst(t.shown().Position().Turn())
	if t.ply < len(t.review.remarks) {
		if best.Line = t.review.remarks[t.ply].Better; best.Line == nil {
			best.Line = t.match.game.Moves()[t.ply:][:1]
		}
	}
	return best
}

// remark tells of the bad move that led to the position on show.
func (t *table) remark() notice {
	remark := t.review.remarks[t.ply-1]
	from, played := t.match.game.Until(remark.Ply).Position(), t.match.game.Moves()[remark.Ply]
	return notice{
		tone: kit.Gentle, good: remark.Better[0].Path, bad: played.Path,
		text: fmt.Sprintf("%s is %s. Better was %s.",
			duel.Line(from, []duel.Move{played}), verdicts[remark.Verdict].one, duel.Line(from, opening(remark.Better))),
	}
}

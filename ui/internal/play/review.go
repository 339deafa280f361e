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

// reviewNodes is the search of each position: as much as a hint gets.
const reviewNodes = 40_000

// A review holds the remarks on a game's moves so far. A nil one has none.
type review struct {
	lane    *job.Lane
	remarks []duel.Remark
}

// verdicts says how each verdict is written and coloured.
var verdicts = map[duel.Verdict]struct {
	sign, one, many string
	color           fyne.ThemeColorName
}{
	duel.Inaccuracy: {sign: "?!", one: "an inaccuracy", many: "inaccuracies", color: theme.ColorNamePrimary},
	duel.Mistake:    {sign: "?", one: "a mistake", many: "mistakes", color: theme.ColorNameWarning},
	duel.Blunder:    {sign: "??", one: "a blunder", many: "blunders", color: theme.ColorNameError},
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

func (v *gameView) startReview() {
	v.dropReview()
	game := v.match.game
	r := &review{lane: v.host.Jobs.NewLane()}
	v.review = r
	v.message = message{}
	job.Start(r.lane, "", func(ctx context.Context) (struct{}, error) {
		return struct{}{}, duel.Review(ctx, game, reviewNodes, func(remark duel.Remark) {
			job.Post(ctx, func() {
				r.remarks = append(r.remarks, remark)
				v.graph.Refresh() // which so shows the progress
				v.moves.list.Refresh()
			})
		})
	}, func(_ struct{}, err error) {
		if err != nil {
			v.review = nil
			v.say(notice{tone: kit.Alarm, text: kit.Sentence("the review stopped: " + err.Error())})
			return
		}
		v.say(notice{text: r.summary(game)})
	})
	v.refresh()
}

func (r *review) running() bool { return r != nil && r.lane.Running() }

func (v *gameView) stopReview() {
	v.dropReview()
	v.refresh()
}

func (v *gameView) dropReview() {
	if v.review != nil {
		v.review.lane.Cancel()
		v.review = nil
	}
}

// summary counts each side's bad moves.
func (r *review) summary(game duel.Game) string {
	positions := game.Positions()
	counts := [2]map[duel.Verdict]int{{}, {}}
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
func (v *gameView) nextMistake() {
	positions := v.match.game.Plies() + 1
	for step := 1; step <= positions; step++ {
		ply := (v.ply + step) % positions
		if v.review.verdictAt(ply) != "" {
			v.goTo(ply)
			v.say(notice{})
			return
		}
	}
}

// asReviewed makes a search's result agree with the review, whose own search the bar and the graph show.
func (v *gameView) asReviewed(best duel.Thought) duel.Thought {
	if !v.review.covers(v.ply) {
		return best
	}
	best.Score = v.review.scoreAt(v.ply).ForFirst(v.shown().Position().Turn())
	if v.ply < len(v.review.remarks) {
		best.Line = v.review.remarks[v.ply].Better
		if best.Line == nil { // the move that was played is the best
			best.Line = v.match.game.Moves()[v.ply:][:1]
		}
	}
	return best
}

// remark tells of the bad move that led to the position on show.
func (v *gameView) remark() notice {
	remark := v.review.remarks[v.ply-1]
	from := v.match.game.Until(remark.Ply).Position()
	played := v.match.game.Moves()[remark.Ply]
	playedText := duel.Line(from, []duel.Move{played})
	betterText := duel.Line(from, shortened(remark.Better))
	return notice{
		tone: kit.Gentle,
		text: fmt.Sprintf("%s is %s. Better was %s.", playedText, verdicts[remark.Verdict].one, betterText),
		good: remark.Better[0].Path,
		bad:  played.Path,
	}
}

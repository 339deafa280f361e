package play

import (
	"context"
	"slices"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// A review is one that is under way. Once it is finished it hangs on the tree.
type review struct {
	lane    *job.Lane
	remarks []duel.Remark
}

func (r *review) running() bool { return r != nil }

func (v *gameView) startReview() {
	v.cancelReview()
	m := v.match
	game := m.game
	r := &review{lane: v.host.Jobs.NewLane()}
	v.review = r
	v.message = message{}
	v.lines.on = false // the graph takes its place
	job.Start(r.lane, "", func(ctx context.Context) (struct{}, error) {
		game.Rules().OpeningName(game) // reads the book here, and not on the UI thread
		return struct{}{}, duel.Review(ctx, game, duel.ReviewNodes, func(remark duel.Remark) {
			job.Post(ctx, func() {
				r.remarks = append(r.remarks, remark)
				v.updateGraph() // which so shows the progress
				v.graph.Refresh()
			})
		})
	}, func(_ struct{}, err error) {
		v.review = nil
		if err != nil {
			v.say(notice{tone: kit.Alarm, text: say.Sentence("the review stopped: " + err.Error())})
			return
		}
		v.edit(func() { m.tree.AddReview(r.remarks) })
		v.say(v.summary())
	})
	v.refresh()
}

func (v *gameView) stopReview() {
	v.cancelReview()
	v.refresh()
}

func (v *gameView) cancelReview() {
	if v.review != nil {
		v.review.lane.Cancel()
		v.review = nil
	}
}

// dropReview is for a main line that has changed. What was found of single moves stays true.
func (v *gameView) dropReview() {
	v.cancelReview()
	v.match.tree.Root().Finding = duel.Finding{}
}

// updateGraph plots the review that is under way, or else the tree's.
func (v *gameView) updateGraph() {
	m := v.match
	var points []point
	switch {
	case v.review.running():
		for _, remark := range v.review.remarks {
			if points == nil {
				points = []point{{score: remark.Before}}
			}
			points = append(points, point{score: remark.After})
		}
	case m.tree.Reviewed():
		for _, n := range m.tree.MainLine() {
			score, _ := n.Score() // a review gives each a score
			points = append(points, point{score: score, color: markColors[verdictMarks[n.Finding.Verdict]]})
		}
	}
	onMainLine := v.node
	for onMainLine.SideLine() != nil {
		onMainLine = onMainLine.SideLine().Parent()
	}
	v.graph.show(m.game, points, onMainLine.Plies())
	kit.ShowIf((v.review.running() || m.tree.Reviewed()) && !v.analysing(), v.graph)
}

var verdictMarks = map[duel.Verdict]duel.Mark{
	duel.Inaccuracy: duel.DubiousMark,
	duel.Mistake:    duel.MistakeMark,
	duel.Blunder:    duel.BlunderMark,
}

// summary gives each side's accuracy a line of its own. The opening is on show already.
func (v *gameView) summary() notice {
	m := v.match
	text := m.tree.Root().Finding.Text
	for _, colour := range m.rules().Sides {
		text = strings.Replace(text, colour+": accuracy", "\n"+colour+": accuracy", 1)
	}
	if _, accuracies, found := strings.Cut(text, "\n"); found {
		text = accuracies
	}
	return notice{text: text, offers: v.retryOffers()}
}

// mistakes lists the moves of the main line that a review has found fault with.
func (m *match) mistakes() []*duel.Node {
	return slices.DeleteFunc(m.tree.MainLine()[1:], func(n *duel.Node) bool { return n.Finding.Verdict == "" })
}

// nextMistake goes to the next move with a verdict, round to the first if need be.
func (v *gameView) nextMistake() {
	mistakes := v.match.mistakes()
	next := slices.IndexFunc(mistakes, func(n *duel.Node) bool { return n.Plies() > v.node.Plies() })
	v.visit(mistakes[max(next, 0)])
	v.say(notice{})
}

// asReviewed makes a search's result agree with the review, whose own search the bar and the graph show.
func (v *gameView) asReviewed(best duel.Thought) duel.Thought {
	score, known := v.reviewedScore()
	if !known {
		return best
	}
	best.Score = score.ForFirst(v.node.Position().Turn())
	if next := v.node.Next(); next != nil {
		better, err := v.node.Position().Parse(next.Finding.Better)
		if err == nil && better.ID != best.Line[0].ID {
			best.Line = []duel.Move{better}
		}
	}
	return best
}

func (v *gameView) reviewedScore() (duel.Score, bool) {
	score, known := v.node.Score()
	return score, known && v.match.tree.Reviewed()
}

// finding tells of the bad move that led to the position on show, with arrows for its answer and the better move.
func (v *gameView) finding() notice {
	n := v.node
	path := func(from duel.Position, id string) []solver.Cell {
		move, _ := from.Parse(id) // a file may name a move that cannot be played, which then has no arrow
		return move.Path
	}
	return notice{
		tone: kit.Gentle,
		text: nameOf(n) + ": " + n.Finding.Text,
		good: path(n.Parent().Position(), n.Finding.Better),
		bad:  path(n.Position(), n.Finding.Refutation),
	}
}

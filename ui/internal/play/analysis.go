package play

import (
	"context"
	"fmt"
	"strings"
	"time"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// An analyst judges one match's positions at full strength, for the evaluation bar, hints and draw offers.
type analyst struct {
	engine         *engine
	gauging, asked *job.Lane
	known          map[duel.Position]duel.Thought
}

var analysisLimits = duel.Limits{Nodes: 40_000, MoveTime: time.Second}

func newAnalyst(jobs *job.Runner) *analyst {
	return &analyst{&engine{player: player(duel.Search)}, jobs.NewLane(), jobs.NewLane(), map[duel.Position]duel.Thought{}}
}

func (a *analyst) stop() {
	a.gauging.Cancel()
	a.asked.Cancel()
}

// judge gives done the best line of a game that goes on, at once if it is known.
func (a *analyst) judge(lane *job.Lane, game duel.Game, done func(duel.Thought, error)) {
	if thought, known := a.known[game.Position()]; known {
		done(thought, nil)
		return
	}
	job.Start(lane, "", func(ctx context.Context) (duel.Thought, error) {
		return a.engine.think(ctx, game, analysisLimits)
	}, func(thought duel.Thought, err error) {
		if earlier, known := a.known[game.Position()]; known {
			thought = earlier // so that a hint's two steps agree
		} else if err == nil {
			a.known[game.Position()] = thought
		}
		done(thought, err)
	})
}

// ask judges a game at the user's wish. No answer comes once another position is on show.
func (t *table) ask(game duel.Game, answer func(duel.Thought)) {
	t.analyst.judge(t.analyst.asked, game, func(thought duel.Thought, err error) {
		if err != nil {
			t.say(notice{tone: kit.Alarm, text: kit.Sentence(err.Error())})
			return
		}
		answer(thought)
	})
}

// gauge brings the evaluation bar in line with the position on show.
func (t *table) gauge() {
	m, game := t.match, t.shown().End(duel.Outcome{})
	wanted := !t.choices.HideEvaluation && m.puzzle == nil
	t.bar.orient(m.rules(), t.bottom)
	kit.ShowIf(wanted, t.bar, t.scoreLine)
	show := func(score duel.Score, words string) {
		t.bar.setScore(score)
		t.score.SetText(words)
		t.scoreLine.Refresh() // or a longer score overhangs the card for a frame
	}
	switch winner, won := game.Outcome().Winner(); {
	case !wanted || !t.present:
	case won:
		show(duel.Won.ForFirst(winner), string(game.Outcome().Result))
	case game.Outcome().Over():
		show(0, "½-½")
	case t.review.covers(t.ply):
		score := t.review.scoreAt(t.ply)
		show(score, score.String())
	case !t.analyst.gauging.Running():
		t.score.SetText("…")
		t.analyst.judge(t.analyst.gauging, game, func(best duel.Thought, err error) {
			if score := best.Score.ForFirst(game.Position().Turn()); err == nil { // a hint would tell of the fault
				show(score, score.String())
			}
		})
	}
}

func (t *table) canHint() bool {
	if t.match.open() {
		return t.yourMove()
	}
	return !t.shown().End(duel.Outcome{}).Outcome().Over()
}

// hint lights the piece to move, and asked again shows the move. Where the game is not being played it shows the line.
func (t *table) hint() {
	if !t.canHint() {
		return
	}
	m, game := t.match, t.shown()
	position := game.Position()
	give := func(best duel.Thought) {
		move := best.Line[0]
		n := notice{tone: kit.Coaching, text: "Play " + move.Text + ".", good: move.Path}
		switch t.aside.hints++; {
		case !m.open():
			n.text = fmt.Sprintf("Best is %s (%s).", duel.Line(position, opening(best.Line)), best.Score.ForFirst(position.Turn()))
			n.text = strings.TrimSpace(kit.Sentence(m.rules().Describe(game.Outcome())) + " " + n.text)
		case t.aside.hints == 1:
			from := move.Path[0]
			n.text = fmt.Sprintf("Look at the %s on %s.", position.At(from).Role, m.rules().Square(from))
			n.good, n.lit, n.offers = nil, move.Path[:1], []offer{{"Show the move", t.hint}}
		}
		t.say(n)
	}
	if m.puzzle != nil && m.open() {
		give(duel.Thought{Line: m.puzzle.Solution[m.played():]})
	} else {
		t.ask(game, func(best duel.Thought) { give(t.asReviewed(best)) })
	}
}

// opening returns as much of a line as is worth reading.
func opening(line []duel.Move) []duel.Move { return line[:min(len(line), 5)] }

package play

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// An analyst judges one match's positions at full strength, for the evaluation bar, hints and draw offers.
type analyst struct {
	engine                *engine
	evaluating, requested *job.Lane
	known                 map[duel.Position]duel.Thought
}

// analysisLimits keep a search short, since one starts at every move and at every step through a game.
var analysisLimits = duel.Limits{Nodes: 40_000, MoveTime: time.Second}

func newAnalyst(jobs *job.Runner) *analyst {
	return &analyst{
		engine:     &engine{player: player(duel.Search)},
		evaluating: jobs.NewLane(),
		requested:  jobs.NewLane(),
		known:      map[duel.Position]duel.Thought{},
	}
}

func (a *analyst) stop() {
	a.evaluating.Cancel()
	a.requested.Cancel()
}

// analyze gives done the best line of a game that goes on, at once if it is known.
func (a *analyst) analyze(lane *job.Lane, game duel.Game, done func(duel.Thought, error)) {
	if result, known := a.known[game.Position()]; known {
		done(result, nil)
		return
	}
	job.Start(lane, "", func(ctx context.Context) (duel.Thought, error) {
		return a.engine.think(ctx, game, analysisLimits)
	}, func(result duel.Thought, err error) {
		if earlier, known := a.known[game.Position()]; known {
			result = earlier // so that a hint's two steps agree
		} else if err == nil {
			a.known[game.Position()] = result
		}
		done(result, err)
	})
}

// ask judges a game at the user's wish. No answer comes once another position is on show.
func (v *gameView) ask(game duel.Game, answer func(duel.Thought)) {
	v.analyst.analyze(v.analyst.requested, game, func(result duel.Thought, err error) {
		if err != nil {
			v.say(notice{tone: kit.Alarm, text: say.Sentence(err.Error())})
			return
		}
		answer(result)
	})
}

func (v *gameView) evaluationWanted() bool {
	m := v.match
	switch {
	case v.analysing():
		return true
	case m.contested():
		return v.choices.EvaluateOwnGame
	}
	return !v.choices.HideEvaluation && m.puzzle == nil
}

// updateOpening names the opening of the position on show, in a game that begins as usual.
func (v *gameView) updateOpening() {
	m := v.match
	name := ""
	if book := v.books[m.rules()]; book != nil {
		name = cmp.Or(book.Name(v.node.Game()), "No opening yet")
	}
	v.opening.SetText(name)
	kit.ShowIf(m.puzzle == nil && m.tree.Root().Position().Key() == m.rules().Start().Key(), v.openingLine)
}

// updateEvaluation brings the evaluation bar in line with the position on show.
func (v *gameView) updateEvaluation() {
	m := v.match
	game := v.shown().End(duel.Outcome{})
	wanted := v.evaluationWanted()
	v.bar.orient(m.rules(), v.bottom)
	kit.ShowIf(wanted, v.bar, v.scoreLine)
	show := func(score duel.Score, words string) {
		v.bar.setScore(score)
		v.score.SetText(words)
		v.scoreWords.SetText(explainScore(m.rules(), score))
		if game.Outcome().Over() {
			v.scoreWords.SetText("The game is over")
		}
		v.scoreLine.Refresh() // or a longer score overhangs the card for a frame
	}
	showThought := func(best duel.Thought) {
		show(best.Score.ForFirst(game.Position().Turn()), scoreText(best, game.Position().Turn()))
		if best.Proof == duel.ProvedDraw {
			v.scoreWords.SetText("A draw with best play")
		}
	}
	winner, won := game.Outcome().Winner()
	reviewed, isReviewed := v.reviewedScore()
	switch {
	case !wanted || !v.visible:
	case won:
		show(duel.Won.ForFirst(winner), string(game.Outcome().Result))
	case game.Outcome().Over():
		show(0, "½-½")
	case v.lines.lines != nil:
		showThought(v.lines.lines[0])
	case isReviewed:
		show(reviewed, reviewed.String())
	case v.analysing():
		v.score.SetText("…")
	case !v.analyst.evaluating.Running():
		v.score.SetText("…")
		v.analyst.analyze(v.analyst.evaluating, game, func(best duel.Thought, err error) {
			if err == nil { // a hint would tell of the fault
				showThought(best)
			}
		})
	}
}

// scoreText writes a line's score for the first side, and tells a proved draw from a level position.
func scoreText(line duel.Thought, turn duel.Side) string {
	if line.Proof == duel.ProvedDraw {
		return "draw"
	}
	return line.Score.ForFirst(turn).String()
}

// explainScore says in words what the number beside it means.
func explainScore(rules *duel.Rules, forFirst duel.Score) string {
	const level = 50 // under half a pawn or man
	leader := rules.Sides[duel.First]
	if forFirst < 0 {
		leader = rules.Sides[duel.Second]
	}
	moves, forced := forFirst.WinIn()
	switch {
	case forced:
		return leader + " can win in " + say.Count(max(moves, -moves), "move")
	case forFirst.IsDecisive():
		return leader + " wins with best play"
	case max(forFirst, -forFirst) < level:
		return "About level"
	}
	return leader + " stands better"
}

func (v *gameView) canHint() bool {
	if v.match.open() {
		return v.yourMove()
	}
	return !v.shown().End(duel.Outcome{}).Outcome().Over()
}

// hint lights the piece to move, and asked again shows the move. Outside a game in play it shows the line.
func (v *gameView) hint() {
	if !v.canHint() {
		return
	}
	m := v.match
	game := v.shown()
	if m.puzzle != nil && m.open() {
		v.count(false)
		v.showHint(game, duel.Thought{Line: m.puzzle.Solution[m.played():]})
		return
	}
	v.ask(game, func(best duel.Thought) { v.showHint(game, v.asReviewed(best)) })
}

func (v *gameView) showHint(game duel.Game, best duel.Thought) {
	rules := game.Rules()
	position := game.Position()
	move := best.Line[0]
	v.message.hints++

	n := notice{tone: kit.Coaching}
	switch {
	case !v.match.open():
		outcome := say.Sentence(rules.Describe(game.Outcome()))
		line := duel.Line(position, shortened(best.Line))
		score := scoreText(best, position.Turn())
		n.text = strings.TrimSpace(fmt.Sprintf("%s Best is %s (%s).", outcome, line, score))
		n.good = move.Path
	case v.message.hints == 1:
		from := move.Path[0]
		n.text = fmt.Sprintf("Look at the %s on %s.", position.At(from).Role, rules.Square(from))
		n.lit = move.Path[:1]
		n.offers = []offer{{label: "Show the move", take: v.hint}}
	default:
		n.text = "Play " + move.Text + "."
		n.good = move.Path
	}
	v.say(n)
}

// shortened returns as much of a line as is worth reading.
func shortened(line []duel.Move) []duel.Move {
	const plies = 5
	return line[:min(len(line), plies)]
}

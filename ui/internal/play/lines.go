package play

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

const (
	mostLines = 3
	// defaultLineNodes ends the engine's work on a position after some ten seconds, to spare a battery.
	defaultLineNodes = 5_000_000
	// firstDepthShown leaves out the depths that pass too quickly to be read.
	firstDepthShown = 6
	scoreWidth      = 46
)

// A linePanel shows the engine's best lines in the position on show, as they deepen.
type linePanel struct {
	content fyne.CanvasObject
	caption *kit.Text
	strips  [mostLines]*strip
	follow  func(line ...duel.Move)

	on     bool
	nodes  int // defaultLineNodes, but for tests
	lane   *job.Lane
	engine *engine
	node   *duel.Node // that the lines are for; nil while the engine rests
	lines  []duel.Thought
}

func newLinePanel(jobs *job.Runner, follow func(...duel.Move)) *linePanel {
	p := &linePanel{caption: kit.Caption("").Truncated(), follow: follow, nodes: defaultLineNodes, lane: jobs.NewLane()}
	column := kit.Column(0, kit.Inset(kit.Gap, 0, p.caption))
	for i := range p.strips {
		p.strips[i] = newStrip()
		column.Add(p.strips[i])
	}
	p.content = onResize(p.show, kit.Column(2, column, widget.NewSeparator()))
	return p
}

func (p *linePanel) rest() {
	p.lane.Cancel()
	p.node = nil
	p.lines = nil
}

func (p *linePanel) show() {
	switch {
	case p.lines != nil && p.lines[0].Proof != "":
		p.caption.SetText("Best lines. Proved: " + provedResult(p.node.Position(), p.lines[0].Proof))
	case p.lines != nil && p.lane.Running():
		p.caption.SetText(fmt.Sprintf("Best lines, %d half-moves deep so far", p.lines[0].Depth))
	case p.lines != nil:
		p.caption.SetText(fmt.Sprintf("Best lines, %d half-moves deep", p.lines[0].Depth))
	case p.lane.Running():
		p.caption.SetText("Looking for the best lines…")
	default:
		p.caption.SetText("There is no move to find")
	}
	for i, s := range p.strips {
		var words []word
		if i < len(p.lines) {
			words = p.wordsOf(p.lines[i], s.Size().Width)
		}
		s.show(words)
	}
}

func provedResult(position duel.Position, proof duel.Proof) string {
	winner := position.Turn()
	switch proof {
	case duel.ProvedDraw:
		return "a draw"
	case duel.ProvedLoss:
		winner = winner.Other()
	}
	return position.Rules().Sides[winner] + " wins"
}

// wordsOf sets a score and as many moves as fit. A click on one plays the line up to it.
func (p *linePanel) wordsOf(line duel.Thought, width float32) []word {
	position := p.node.Position()
	score := scoreText(line, position.Turn())
	x := float32(kit.Gap - wordPadding)
	words := []word{{text: score, small: true, style: fyne.TextStyle{Bold: true}, x: x, width: scoreWidth}}
	x += scoreWidth
	for i, move := range line.Line {
		w := word{text: numberOf(position, i == 0) + brief(move), small: true, x: x}.measured()
		x += w.width
		if x > width {
			break
		}
		w.tap = func() { p.follow(line.Line[:i+1]...) }
		words = append(words, w)
		position = position.After(move)
	}
	return words
}

func (v *gameView) analysing() bool { return v.lines.on && v.match.studied() }

func (v *gameView) toggleAnalysis() {
	if v.match.studied() {
		v.lines.on = !v.lines.on
		v.say(notice{})
	}
}

// updateLines sets the engine to work on the position on show, if it is not already.
func (v *gameView) updateLines() {
	p := v.lines
	kit.ShowIf(v.analysing(), p.content)
	for i, s := range p.strips {
		kit.ShowIf(i < v.choices.Lines, s)
	}
	if !v.analysing() || !v.visible {
		p.rest()
		return
	}
	if p.node == v.node {
		return
	}
	p.rest()
	p.node = v.node
	if !v.node.Game().Outcome().Over() {
		v.startLines()
	}
	p.show()
}

func (v *gameView) startLines() {
	p := v.lines
	game, e := v.node.Game(), p.engine
	limits, count := duel.Limits{Nodes: p.nodes}, v.choices.Lines
	land := func(lines []duel.Thought) {
		p.lines = lines
		p.show()
		v.updateEvaluation()
		v.board.SetScene(v.scene(v.status()))
	}
	job.Start(p.lane, "", func(ctx context.Context) ([]duel.Thought, error) {
		return e.analyse(ctx, game, limits, count, func(lines []duel.Thought) {
			if lines[0].Depth >= firstDepthShown {
				job.Post(ctx, func() { land(lines) })
			}
		})
	}, func(lines []duel.Thought, err error) {
		if err != nil {
			p.on = false
			v.say(notice{tone: kit.Alarm, text: say.Sentence("the analysis stopped: " + err.Error())})
			return
		}
		land(lines)
	})
}

// linesMenu offers each number of lines.
func (v *gameView) linesMenu() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for count := 1; count <= mostLines; count++ {
		choose := func() {
			v.choices.Lines = count
			v.choices.keep(v.host)
			v.lines.rest()
			v.refresh()
		}
		label := say.Count(count, "line")
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: label, Checked: v.choices.Lines == count, Action: choose})
	}
	return &fyne.MenuItem{Label: "Lines to analyse", ChildMenu: menu}
}

package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A gameView is where a match is played or looked through.
type gameView struct {
	host       *screen.Host
	choices    *choices
	navigation navigation
	controls

	match   *match     // nil until there has been one
	node    *duel.Node // the position on show
	bottom  duel.Side
	visible bool // the game view is on show
	paused  bool
	message message
	review  *review // nil unless one is under way
	premove premove

	engines  [2]*engine
	thinking *job.Lane
	analyst  *analyst
	books    map[*duel.Rules]*duel.Book // those read so far
	booking  *job.Lane

	now      func() time.Time
	pace     time.Duration // defaultPace, but for tests
	stopTick func()
}

// navigation holds the callbacks by which the game view and the chooser reach the rest of the screen.
type navigation struct {
	choose, openFile, nextPuzzle func()
	openTable                    func(table)
	playOn, analyse              func(duel.Game)
	openCollection               func(*collection)
	setMatch                     func(*match)
}

// A message is a notice that replaces the usual status until the position changes.
type message struct {
	notice
	hints int // steps of a hint given
}

const (
	// defaultPace is the least time that a program takes over a move, so that the eye can follow.
	defaultPace = 450 * time.Millisecond
	// paceDivisor limits that wait to a small part of the time left, so that it loses no game.
	paceDivisor = 200
)

func newGameView(host *screen.Host, choices *choices, navigation navigation) *gameView {
	v := &gameView{
		host:       host,
		choices:    choices,
		navigation: navigation,
		thinking:   host.Jobs.NewLane(),
		books:      map[*duel.Rules]*duel.Book{},
		booking:    host.Jobs.NewLane(),
		now:        time.Now,
		pace:       defaultPace,
		stopTick:   func() {},
	}
	v.build()
	return v
}

// setMatch puts a match in the game view, which must not be visible.
func (v *gameView) setMatch(m *match) {
	v.cancelReview()
	v.match = m
	v.node = m.tree.End()
	v.lines.on = false
	v.lines.engine = &engine{player: player(duel.Search)}
	v.readBook()
	v.message = message{}
	v.analyst = newAnalyst(v.host.Jobs)
	v.paused = m.played() > 0 && (m.control.Set() || m.watched()) // it comes from the history
	v.bottom = m.rules().Bottom
	if user, alone := m.user(); alone {
		v.bottom = user
	}
	for _, side := range sides {
		v.engines[side] = &engine{player: m.players[side], seed: rand.Uint64() | 1} // never 0
	}
}

// setVisible runs the match while the game view is on show, and stops clocks and engines while it is not.
func (v *gameView) setVisible(visible bool) {
	if v.match == nil || visible == v.visible {
		return
	}
	v.change(func() { v.visible = visible })
	if visible {
		return
	}
	v.analyst.stop()
	for _, e := range v.engines {
		closeEngine := func() (struct{}, error) {
			e.close()
			return struct{}{}, nil
		}
		job.Enqueue(v.host.Jobs.NewQueue(), closeEngine, func(struct{}, error) {})
	}
}

// change is how a match changes: it stops the clock and the engine, applies f, saves, and sets them going again.
func (v *gameView) change(f func()) {
	m := v.match
	before := m.game
	clockRan := !m.since.IsZero()
	following := v.atEnd()

	v.thinking.Cancel()
	v.premove.chosen = duel.Move{}
	m.stopClock(v.now())
	f()

	changed := m.game.Position() != before.Position() || m.game.Outcome() != before.Outcome()
	if changed {
		v.message = message{}
		v.analyst.stop()
		v.cancelReview()
		m.drafts = nil
		m.undoneDrafts = nil
	}
	ended := changed && !m.open()
	if ended {
		v.count(!m.gaveUp)
	}
	v.node = m.tree.Find(v.node)
	if following || ended {
		v.node = m.tree.End()
	}
	if ended || m.casual() && (changed || clockRan) {
		v.save()
	}
	if v.running() && m.played() > 0 { // the first move is free
		m.since = v.now()
	}
	if v.running() && !m.personToMove() {
		v.think()
	}
	v.tick()
	v.refresh()
}

func (v *gameView) running() bool { return v.visible && !v.paused && v.match.open() }

// yourMove reports whether the board takes a move.
func (v *gameView) yourMove() bool {
	return v.running() && v.match.personToMove() && v.atEnd()
}

func (v *gameView) atEnd() bool { return v.node == v.match.tree.End() }

// readBook fetches the openings of the match's game in the background.
func (v *gameView) readBook() {
	rules := v.match.rules()
	if rules.Book == nil || v.books[rules] != nil {
		return
	}
	read := func(context.Context) (*duel.Book, error) { return rules.Book(), nil }
	job.Start(v.booking, "", read, func(book *duel.Book, _ error) {
		v.books[rules] = book
		v.updateOpening()
	})
}

func (v *gameView) save() {
	m := v.match
	if m.record == nil {
		m.record = v.host.NewRecord(0)
	}
	snapshot := *m
	snapshot.tree = m.tree.Clone()
	m.record.Save(snapshot.entry)
}

// tick shows the clocks each time that a second of one has gone.
func (v *gameView) tick() {
	v.stopTick()
	m := v.match
	now := v.now()
	for _, playerBar := range v.playerBars {
		playerBar.showClock(m, v.node, now)
	}
	if m.since.IsZero() || !m.control.Set() {
		return
	}
	untilNextSecond := m.left(m.turn(), now)%time.Second + time.Millisecond
	v.stopTick = v.host.Jobs.After(untilNextSecond, func() {
		if m.left(m.turn(), v.now()) == 0 {
			v.change(func() {})
		} else {
			v.tick()
		}
	})
}

// think has the program make its move.
func (v *gameView) think() {
	m := v.match
	game := m.game
	e := v.engines[m.turn()]
	clock := m.clock
	pace := v.pace
	if clock.Set() {
		pace = min(pace, clock.Left[m.turn()]/paceDivisor)
	}
	var reply []duel.Move
	if m.puzzle != nil {
		reply = m.puzzle.Solution[m.played():]
	}
	job.Start(v.thinking, "", func(ctx context.Context) (result duel.Thought, err error) {
		earliest := time.After(pace)
		if reply != nil {
			result.Line = reply
		} else if move, known := e.player.bookMove(game.Position()); known {
			result.Line = []duel.Move{move}
		} else {
			result, err = e.think(ctx, game, duel.Limits{Clock: clock})
		}
		select {
		case <-earliest:
		case <-ctx.Done():
		}
		return result, err
	}, func(result duel.Thought, err error) {
		if err == nil {
			v.reply(result.Line[0])
			return
		}
		v.pause(true)
		v.say(notice{
			tone:   kit.Alarm,
			text:   say.Sentence(fmt.Sprintf("%s cannot move: %v", m.name(m.turn()), err)),
			offers: []offer{{label: "Try again", take: v.togglePause}},
		})
	})
}

func (v *gameView) commit(move duel.Move) {
	v.change(func() {
		if v.match.open() { // or else the time has just run out
			v.match.move(move)
		}
	})
}

// moved takes a person's move.
func (v *gameView) moved(move duel.Move) {
	m := v.match
	switch {
	case m.studied():
		v.explore(move)
	case v.canPremove():
		v.plan(move)
	case m.puzzle == nil || m.puzzle.Accepts(m.played(), move):
		v.commit(move)
	case m.retry != nil:
		v.tryInstead(move)
	default:
		v.count(false)
		v.say(notice{tone: kit.Gentle, text: move.Text + " is not the move. Try another.", bad: move.Path})
	}
}

func (v *gameView) say(n notice) {
	v.message.notice = n
	v.refresh()
}

// goTo shows the main line's position after so many plies.
func (v *gameView) goTo(ply int) {
	line := v.match.tree.MainLine()
	v.visit(line[min(max(ply, 0), len(line)-1)])
}

// visit shows a position of the tree. Nil is none, and changes nothing.
func (v *gameView) visit(n *duel.Node) {
	if n == nil || n == v.node {
		return
	}
	v.node = n
	v.message = message{}
	v.premove.chosen = duel.Move{}
	v.analyst.stop()
	v.refresh()
}

// shown returns the game up to the position on show.
func (v *gameView) shown() duel.Game {
	if v.atEnd() {
		return v.match.game
	}
	return v.node.Game()
}

package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A table is where a match is played or looked through.
type table struct {
	host    *screen.Host
	choices *choices
	doors   doors
	controls

	match   *match // nil until there has been one
	ply     int    // of the position on show
	bottom  duel.Side
	present bool // the table is on show
	paused  bool
	aside   aside
	review  *review // nil until one is asked for

	engines  [2]*engine
	thinking *job.Lane
	analyst  *analyst

	now      func() time.Time
	pace     time.Duration // the least time that a program takes over a move, so that the eye can follow
	stopTick func()
}

// doors are the ways from the table and the chooser to the rest of the screen.
type doors struct {
	choose, openFile           func()
	builtInPuzzles, nextPuzzle func()
	playOn                     func(duel.Game)
	lay                        func(*match)
}

// An aside is what is said and shown until the position changes, in place of the usual status.
type aside struct {
	notice
	hints int // steps of a hint given
}

func newTable(host *screen.Host, choices *choices, doors doors) *table {
	t := &table{host: host, choices: choices, doors: doors, thinking: host.Jobs.NewLane()}
	t.now, t.pace, t.stopTick = time.Now, 450*time.Millisecond, func() {}
	t.build()
	return t
}

// lay puts a match on the table, which must not be present.
func (t *table) lay(m *match) {
	t.dropReview()
	t.match, t.ply, t.aside, t.analyst = m, m.game.Plies(), aside{}, newAnalyst(t.host.Jobs)
	t.paused = m.played() > 0 && (m.control.Set() || m.watched()) // it comes from the history
	t.bottom = m.rules().Bottom
	if user, alone := m.user(); alone {
		t.bottom = user
	}
	for _, side := range sides {
		t.engines[side] = &engine{player: m.players[side], seed: rand.Uint64() | 1}
	}
}

// attend runs the match while the table is on show, and stops clocks and engines while it is not.
func (t *table) attend(present bool) {
	if t.match == nil || present == t.present {
		return
	}
	if t.change(func() { t.present = present }); !present {
		t.analyst.stop()
		for _, e := range t.engines {
			job.Enqueue(t.host.Jobs.NewQueue(), func() (struct{}, error) { e.close(); return struct{}{}, nil }, func(struct{}, error) {})
		}
	}
}

// change is how a match changes: it stops the clock and the engine, applies f, saves, and sets them going again.
func (t *table) change(f func()) {
	m := t.match
	before, ran, following := m.game, !m.since.IsZero(), t.ply == m.game.Plies()
	t.thinking.Cancel()
	m.halt(t.now())
	f()
	changed := m.game.Position() != before.Position() || m.game.Outcome() != before.Outcome()
	if changed {
		t.aside = aside{}
		t.analyst.stop()
		t.dropReview()
	}
	if following || t.ply > m.game.Plies() || changed && !m.open() {
		t.ply = m.game.Plies()
	}
	if m.casual() && (changed || ran) || changed && !m.open() {
		t.save()
	}
	if t.running() && m.played() > 0 { // the first move is free
		m.since = t.now()
	}
	if t.running() && !m.personToMove() {
		t.think()
	}
	t.tick()
	t.refresh()
}

func (t *table) running() bool { return t.present && !t.paused && t.match.open() }

// yourMove reports whether the board takes a move.
func (t *table) yourMove() bool {
	return t.running() && t.match.personToMove() && t.ply == t.match.game.Plies()
}

func (t *table) save() {
	m := t.match
	if m.record == nil {
		m.record = t.host.NewRecord(0)
	}
	snapshot := *m
	m.record.Save(snapshot.entry)
}

// tick shows the clocks each time that a second of one has gone.
func (t *table) tick() {
	t.stopTick()
	m, now := t.match, t.now()
	for _, seat := range t.seats {
		seat.showClock(m, now)
	}
	if m.since.IsZero() || !m.control.Set() {
		return
	}
	t.stopTick = t.host.Jobs.After(m.left(m.turn(), now)%time.Second+time.Millisecond, func() {
		if m.left(m.turn(), t.now()) == 0 {
			t.change(func() {})
		} else {
			t.tick()
		}
	})
}

// think has the program make its move.
func (t *table) think() {
	m := t.match
	game, e, clock, pace := m.game, t.engines[m.turn()], m.clock, t.pace
	if clock.Set() {
		pace = min(pace, clock.Left[m.turn()]/200)
	}
	var reply []duel.Move
	if m.puzzle != nil {
		reply = m.puzzle.Solution[m.played():]
	}
	job.Start(t.thinking, "", func(ctx context.Context) (thought duel.Thought, err error) {
		earliest := time.After(pace)
		if thought.Line = reply; reply == nil {
			thought, err = e.think(ctx, game, duel.Limits{Clock: clock})
		}
		select {
		case <-earliest:
		case <-ctx.Done():
		}
		return thought, err
	}, func(thought duel.Thought, err error) {
		if err == nil {
			t.commit(thought.Line[0])
			return
		}
		t.pause(true)
		t.say(notice{tone: kit.Alarm, text: kit.Sentence(fmt.Sprintf("%s cannot move: %v", m.name(m.turn()), err)), offers: []offer{{"Try again", t.togglePause}}})
	})
}

func (t *table) commit(move duel.Move) {
	t.change(func() {
		if t.match.open() { // or else the time has just run out
			t.match.move(move)
		}
	})
}

// moved takes a person's move.
func (t *table) moved(move duel.Move) {
	if m := t.match; m.puzzle != nil && !m.puzzle.Accepts(m.played(), move) {
		t.say(notice{tone: kit.Gentle, text: move.Text + " is not the move. Try another.", bad: move.Path})
		return
	}
	t.commit(move)
}

func (t *table) say(n notice) {
	t.aside.notice = n
	t.refresh()
}

// goTo shows the position after so many plies.
func (t *table) goTo(ply int) {
	if ply = min(max(ply, 0), t.match.game.Plies()); ply != t.ply {
		t.ply, t.aside = ply, aside{}
		t.analyst.stop()
		t.refresh()
	}
}

// shown returns the game up to the position on show.
func (t *table) shown() duel.Game { return t.match.game.Until(t.ply) }

package play

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/screen"
)

// tagDate is how a game's Date tag is written.
const tagDate = "2006.01.02"

var sides = [2]duel.Side{duel.First, duel.Second}

// A match is a game and all that goes with it.
type match struct {
	game     duel.Game // the main line of the tree, with its tags and result
	tree     *duel.Tree
	origin   int // the plies that it started with, which cannot be taken back
	players  [2]player
	replay   bool         // it was played elsewhere, or is an analysis
	complete bool         // a replay whose moves led to its result, so that no more are added to them
	puzzle   *duel.Puzzle // set if it is a try at one
	gaveUp   bool         // on the puzzle
	retry    *retry       // set if the puzzle is a mistake of a game
	try      *try         // set if the puzzle is from a table
	undone   []*duel.Tree // what was taken back, the latest last

	drafts, undoneDrafts []draft // for undoing and redoing edits, the latest last

	control, clock duel.Clock // at the start, and when it last stood
	elapsed        time.Duration
	since          time.Time // when the clock was set going; zero while it stands

	uid      string
	puzzleID *string        // set if it is a replay of a try at a puzzle
	record   *screen.Record // nil until it is in the history
}

// newMatch plays on from a game's last position. It takes the moves alone, not the game's tags or result.
func newMatch(from duel.Game, players [2]player, control duel.Clock) *match {
	game := duel.NewGame(from.Until(0).Position())
	for _, move := range from.Moves() {
		game = game.After(move)
	}
	game = game.WithTag("Event", "Casual game")
	game = game.WithTag("Site", "Puzzle Arena")
	game = game.WithTag("Date", time.Now().Format(tagDate))
	for _, side := range sides {
		game = game.WithTag(game.Rules().Sides[side], players[side].tag())
	}
	if control.Set() {
		game = game.WithTag("TimeControl", controlTag(control))
	}
	return &match{
		game:    game,
		tree:    duel.NewTree(game),
		origin:  game.Plies(),
		players: players,
		control: control,
		clock:   control,
		uid:     rand.Text(),
	}
}

func newReplay(tree *duel.Tree) *match {
	game := tree.Game()
	complete := game.Plies() > 0 && game.Outcome().Over()
	return &match{game: game, tree: tree, replay: true, complete: complete, uid: rand.Text()}
}

// analysisEvent is the Event tag of an analysis that was begun here.
const analysisEvent = "Analysis"

func newAnalysis(from duel.Game) *match {
	game := from.End(duel.Outcome{}).WithTag("Event", analysisEvent).WithTag("Date", time.Now().Format(tagDate))
	return newReplay(duel.NewTree(game))
}

func newPuzzleAttempt(puzzle duel.Puzzle) *match {
	game := puzzle.Game
	return &match{game: game, tree: duel.NewTree(game), origin: game.Plies(), puzzle: &puzzle, uid: rand.Text()}
}

func (m *match) rules() *duel.Rules { return m.game.Rules() }

func (m *match) turn() duel.Side { return m.game.Position().Turn() }

// played returns the number of plies made since the start.
func (m *match) played() int { return m.game.Plies() - m.origin }

// casual reports whether it is a game played here: no puzzle and no replay.
func (m *match) casual() bool { return m.puzzle == nil && !m.replay }

// open reports whether moves are still to be made.
func (m *match) open() bool {
	return !m.replay && !m.game.Outcome().Over() && (m.puzzle == nil || m.played() < len(m.puzzle.Solution))
}

// studied reports whether side lines and notes can be added, which is once no more moves are to be made.
func (m *match) studied() bool { return m.replay || !m.open() && m.game.Plies() > 0 }

// setGame changes the moves played, or their result.
func (m *match) setGame(game duel.Game) {
	m.tree.SetMainLine(game)
	m.game = m.tree.Game()
}

// contested reports whether a person is still playing it.
func (m *match) contested() bool { return m.casual() && m.open() && !m.watched() }

func (m *match) watched() bool { return !slices.Contains(m.players[:], person) }

// user returns the side of the one person in the match, if there is just one.
func (m *match) user() (duel.Side, bool) {
	switch {
	case m.puzzle != nil:
		return m.puzzle.Game.Position().Turn(), true
	case m.players[duel.First] == person:
		return duel.First, m.players[duel.Second] != person
	}
	return duel.Second, m.players[duel.Second] == person
}

func (m *match) personToMove() bool {
	if user, alone := m.user(); alone {
		return m.turn() == user
	}
	return !m.watched()
}

// actor returns the side for which Resign and Offer draw are pressed.
func (m *match) actor() duel.Side {
	if user, alone := m.user(); alone {
		return user
	}
	return m.turn()
}

// name says who plays a side.
func (m *match) name(side duel.Side) string {
	colour := m.rules().Sides[side]
	user, alone := m.user()
	switch {
	case m.replay && m.game.Tag(colour) != "?":
		return cmp.Or(m.game.Tag(colour), colour)
	case alone && user == side:
		return "You"
	case m.players[side] != person:
		return m.players[side].name()
	}
	return colour
}

// left returns the time that a side has.
func (m *match) left(side duel.Side, now time.Time) time.Duration {
	if m.since.IsZero() || side != m.turn() {
		return m.clock.Left[side]
	}
	return max(m.clock.Left[side]-now.Sub(m.since), 0)
}

// stopClock stops the clock, and ends the game if the time has run out.
func (m *match) stopClock(now time.Time) {
	if m.since.IsZero() {
		return
	}
	m.clock.Left[m.turn()] = m.left(m.turn(), now)
	m.elapsed += now.Sub(m.since)
	m.since = time.Time{}
	if m.flagged() {
		m.setGame(m.game.OutOfTime(m.turn()))
	}
}

func (m *match) flagged() bool { return m.control.Set() && slices.Contains(m.clock.Left[:], 0) }

// move makes a move while the clock stands.
func (m *match) move(move duel.Move) {
	m.clock, _ = m.clock.Spend(m.turn(), 0) // stopClock has charged the time, which leaves the increment
	m.setGame(m.game.After(move))
	if m.control.Set() {
		m.tree.End().SetClock(m.clock.Left[m.turn().Other()])
	}
	m.undone = nil
}

// earlier returns the game before a resignation or an agreed draw, or else before a person's last move.
func (m *match) earlier() (duel.Game, bool) {
	if !m.casual() || m.watched() || m.flagged() {
		return m.game, false
	}
	undeclared := m.game.End(duel.Outcome{})
	if undeclared.Outcome() != m.game.Outcome() {
		return undeclared, true
	}
	for game := m.game; game.Plies() > m.origin; {
		game = game.Until(game.Plies() - 1)
		if m.players[game.Position().Turn()] == person {
			return game, true
		}
	}
	return m.game, false
}

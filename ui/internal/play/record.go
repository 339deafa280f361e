package play

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// detail is what a match keeps beyond the fields of every entry. Fields may be added, but not changed.
type detail struct {
	Players [2]player    `json:"players"`
	Origin  int          `json:"origin,omitempty"`
	Control duel.Clock   `json:"control,omitzero"`
	Clock   duel.Clock   `json:"clock,omitzero"`
	Outcome duel.Outcome `json:"outcome,omitzero"`
	// Replay is the PGN or PDN of a puzzle, or of a game that was played elsewhere.
	Replay string `json:"replay,omitempty"`
}

// entry returns the match as the history keeps it.
func (m match) entry() (db.Entry, error) {
	entry := db.Entry{
		UID:      m.uid,
		Activity: db.Game,
		Kind:     string(m.rules().Kind),
		Status:   m.status(),
		Title:    m.title(),
		Text:     m.about(),
		Elapsed:  m.elapsed,
		Moves:    duel.IDs(m.game.Moves()),
	}
	d := detail{Players: m.players, Origin: m.origin, Control: m.control, Clock: m.clock, Outcome: m.game.Outcome()}
	if !m.casual() {
		d.Replay = m.game.Export()
	}
	var err error
	entry.Puzzle, err = m.game.Until(0).Position().Board().MarshalJSON()
	if err != nil {
		return entry, err
	}
	entry.Detail, err = json.Marshal(d)
	return entry, err
}

func (m *match) status() string {
	user, alone := m.user()
	winner, won := m.game.Outcome().Winner()
	switch {
	case m.open():
		return db.Playing
	case !alone || !m.casual():
		return db.Finished
	case !won:
		return db.Drawn
	case winner == user:
		return db.Won
	}
	return db.Lost
}

func (m *match) title() string {
	if m.puzzle != nil {
		return m.rules().Name + " puzzle"
	}
	return m.rules().Name
}

// about says who played, and for how long: "You v Level 3 · Casual · 12 moves".
func (m *match) about() string {
	if m.puzzle != nil {
		return m.puzzle.ID
	}
	moves := kit.Count((m.game.Plies()+1)/2, "move", "moves")
	return m.name(duel.First) + " v " + m.name(duel.Second) + " · " + moves
}

// restore returns the match of an entry, without its record.
func restore(entry db.Entry) (*match, error) {
	rules, err := games.FindDuel(solver.Kind(entry.Kind))
	if err != nil {
		return nil, err
	}
	var d detail
	if entry.Detail == nil {
		entry.Detail = []byte("{}")
	}
	if json.Unmarshal(entry.Detail, &d) != nil {
		return nil, errors.New("its players and clocks cannot be read")
	}
	for read := range rules.Read(strings.NewReader(d.Replay)) {
		return &match{game: read.Game, replay: true, uid: entry.UID}, read.Err
	}
	start, _, err := rules.ParseJSON(entry.Puzzle)
	if err != nil {
		return nil, err
	}
	game, err := duel.NewGame(start).Play(entry.Moves...)
	if err != nil {
		return nil, err
	}
	m := newMatch(game, d.Players, d.Control)
	m.game = m.game.WithTag("Date", entry.Time.Format(tagDate)).End(d.Outcome)
	m.uid = entry.UID
	m.origin = min(max(d.Origin, 0), game.Plies())
	m.clock = d.Clock
	m.elapsed = entry.Elapsed
	return m, nil
}

// keepOnce adds a replay to the history, unless the same game is there.
func keepOnce(ctx context.Context, store *db.Store, replay match) (int64, error) {
	entry, err := replay.entry()
	if err != nil {
		return 0, err
	}
	for kept, err := range store.All(ctx, db.Filter{Kind: entry.Kind, Activity: db.Game, Status: db.Finished}) {
		if err != nil || sameGame(kept, entry) {
			return kept.ID, err
		}
	}
	return store.Save(ctx, entry)
}

func sameGame(a, b db.Entry) bool {
	return a.Text == b.Text && slices.Equal(a.Moves, b.Moves) && bytes.Equal(a.Puzzle, b.Puzzle)
}

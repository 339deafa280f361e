package play

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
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
	// Notes is the PGN or PDN of a game that was played here, if it has clocks, notes or side lines.
	Notes string `json:"notes,omitempty"`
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
		d.Replay = m.tree.Export()
	} else if m.tree.Annotated() {
		d.Notes = m.tree.Export()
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

// puzzleSuffix ends the title of a puzzle, and is all that tells one from a replay in the history.
const puzzleSuffix = " puzzle"

func (m *match) title() string {
	switch {
	case m.puzzle != nil || m.puzzleID != nil:
		return m.rules().Name + puzzleSuffix
	case m.replay && m.game.Tag("Event") == analysisEvent:
		return m.rules().Name + " analysis"
	}
	return m.rules().Name
}

// about says who played, and for how long: "You v Level 3 · Casual · 12 moves".
func (m *match) about() string {
	if m.puzzle != nil {
		return m.puzzle.ID
	}
	if m.puzzleID != nil {
		return *m.puzzleID
	}
	moves := say.Count((m.game.Plies()+1)/2, "move")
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
		if read.Err != nil {
			return nil, read.Err
		}
		m := newReplay(read.Tree)
		m.uid = entry.UID
		m.elapsed = entry.Elapsed
		if strings.HasSuffix(entry.Title, puzzleSuffix) {
			m.puzzleID = &entry.Text
		}
		return m, nil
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
	for read := range rules.Read(strings.NewReader(d.Notes)) {
		if read.Err != nil {
			return nil, fmt.Errorf("its notes cannot be read: %w", read.Err)
		}
		if read.Tree.Root().Position().FEN() != m.tree.Root().Position().FEN() {
			return nil, errors.New("its notes are those of another game")
		}
		m.tree = read.Tree
	}
	m.setGame(m.game.WithTag("Date", entry.Time.Format(tagDate)).End(d.Outcome))
	m.uid = entry.UID
	m.origin = min(max(d.Origin, 0), game.Plies())
	m.clock = d.Clock
	m.elapsed = entry.Elapsed
	return m, nil
}

// uidOf is the same whenever one text is opened, so that the notes made on its game are found again.
func uidOf(record string) string {
	sum := sha256.Sum256([]byte(record))
	return base32.StdEncoding.EncodeToString(sum[:])[:len(rand.Text())]
}

// findKept returns the history's entry of a replay that has just been read, or db.ErrNotFound. If the replay's
// UID is that of an entry whose moves have been changed since, the replay gets another.
func findKept(ctx context.Context, store *db.Store, replay *match) (db.Entry, error) {
	record := replay.tree.Export()
	moves := duel.IDs(replay.game.Moves())
	replay.uid = uidOf(record)
	filter := db.Filter{Kind: string(replay.rules().Kind), Activity: db.Game, Status: db.Finished}
	for kept, err := range store.All(ctx, filter) {
		if err != nil {
			return db.Entry{}, err
		}
		// A problem has no moves of its own, so those that it has now are notes too.
		sameMoves := slices.Equal(kept.Moves, moves)
		if kept.UID == replay.uid && (sameMoves || len(moves) == 0) {
			return kept, nil
		}
		if kept.UID == replay.uid {
			replay.uid = rand.Text()
		}
		var d detail
		if sameMoves && json.Unmarshal(kept.Detail, &d) == nil && d.Replay == record {
			return kept, nil
		}
	}
	return db.Entry{}, db.ErrNotFound
}

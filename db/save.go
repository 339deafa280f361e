package db

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"time"
)

// Save adds an entry, or with an ID replaces that entry, and returns the ID.
// The entry is on the disk when Save returns.
func (s *Store) Save(ctx context.Context, e Entry) (int64, error) {
	if err := e.check(); err != nil {
		return 0, err
	}
	e.Updated = time.Now()
	if e.Time.IsZero() {
		e.Time = e.Updated
	}
	var id int64
	err := s.write(ctx, func(tx *sql.Tx) (err error) {
		id, err = put(ctx, tx, e)
		return err
	})
	if err != nil {
		return e.ID, err
	}
	return id, nil
}

// Delete removes an entry for good and returns all of it. Saving that undoes the deletion.
func (s *Store) Delete(ctx context.Context, id int64) (Entry, error) {
	var deleted Entry
	err := s.write(ctx, func(tx *sql.Tx) (err error) {
		deleted, err = get(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := reindex(ctx, tx, id, Entry{}); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "DELETE FROM entries WHERE id = ?", id)
		return err
	})
	return deleted, err
}

func (e Entry) check() error {
	if e.Kind == "" || e.Activity == "" {
		return errors.New("an entry needs a kind and an activity")
	}
	for _, field := range []json.RawMessage{e.Puzzle, e.Answer, e.Entries, e.Detail} {
		if len(field) > 0 && !json.Valid(field) {
			return errors.New("an entry's puzzle, answer, entries and detail must be JSON")
		}
	}
	return nil
}

func put(ctx context.Context, tx *sql.Tx, e Entry) (id int64, err error) {
	id = e.ID
	if id == 0 {
		id, err = freeID(ctx, tx, e.Time)
		if err != nil {
			return 0, err
		}
	}
	if e.UID == "" {
		e.UID = rand.Text()
	}
	if err := reindex(ctx, tx, id, e); err != nil {
		return 0, err
	}
	var moves []byte
	if len(e.Moves) > 0 {
		moves, _ = json.Marshal(e.Moves) // strings always encode
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO entries (id, uid, updated, activity, kind, status, title, text, elapsed,
			fingerprint, puzzle, answer, entries, moves, detail)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
		ON CONFLICT (id) DO UPDATE SET (updated, activity, kind, status, title, text, elapsed,
			fingerprint, puzzle, answer, entries, moves, detail) =
			(?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)`,
		id, e.UID, e.Updated.UnixMicro(), e.Activity, e.Kind, e.Status, e.Title, e.Text, e.Elapsed,
		fingerprint(e.Puzzle), compact(e.Puzzle), compact(e.Answer), compact(e.Entries), compact(moves),
		compact(e.Detail))
	if err != nil || len(e.Picture) == 0 {
		return id, err
	}
	_, err = tx.ExecContext(ctx, "REPLACE INTO pictures VALUES (?, ?)", id, e.Picture)
	return id, err
}

// freeID returns the first microsecond from t on that no entry has.
func freeID(ctx context.Context, tx *sql.Tx, t time.Time) (id int64, err error) {
	const statement = `SELECT iif(?1 NOT IN (SELECT id FROM entries), ?1, (
		SELECT id + 1 FROM entries e
		WHERE id >= ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE id = e.id + 1)
		ORDER BY id LIMIT 1))`
	err = tx.QueryRowContext(ctx, statement, max(t.UnixMicro(), 1)).Scan(&id)
	return id, err
}

// compact returns valid JSON as the text to store, and nothing as NULL.
func compact(data json.RawMessage) sql.NullString {
	var text bytes.Buffer
	err := json.Compact(&text, data)
	return sql.NullString{String: text.String(), Valid: err == nil}
}

func fingerprint(puzzle json.RawMessage) int64 {
	sum := sha256.Sum256([]byte(compact(puzzle).String))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"strings"
	"time"
)

// A Filter picks entries. A zero field picks all.
type Filter struct {
	Kind     string
	Activity Activity
	Status   string
	From, To time.Time // To is exclusive
	// Text picks entries that have a word starting with each of its words, whatever the case and accents.
	Text string
}

const (
	columns = "e.id, e.uid, e.updated, e.activity, e.kind, e.status, e.title, e.text, e.elapsed, " +
		"e.puzzle, e.answer, e.entries, e.moves, e.detail"
	selectWhole = "SELECT " + columns + ", p.picture FROM entries e LEFT JOIN pictures p ON p.id = e.id "
)

// Get returns an entry with its picture.
func (s *Store) Get(ctx context.Context, id int64) (e Entry, err error) {
	err = s.use(ctx, func(conn *sql.DB) error {
		e, err = get(ctx, conn, id)
		return err
	})
	return e, err
}

// Find returns the newest entry in which the same puzzle had the same activity, or ErrNotFound.
func (s *Store) Find(ctx context.Context, activity Activity, puzzle json.RawMessage) (e Entry, err error) {
	// The plus sign keeps SQLite from choosing the index of activities over that of fingerprints.
	const newest = selectWhole +
		"WHERE e.fingerprint = ? AND +e.activity = ? AND e.puzzle = ? ORDER BY e.id DESC LIMIT 1"
	err = s.use(ctx, func(conn *sql.DB) error {
		e, err = first(query(ctx, conn, newest, fingerprint(puzzle), activity, compact(puzzle)))
		return err
	})
	return e, err
}

// List returns a page of at most limit entries, newest first and without
// pictures. For the first page after is 0, and then the last ID of the page before.
func (s *Store) List(ctx context.Context, f Filter, after int64, limit int) (page []Entry, err error) {
	from, to := int64(0), int64(math.MaxInt64)
	if !f.From.IsZero() {
		from = f.From.UnixMicro()
	}
	if !f.To.IsZero() {
		to = f.To.UnixMicro()
	}
	if after != 0 {
		to = min(to, after)
	}
	err = s.use(ctx, func(conn *sql.DB) error {
		terms := words(f.Text)
		if err := rarestFirst(ctx, conn, terms, f.Kind, to); err != nil {
			return err
		}
		statement, args := f.statement(terms)
		page, err = query(ctx, conn, statement, append(args, from, to, limit)...)
		return err
	})
	return page, err
}

// statement leaves its last three arguments open: the range of ids, and the limit.
func (f Filter) statement(terms []string) (statement string, args []any) {
	tables := "entries e"
	id := "e.id"
	var conditions []string
	require := func(condition string, value string) {
		conditions = append(conditions, condition)
		args = append(args, value)
	}

	switch { // the planner has no statistics, and would take any index
	case len(terms) > 0:
		tables = "words w CROSS JOIN entries e NOT INDEXED ON e.id = w.id"
		id = "w.id"
		require("w.kind = ?", f.Kind)
		require("w.term = ?", terms[0])
		for _, term := range terms[1:] {
			require("EXISTS (SELECT 1 FROM words WHERE kind = '' AND term = ? AND id = w.id)", term)
		}
	case f.Status == Playing:
		tables += " INDEXED BY entries_by_status"
	case f.Kind != "" && f.Activity != "":
		tables += " INDEXED BY entries_by_kind_and_activity"
	}

	if f.Kind != "" {
		require("e.kind = ?", f.Kind)
	}
	if f.Activity != "" {
		require("e.activity = ?", string(f.Activity))
	}
	if f.Status != "" {
		require("e.status = ?", f.Status)
	}
	conditions = append(conditions, id+" >= ?", id+" < ?")
	where := strings.Join(conditions, " AND ")
	return fmt.Sprintf("SELECT %s, NULL FROM %s WHERE %s ORDER BY %s DESC LIMIT ?", columns, tables, where, id), args
}

// All yields what List does, page after page. It holds no lock between pages.
func (s *Store) All(ctx context.Context, f Filter) iter.Seq2[Entry, error] {
	const pageSize = 200
	return func(yield func(Entry, error) bool) {
		var after int64
		for {
			page, err := s.List(ctx, f, after, pageSize)
			if err != nil {
				yield(Entry{}, err)
				return
			}
			for _, e := range page {
				after = e.ID
				if !yield(e, nil) {
					return
				}
			}
			if len(page) < pageSize {
				return
			}
		}
	}
}

func get(ctx context.Context, q querier, id int64) (Entry, error) {
	return first(query(ctx, q, selectWhole+"WHERE e.id = ?", id))
}

func first(entries []Entry, err error) (Entry, error) {
	switch {
	case err != nil:
		return Entry{}, err
	case len(entries) == 0:
		return Entry{}, ErrNotFound
	}
	return entries[0], nil
}

// query runs a statement that selects columns and a picture.
func query(ctx context.Context, q querier, statement string, args ...any) ([]Entry, error) {
	var entries []Entry
	err := each(ctx, q, func(rows *sql.Rows) error {
		var e Entry
		var updated int64
		var moves []byte
		err := rows.Scan(&e.ID, &e.UID, &updated, &e.Activity, &e.Kind, &e.Status, &e.Title, &e.Text, &e.Elapsed,
			(*[]byte)(&e.Puzzle), (*[]byte)(&e.Answer), (*[]byte)(&e.Entries), &moves, (*[]byte)(&e.Detail), &e.Picture)
		if err != nil || e.check() != nil || moves != nil && json.Unmarshal(moves, &e.Moves) != nil {
			return errDamaged // nothing that Save writes fails here
		}
		e.Time, e.Updated = time.UnixMicro(e.ID), time.UnixMicro(updated)
		entries = append(entries, e)
		return nil
	}, statement, args...)
	return entries, err
}

func each(ctx context.Context, q querier, scan func(*sql.Rows) error, statement string, args ...any) error {
	// With a context that can be cancelled the driver starts a goroutine for every row.
	rows, err := q.QueryContext(context.WithoutCancel(ctx), statement, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for ctx.Err() == nil && rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	return ctx.Err()
}

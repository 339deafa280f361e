package db

import (
	"context"
	"database/sql"
	"fmt"
)

// applicationID marks a file as a history: "PzAr".
const applicationID = 0x507a4172

// migrations[i] takes the schema from version i to i+1. A released step is never edited.
var migrations = []string{`
-- An id is the entry's time in microseconds, so that every index, the word
-- index included, is in the order of the list.
CREATE TABLE entries (
	id          INTEGER PRIMARY KEY,
	uid         TEXT NOT NULL UNIQUE,
	updated     INTEGER NOT NULL,
	activity    TEXT NOT NULL,
	kind        TEXT NOT NULL,
	status      TEXT NOT NULL,
	title       TEXT NOT NULL,
	text        TEXT NOT NULL,
	elapsed     INTEGER NOT NULL,
	fingerprint INTEGER NOT NULL,
	puzzle      TEXT,
	answer      TEXT,
	entries     TEXT,
	moves       TEXT,
	detail      TEXT
) STRICT;
CREATE INDEX entries_by_kind ON entries (kind);
CREATE INDEX entries_by_activity ON entries (activity);
CREATE INDEX entries_by_kind_and_activity ON entries (kind, activity);
CREATE INDEX entries_by_status ON entries (status);
CREATE INDEX entries_by_puzzle ON entries (fingerprint);

CREATE TABLE pictures (
	id      INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
	picture BLOB NOT NULL
) STRICT;

CREATE TABLE words (
	kind TEXT,
	term TEXT,
	id   INTEGER,
	PRIMARY KEY (kind, term, id)
) STRICT, WITHOUT ROWID;
`}

// migrate brings the file to the last of the given versions, or leaves it as it was.
func migrate(ctx context.Context, conn *sql.DB, steps []string) error {
	// The usual case takes no write lock, so that a read-only history opens.
	if version, err := schemaVersion(ctx, conn, len(steps)); err != nil || version == len(steps) {
		return err
	}
	return transact(ctx, conn, func(tx *sql.Tx) error {
		version, err := schemaVersion(ctx, tx, len(steps)) // another copy may have been first
		if err != nil {
			return err
		}
		for _, step := range steps[version:] {
			if _, err := tx.ExecContext(ctx, step); err != nil {
				return err
			}
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps))
		_, err = tx.ExecContext(ctx, stamp)
		return err
	})
}

func schemaVersion(ctx context.Context, q querier, known int) (int, error) {
	var version, application, tables int
	err := q.QueryRowContext(ctx, `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	switch {
	case err != nil:
		return 0, err
	case tables == 0 && application == 0:
		return 0, nil
	case application != applicationID || version < 1:
		return 0, errDamaged
	case version > known:
		return 0, ErrNewer
	}
	return version, nil
}

// A querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func transact(ctx context.Context, conn *sql.DB, work func(*sql.Tx) error) error {
	// The transaction outlives ctx so that it is rolled back here, before
	// returning, and not some time later by database/sql.
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has done so itself after some failures
		return err
	}
	return tx.Commit()
}

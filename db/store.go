package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/mattn/go-sqlite3"
)

// The failures that a caller may want to tell apart.
var (
	ErrNotFound = errors.New("the history has no such entry")
	ErrNewer    = errors.New("the history was written by a newer version of Puzzle Arena and is left alone; " +
		"update the program to use it")
	ErrFull     = errors.New("the disk is full, so the history cannot be saved")
	ErrReadOnly = errors.New("the history's folder cannot be written to")

	errDamaged = errors.New("the history file is damaged")
)

// A Store is an open history. Several goroutines and several programs may use one file at once.
type Store struct {
	path string

	mu     sync.Mutex
	conn   *sql.DB
	file   os.FileInfo // what conn has open, which another copy may set aside
	notice string
}

// Open opens the history at path, creating it and its folder if need be. A
// damaged file is set aside, now or when the damage shows, and Notice says so.
func Open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrReadOnly, err)
	}
	s := &Store{path: path}
	err = s.connect(ctx)
	if isDamage(err) {
		err = s.replaceDamaged(ctx)
	}
	if err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	s.resumeRescues(ctx)
	return s, nil
}

// Close closes the history. Everything saved is on the disk already.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.conn.Close()
}

// Path returns the history's file.
func (s *Store) Path() string { return s.path }

// Notice returns, once, what the user should be told about a damaged file; usually "".
func (s *Store) Notice() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	notice := s.notice
	s.notice = ""
	return notice
}

// connect opens whatever file is at the store's path now. It always leaves a conn to close.
func (s *Store) connect(ctx context.Context) error {
	if s.conn != nil {
		_ = s.conn.Close() // it has no write pending
	}
	s.conn = connection(s.path)
	s.file = identify(s.path) // first, lest another copy's replacement be taken for the damaged file
	err := migrate(ctx, s.conn, migrations)
	if s.file == nil {
		s.file = identify(s.path) // migrate has made it
	}
	if err != nil {
		return err
	}
	return checkLength(ctx, s.conn, s.path)
}

// identify returns what tells the file that is now at a path from any other, or nil if there is none.
func identify(path string) os.FileInfo {
	file, err := os.Stat(path)
	// Windows looks the identity up by path at the first comparison, so that is made now.
	if err != nil || !os.SameFile(file, file) {
		return nil
	}
	return file
}

// connection uses the rollback journal rather than a write-ahead log: the
// history is then one file, which can be copied, set aside or read from a
// read-only disk, and writes are too rare for the log's speed to matter.
func connection(path string) *sql.DB {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	address.RawQuery = "_busy_timeout=30000&_txlock=immediate&_synchronous=EXTRA&_foreign_keys=on&_secure_delete=on"
	conn, _ := sql.Open("sqlite3", address.String()) // fails only for an unknown driver
	conn.SetMaxOpenConns(1)
	conn.SetMaxIdleConns(idleConnections)
	return conn
}

// use runs work on the current file. If that proves damaged, work runs again on its replacement.
func (s *Store) use(ctx context.Context, work func(*sql.DB) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if s.moved() {
		err = s.connect(ctx)
	} else {
		_, err = schemaVersion(ctx, s.conn, len(migrations)) // a newer copy may have migrated it
	}
	if err == nil {
		err = work(s.conn)
	}
	if isDamage(err) {
		err = s.replaceDamaged(ctx)
		if err == nil {
			err = work(s.conn)
		}
	}
	return s.explain(err)
}

func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.use(ctx, func(conn *sql.DB) error { return transact(ctx, conn, work) })
}

func (s *Store) moved() bool {
	return !os.SameFile(identify(s.path), s.file) // nil never counts as the same file
}

// explain puts SQLite's failures in plain words.
func (s *Store) explain(err error) error {
	if errors.Is(err, ErrNewer) {
		return fmt.Errorf("%w (%s)", err, s.path)
	}
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return err
	}
	switch failure.Code {
	case sqlite3.ErrFull:
		return fmt.Errorf("%w (%s)", ErrFull, s.path)
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return fmt.Errorf("%w (%s)", ErrReadOnly, s.path)
	case sqlite3.ErrBusy:
		return fmt.Errorf("another program keeps the history locked (%s)", s.path)
	}
	return fmt.Errorf("the history at %s: %w", s.path, err)
}

package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"
)

func isDamage(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return errors.Is(err, errDamaged)
	}
	isCutShort := failure.ExtendedCode == sqlite3.ErrIoErrShortRead
	return isCutShort || failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB
}

// replaceDamaged sets the file aside and starts a new one with what can still be read.
func (s *Store) replaceDamaged(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx) // there is no second chance to rescue entries
	if s.moved() {
		return s.connect(ctx) // another copy was first
	}
	_ = s.conn.Close()
	s.file = nil // whatever happens next, the next use connects anew
	aside, err := setAside(s.path)
	if err != nil {
		return fmt.Errorf("%w, and cannot be set aside: %w", errDamaged, err)
	}
	s.notice = fmt.Sprintf("The history file was damaged. It is kept as %s.", aside)
	if err := s.connect(ctx); err != nil {
		return err
	}
	rescued, err := rescue(ctx, aside, s.conn)
	s.notice += fmt.Sprintf(" Entries recovered: %d.", rescued)
	return err
}

// setAside moves a file to a name that nothing else has.
func setAside(path string) (string, error) {
	pattern := filepath.Base(path) + ".damaged-" + time.Now().Format(time.DateOnly) + "-*"
	placeholder, err := os.CreateTemp(filepath.Dir(path), pattern)
	if err != nil {
		return "", err
	}
	aside := placeholder.Name()
	if err := errors.Join(placeholder.Close(), rename(path, aside)); err != nil {
		return "", errors.Join(err, os.Remove(aside))
	}
	_ = os.Rename(path+"-journal", aside+"-journal") // there seldom is one
	return aside, nil
}

// checkLength finds a file that ends within a page. SQLite would read the missing bytes as zeros.
func checkLength(ctx context.Context, conn *sql.DB, path string) error {
	// While the row is open the file is locked, so no other copy is halfway through a page.
	return each(ctx, conn, func(rows *sql.Rows) error {
		var pageSize int64
		if err := rows.Scan(&pageSize); err != nil {
			return err
		}
		info, err := os.Stat(path)
		if err == nil && info.Size()%pageSize != 0 {
			return errDamaged
		}
		return nil
	}, "SELECT page_size FROM sqlite_schema, pragma_page_size LIMIT 1")
}

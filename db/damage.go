package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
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

// rescue copies the entries that are still readable, without changing the damaged file.
func rescue(ctx context.Context, damaged string, to *sql.DB) (int, error) {
	readable := damaged + "-copy"
	defer os.Remove(readable)
	if err := copyWithoutPageCount(damaged, readable); err != nil {
		return 0, err
	}
	from := connection(readable, "&mode=ro")
	defer from.Close()
	rescued := 0
	err := transact(ctx, to, func(tx *sql.Tx) error {
		for id := range readableIDs(ctx, from) {
			entry, err := get(ctx, from, id)
			if err != nil { // the damage may be in its picture alone
				entry, err = first(query(ctx, from, "SELECT "+columns+", NULL FROM entries e WHERE id = ?", id))
			}
			if err != nil || entry.check() != nil {
				continue
			}
			if _, err := merge(ctx, tx, entry); err != nil {
				return err
			}
			rescued++
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return rescued, nil
}

// copyWithoutPageCount clears the length in the copy's header. SQLite refuses a file that is
// shorter than that length, and without one it takes the pages that are there.
func copyWithoutPageCount(from, to string) error {
	const pageCountAt, pageCountSize = 28, 4
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	if err == nil {
		_, err = target.WriteAt(make([]byte, pageCountSize), pageCountAt)
	}
	return errors.Join(err, target.Close())
}

// readableIDs asks the table and an index, since a scan ends at the first bad page.
func readableIDs(ctx context.Context, from *sql.DB) map[int64]bool {
	ids := make(map[int64]bool)
	for _, scan := range []string{
		"SELECT id FROM entries NOT INDEXED",
		"SELECT id FROM entries INDEXED BY entries_by_kind ORDER BY kind",
	} {
		_ = each(ctx, from, func(rows *sql.Rows) error {
			var id int64
			err := rows.Scan(&id)
			ids[id] = true
			return err
		}, scan)
	}
	return ids
}

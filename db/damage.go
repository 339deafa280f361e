package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"
)

// A damaged file is set aside as NAME.damaged-DATE-N. Until its entries are safe, that name ends in unreadSuffix.
const (
	damagedSuffix = ".damaged-"
	unreadSuffix  = ".unread"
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
	ctx = context.WithoutCancel(ctx) // the history would look empty until the next start
	if s.moved() {
		return s.connect(ctx) // another copy was first
	}
	_ = s.conn.Close()
	s.file = nil // whatever happens next, the next use connects anew
	aside, err := setAside(s.path)
	if err != nil {
		return fmt.Errorf("%w, and cannot be set aside: %w", errDamaged, err)
	}
	if err := s.connect(ctx); err != nil {
		return err
	}
	s.finishRescue(ctx, aside)
	return nil
}

// resumeRescues finishes those that a crash or a full disk has cut short.
func (s *Store) resumeRescues(ctx context.Context) {
	folder, name := filepath.Split(s.path)
	files, _ := os.ReadDir(folder) // the history may be usable in a folder that cannot be listed
	for _, file := range files {
		aside, isUnread := strings.CutSuffix(file.Name(), unreadSuffix)
		if isUnread && strings.HasPrefix(aside, name+damagedSuffix) {
			s.finishRescue(ctx, folder+aside)
		}
	}
}

// finishRescue copies the entries of a file that was set aside, and marks it as read. Doing so twice adds nothing.
func (s *Store) finishRescue(ctx context.Context, aside string) {
	const notice = "The history file was damaged. It is kept as %s. %s."
	unread := aside + unreadSuffix
	rescued, err := rescue(ctx, unread, s.conn)
	if err == nil {
		err = rename(unread, aside)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist): // another copy was first, and has told the user
	case err != nil:
		outcome := fmt.Sprintf("Its entries could not be recovered, and the next start tries again: %v", s.explain(err))
		s.notice = fmt.Sprintf(notice, unread, outcome)
	default:
		s.notice = fmt.Sprintf(notice, aside, fmt.Sprint("Entries recovered: ", rescued))
	}
}

// setAside finds a name that nothing else has, and moves a file to that name with unreadSuffix.
func setAside(path string) (string, error) {
	pattern := filepath.Base(path) + damagedSuffix + time.Now().Format(time.DateOnly) + "-*"
	placeholder, err := os.CreateTemp(filepath.Dir(path), pattern)
	if err != nil {
		return "", err
	}
	aside := placeholder.Name()
	if err := errors.Join(placeholder.Close(), rename(path, aside+unreadSuffix)); err != nil {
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

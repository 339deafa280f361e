package history

import (
	"context"
	"errors"
	"fmt"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// remove deletes all the entries that a row stands for.
func (s *historyScreen) remove(entry db.Entry) {
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) ([]db.Entry, error) {
		return history.DeleteWithCopies(ctx, store, entry)
	}, func(deleted []db.Entry, err error) {
		if len(deleted) > 0 {
			s.deleted = append(s.deleted, deleted)
			s.host.Toast.Offer("Deleted "+entry.Title+".", "Undo", s.Undo)
		}
		if err != nil && !errors.Is(err, db.ErrNotFound) {
			s.host.Warn(fmt.Errorf("%s was not deleted: %w", entry.Title, err))
			return
		}
		s.list.drop(entry.ID)
		s.explainEmptiness()
		if entry.Activity == db.Result {
			s.host.ResultsChanged()
		}
	})
}

// Undo brings back the row that was deleted last.
func (s *historyScreen) Undo() {
	last := len(s.deleted) - 1
	if last < 0 {
		return
	}
	entries := s.deleted[last]
	title := entries[0].Title
	s.deleted = s.deleted[:last]
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) ([]db.Addition, error) {
		return store.AddOnce(ctx, entries...)
	}, func(additions []db.Addition, err error) {
		switch {
		case err != nil:
			s.deleted = append(s.deleted, entries)
			s.host.Warn(fmt.Errorf("%s could not be brought back: %w", title, err))
		case !additions[0].New:
			s.host.Toast.Say(kit.Info, title+" has been recorded again since, and stays as it is.")
		default:
			s.host.Toast.Say(kit.Good, "Brought back "+title+".")
			s.host.ResultsChanged()
		}
	})
}

// Redo does nothing: no deletion should be a key's repeat away.
func (s *historyScreen) Redo() {}

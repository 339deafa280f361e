package db

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// An Addition is what became of an entry that was to be added once.
type Addition struct {
	Kept Entry // what the history now holds under the entry's UID
	New  bool
}

// AddOnce saves those entries whose UIDs the history lacks, all or none, and leaves the others as they are.
func (s *Store) AddOnce(ctx context.Context, entries ...Entry) ([]Addition, error) {
	additions := make([]Addition, len(entries))
	err := s.write(ctx, func(tx *sql.Tx) (err error) {
		for i, e := range entries {
			additions[i], err = addOnce(ctx, tx, e)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return additions, nil
}

func addOnce(ctx context.Context, tx *sql.Tx, e Entry) (Addition, error) {
	if err := e.check(); err != nil {
		return Addition{}, err
	}
	kept, err := first(query(ctx, tx, selectWhole+"WHERE e.uid = ?", e.UID))
	if !errors.Is(err, ErrNotFound) {
		return Addition{Kept: kept}, err
	}

	e.ID = 0 // its time gives it the first that is free
	e.Updated = time.Now()
	if e.Time.IsZero() {
		e.Time = e.Updated
	}
	id, err := put(ctx, tx, e)
	if err != nil {
		return Addition{}, err
	}
	kept, err = get(ctx, tx, id)
	return Addition{Kept: kept, New: true}, err
}

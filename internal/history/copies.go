package history

import (
	"context"

	"puzzle-arena/db"
)

// An Identity is the same for the entries that an earlier release made of one puzzle pasted several times,
// and that an import of another history can still bring. Every other entry has one of its own.
type Identity struct {
	id                    int64
	title, puzzle, record string
}

// IdentityOf returns an entry's identity.
func IdentityOf(entry db.Entry) Identity {
	if entry.Activity != db.Solve || entry.Puzzle == nil {
		return Identity{id: entry.ID}
	}
	return Identity{title: entry.Title, puzzle: string(entry.Puzzle), record: recordOf(entry)}
}

// DeleteWithCopies deletes an entry and all of its identity. It returns what it has deleted, even with an error.
func DeleteWithCopies(ctx context.Context, store *db.Store, entry db.Entry) ([]db.Entry, error) {
	var deleted []db.Entry
	identity := IdentityOf(entry)
	for other, err := range store.All(ctx, db.Filter{Kind: entry.Kind, Activity: entry.Activity}) {
		if err != nil {
			return deleted, err
		}
		if IdentityOf(other) != identity {
			continue
		}
		whole, err := store.Delete(ctx, other.ID)
		if err != nil {
			return deleted, err
		}
		deleted = append(deleted, whole)
	}
	return deleted, nil
}

package history

import (
	"context"
	"encoding/json"
	"errors"

	"puzzle-arena/db"
)

// A Keeper saves one puzzle or game again and again as it changes, always as one entry.
// A solve whose puzzle is in the history already shares that entry, for as long as it is that puzzle.
type Keeper struct {
	id    int64 // the entry last written; 0 if there is none
	claim claim
}

// A claim says what a keeper may do to its entry.
type claim int

const (
	made     claim = iota // the keeper added it, and takes it away if the puzzle proves to be another entry's
	reopened              // it follows every change
	borrowed              // it is an earlier paste's, and stays that puzzle
)

// NewKeeper returns the keeper of the entry with an id, or with 0 of one that is yet to be saved.
func NewKeeper(id int64) *Keeper {
	if id == 0 {
		return &Keeper{}
	}
	return &Keeper{id: id, claim: reopened}
}

// Save stores the present state, and returns the id of the entry that stands for it.
func (k *Keeper) Save(ctx context.Context, store *db.Store, entry db.Entry) (int64, error) {
	if entry.Activity != db.Solve || k.claim == reopened {
		return k.write(ctx, store, entry)
	}
	earlier, err := store.Find(ctx, db.Solve, entry.Puzzle)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return k.id, err
	}

	isKnown := err == nil && recordOf(earlier) == recordOf(entry)
	switch {
	case isKnown && earlier.ID != k.id:
		return k.join(ctx, store, earlier, entry)
	case !isKnown && k.claim == borrowed:
		*k = Keeper{}
	}
	return k.write(ctx, store, entry)
}

// join gives up the keeper's own entry for an earlier one of the same puzzle.
func (k *Keeper) join(ctx context.Context, store *db.Store, earlier, entry db.Entry) (int64, error) {
	if k.claim == made && k.id != 0 {
		_, err := store.Delete(ctx, k.id)
		if err != nil && !errors.Is(err, db.ErrNotFound) {
			return k.id, err
		}
	}
	if losesSomethingOf(entry, earlier) {
		*k = Keeper{}
		return earlier.ID, nil
	}
	*k = Keeper{id: earlier.ID, claim: borrowed}
	return k.write(ctx, store, entry)
}

func (k *Keeper) write(ctx context.Context, store *db.Store, entry db.Entry) (id int64, err error) {
	entry.ID = k.id
	k.id, err = store.Save(ctx, entry)
	return k.id, err
}

// losesSomethingOf reports whether an earlier entry has an answer, a picture or the player's entries that one lacks.
func losesSomethingOf(entry, earlier db.Entry) bool {
	return has(earlier.Answer) && !has(entry.Answer) ||
		has(earlier.Entries) && !has(entry.Entries) ||
		earlier.Picture != nil && entry.Picture == nil
}

func has(field json.RawMessage) bool { return len(field) > 0 && string(field) != "{}" }

// recordOf returns the moves that led to a solve's position, if any were read.
func recordOf(entry db.Entry) string {
	var d struct {
		Game string `json:"game"`
	}
	_ = json.Unmarshal(entry.Detail, &d) // without a detail there are none
	return d.Game
}

package history

import (
	"encoding/json"
	"slices"
	"testing"

	"puzzle-arena/db"
)

func solveOf(puzzle string) db.Entry {
	quoted := json.RawMessage(`"` + puzzle + `"`)
	return db.Entry{Activity: db.Solve, Kind: "zip", Status: "solved", Title: puzzle, Puzzle: quoted, Answer: quoted}
}

func listOf(t *testing.T, store *db.Store, filter db.Filter) []db.Entry {
	t.Helper()
	entries, err := store.List(t.Context(), filter, 0, 100)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func keep(t *testing.T, store *db.Store, keeper *Keeper, entry db.Entry, want ...string) {
	t.Helper()
	if _, err := keeper.Save(t.Context(), store, entry); err != nil {
		t.Fatal(err)
	}
	var titles []string
	for _, entry := range listOf(t, store, db.Filter{}) {
		titles = append(titles, entry.Title)
	}
	if !slices.Equal(titles, want) {
		t.Fatalf("the history has %v, want %v", titles, want)
	}
}

func TestAPuzzleIsOneEntryThroughPastesAndCorrections(t *testing.T) {
	store := openTemporary(t)
	first := NewKeeper(0)
	keep(t, store, first, solveOf("misread"), "misread")
	keep(t, store, first, solveOf("right"), "right")

	second := NewKeeper(0)
	keep(t, store, second, solveOf("misread"), "misread", "right")
	keep(t, store, second, solveOf("right"), "right")
	keep(t, store, second, solveOf("edited"), "edited", "right") // which leaves the first paste's entry as it is

	reopened := NewKeeper(listOf(t, store, db.Filter{})[0].ID)
	keep(t, store, reopened, solveOf("right"), "right", "right") // an entry that was stored is never taken away
}

func TestALaterPasteLosesNothingOfAnEarlierOne(t *testing.T) {
	whole := solveOf("a")
	whole.Picture = []byte("picture")
	whole.Entries = json.RawMessage(`{"right":"face"}`)
	for _, strip := range []func(*db.Entry){
		func(e *db.Entry) { e.Picture = nil },
		func(e *db.Entry) { e.Answer = nil },
		func(e *db.Entry) { e.Entries = json.RawMessage("{}") },
	} {
		store := openTemporary(t)
		keep(t, store, NewKeeper(0), whole, "a")
		later := whole
		later.Title = "later"
		poorer := later
		strip(&poorer)
		keep(t, store, NewKeeper(0), poorer, "a")
		keep(t, store, NewKeeper(0), later, "later")
	}
}

func TestTwoGamesThatEndAlikeAreTwoEntries(t *testing.T) {
	store := openTemporary(t)
	entry := solveOf("a")
	entry.Detail = json.RawMessage(`{"game":"1. e4 e5 2. Nf3"}`)
	keep(t, store, NewKeeper(0), entry, "a")
	entry.Detail = json.RawMessage(`{"game":"1. Nf3 e5 2. e4"}`)
	keep(t, store, NewKeeper(0), entry, "a", "a")
}

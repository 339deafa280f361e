package db

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)

// newPath lies in a folder whose name has signs that mean something in SQLite's URIs.
func newPath(t testing.TB) string {
	folder := "odd #% nämé"
	if runtime.GOOS != "windows" {
		folder += "?"
	}
	return filepath.Join(t.TempDir(), folder, "history.db")
}

func open(t testing.TB, path string) *Store {
	t.Helper()
	store, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func save(t testing.TB, store *Store, entries ...Entry) (last int64) {
	t.Helper()
	for _, entry := range entries {
		var err error
		last, err = store.Save(t.Context(), entry)
		if err != nil {
			t.Fatal(err)
		}
	}
	return last
}

// everything returns the whole entries, newest first.
func everything(t testing.TB, store *Store) (entries []Entry) {
	t.Helper()
	for entry, err := range store.All(t.Context(), Filter{}) {
		if err == nil {
			entry, err = store.Get(t.Context(), entry.ID)
		}
		if err != nil {
			t.Fatal(err)
		}
		entries = append(entries, entry)
	}
	return entries
}

// samples has an entry of each activity, newest first. The files in testdata hold them.
func samples() []Entry {
	return []Entry{
		{
			Time: noon.AddDate(0, 0, 3), Activity: Game, Kind: "chess", Status: Won, Title: "Chess", Text: "Level 3",
			Puzzle: json.RawMessage(`{"kind":"chess","fen":"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}`),
			Moves:  []string{"e2e4", "e8e7"},
		},
		{
			Time: noon.AddDate(0, 0, 2), Activity: Solve, Kind: "pinpoint", Status: "answered", Title: "Pinpoint",
			Text:   `Café, "x'); DROP TABLE entries; --`,
			Puzzle: json.RawMessage(`{"kind":"pinpoint","clues":["Café <&>"]}`),
			Answer: json.RawMessage(`[{"word":"au lait"}]`),
		},
		{
			Time: noon.AddDate(0, 0, 1), Activity: Practice, Kind: "queens", Status: Finished, Title: "Queens 4×4",
			Elapsed: 83 * time.Second,
			Puzzle:  json.RawMessage(`{"kind":"queens","grid":["AABB","ACBB","CCDB","CCDD"]}`),
			Entries: json.RawMessage(`[".Q..","...Q","Q...","..Q."]`),
		},
		{
			Time: noon, Activity: Solve, Kind: "queens", Status: "solved", Title: "Queens 4×4",
			Elapsed: 41 * time.Millisecond,
			Puzzle:  json.RawMessage(`{"kind":"queens","grid":["AABB","ACBB","CCDB","CCDD"]}`),
			Answer:  json.RawMessage(`[1,3,0,2]`),
			Detail:  json.RawMessage(`{"method":"exact"}`), Picture: []byte("\x89PNG\x00\xFF"),
		},
	}
}

// wantSamples checks a history against samples, but for what Save fills in.
func wantSamples(t *testing.T, store *Store) {
	t.Helper()
	got := everything(t, store)
	for i := range got {
		got[i].ID = 0
		got[i].UID = ""
		got[i].Updated = time.Time{}
		got[i].Time = got[i].Time.UTC()
	}
	if want := samples(); !reflect.DeepEqual(got, want) {
		t.Errorf("the history holds\n%+v\nwant\n%+v", got, want)
	}
}

func TestEntriesOutliveTheStore(t *testing.T) {
	path := newPath(t)
	first := open(t, path)
	save(t, first, samples()...)
	first.Close()
	wantSamples(t, open(t, path))
}

func TestSavingAgainUpdatesInPlace(t *testing.T) {
	store := open(t, newPath(t))
	game := Entry{Activity: Game, Kind: "chess", Status: Playing, Text: "before", Picture: []byte("kept")}
	game.ID = save(t, store, game)
	began := everything(t, store)[0]
	game.Picture, game.Text = nil, "after"
	for _, move := range []string{"e2e4", "e7e5", "g1f3"} {
		game.Moves = append(game.Moves, move)
		save(t, store, game)
		got := everything(t, store)
		if len(got) != 1 || !slices.Equal(got[0].Moves, game.Moves) ||
			got[0].UID != began.UID || !got[0].Time.Equal(began.Time) || string(got[0].Picture) != "kept" {
			t.Fatalf("after %s the history is %+v", move, got)
		}
	}
	for text, want := range map[string]int{"before": 0, "after": 1} {
		if page, err := store.List(t.Context(), Filter{Text: text}, 0, 9); err != nil || len(page) != want {
			t.Errorf("%q finds %d entries (%v), want %d", text, len(page), err, want)
		}
	}
}

func TestDeleteAndUndo(t *testing.T) {
	store := open(t, newPath(t))
	id := save(t, store, samples()...)
	deleted, err := store.Delete(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := store.Get(t.Context(), id); !errors.Is(err, ErrNotFound) {
		t.Errorf("the deleted entry gives %v", err)
	}
	var left int
	const leftovers = "SELECT (SELECT count(*) FROM pictures) + (SELECT count(*) FROM words WHERE id = ?)"
	if err := store.conn.QueryRow(leftovers, id).Scan(&left); err != nil || left != 0 {
		t.Errorf("%d rows of it are left (%v)", left, err)
	}
	save(t, store, deleted)
	wantSamples(t, store)
}

func TestFilters(t *testing.T) {
	store := open(t, newPath(t))
	save(t, store, samples()...)
	for _, c := range []struct {
		filter Filter
		want   []int // of samples
	}{
		{Filter{}, []int{0, 1, 2, 3}},
		{Filter{Kind: "queens"}, []int{2, 3}},
		{Filter{Kind: "queens", Activity: Solve}, []int{3}},
		{Filter{Status: Won}, []int{0}},
		{Filter{From: noon.AddDate(0, 0, 1), To: noon.AddDate(0, 0, 3)}, []int{1, 2}},
		{Filter{Text: "CAFE"}, []int{1}},
		{Filter{Text: "café"}, []int{1}},
		{Filter{Text: "que prac"}, []int{2}},
		{Filter{Text: "4×4", Kind: "queens", To: noon.Add(time.Hour)}, []int{3}},
		{Filter{Text: "level", Kind: "queens"}, nil},
		{Filter{Text: `"x'); DROP`}, []int{1}},
		{Filter{Text: "chess OR queens"}, nil},
		{Filter{Text: `" * -`}, []int{0, 1, 2, 3}},
	} {
		page, err := store.List(t.Context(), c.filter, 0, 99)
		var got []int
		for _, entry := range page {
			got = append(got, slices.IndexFunc(samples(), func(e Entry) bool { return e.Time.Equal(entry.Time) }))
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%+v picks %v (%v), want %v", c.filter, got, err, c.want)
		}
	}
}

func TestPagesMissNothing(t *testing.T) {
	store := open(t, newPath(t))
	const count = 450
	var batch []Entry
	for i := range count { // at one instant, so that only their ids tell them apart
		batch = append(batch, Entry{UID: fmt.Sprint(i), Time: noon, Activity: Solve, Kind: "zip", Title: "Zip"})
	}
	if _, err := store.mergeAll(t.Context(), batch); err != nil {
		t.Fatal(err)
	}
	for _, filter := range []Filter{{}, {Kind: "zip"}, {Text: "zi"}} {
		next := count - 1
		for entry, err := range store.All(t.Context(), filter) {
			if err != nil || entry.UID != fmt.Sprint(next) {
				t.Fatalf("%+v: got entry %q (%v), want %d", filter, entry.UID, err, next)
			}
			next--
		}
		if next != -1 {
			t.Errorf("%+v missed %d entries", filter, next+1)
		}
	}
}

func TestARepeatedPuzzleIsFound(t *testing.T) {
	store := open(t, newPath(t))
	id := save(t, store, samples()...)
	spaced := json.RawMessage(`{"kind": "queens", "grid": ["AABB", "ACBB", "CCDB", "CCDD"]}`)
	found, err := store.Find(t.Context(), Solve, spaced)
	if err != nil || found.ID != id {
		t.Errorf("found entry %d (%v), want %d", found.ID, err, id)
	}
	if _, err := store.Find(t.Context(), Solve, json.RawMessage(`{"kind":"queens"}`)); !errors.Is(err, ErrNotFound) {
		t.Errorf("another puzzle gives %v", err)
	}
}

func TestMalformedEntriesAreRefused(t *testing.T) {
	store := open(t, newPath(t))
	faulty := []Entry{{Kind: "zip"}, {Activity: Solve}, {Activity: Solve, Kind: "zip", Answer: json.RawMessage("[1,")}}
	for _, entry := range faulty {
		if _, err := store.Save(t.Context(), entry); err == nil {
			t.Errorf("%+v was saved", entry)
		}
	}
}

func TestStats(t *testing.T) {
	store := open(t, newPath(t))
	save(t, store, samples()...)
	late := Entry{Time: noon.AddDate(0, 0, 6).Add(11 * time.Hour), Activity: Game, Kind: "chess", Status: Won}
	save(t, store, late, late)
	east := time.FixedZone("east", 2*60*60)
	for _, c := range []struct {
		kind                  string
		now                   time.Time
		days, streak, longest int
	}{
		{"", noon.AddDate(0, 0, 7), 5, 1, 4},
		{"", noon.AddDate(0, 0, 8), 5, 0, 4},
		{"", noon.AddDate(0, 0, 8).In(east), 5, 1, 4}, // there the late games fell on the next day
		{"queens", noon.AddDate(0, 0, 1), 2, 2, 2},
	} {
		stats, err := store.Stats(t.Context(), c.kind, c.now)
		if err != nil || len(stats.Days) != c.days || stats.Streak != c.streak || stats.LongestStreak != c.longest {
			t.Errorf("%+v: got %+v, %v", c, stats, err)
		}
	}
	stats, _ := store.Stats(t.Context(), "", noon)
	if stats.Days[4].Entries != 2 || stats.Tallies[0] != (Tally{"chess", Game, Won, 3}) ||
		len(stats.Practice) != 1 || stats.Practice[0].Elapsed != 83*time.Second {
		t.Errorf("got %+v", stats)
	}
}

package db

import (
	"encoding/json"
	"testing"
)

func TestKeywordsChangeNothingElseAndGoWithTheirEntry(t *testing.T) {
	store := open(t, newPath(t))
	for _, detail := range []string{"", `{"big":12345678901234567890}`, `[1]`} {
		save(t, store, Entry{Activity: Solve, Kind: "wend", Detail: json.RawMessage(detail)})
	}
	before := everything(t, store)
	count, err := store.AddKeywords(t.Context(), "wend", func(Entry) string { return "otter" })
	if count != 2 || err != nil {
		t.Fatalf("%d entries got keywords, %v", count, err)
	}
	found, err := store.List(t.Context(), Filter{Text: "ott"}, 0, 10)
	if len(found) != 2 || err != nil {
		t.Fatalf("got %+v, %v", found, err)
	}
	const amended = `{"big":12345678901234567890,"keywords":"otter"}`
	if string(found[0].Detail) != amended || !found[0].Updated.Equal(before[1].Updated) {
		t.Errorf("got %+v", found[0])
	}

	for _, entry := range before {
		if _, err := store.Delete(t.Context(), entry.ID); err != nil {
			t.Fatal(err)
		}
	}
	var left int
	if err := store.conn.QueryRow("SELECT count(*) FROM words").Scan(&left); err != nil || left > 0 {
		t.Errorf("%d words are left, %v", left, err)
	}
}

func TestKeywordsDoNotUndoASaveThatCameBetween(t *testing.T) {
	store := open(t, newPath(t))
	save(t, store, Entry{Activity: Solve, Kind: "wend", Title: "old"})
	_, err := store.AddKeywords(t.Context(), "wend", func(e Entry) string {
		e.Title = "new"
		save(t, store, e)
		return "otter"
	})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"new": 1, "old": 0, "otter": 0} {
		if found, _ := store.List(t.Context(), Filter{Text: text}, 0, 10); len(found) != want {
			t.Errorf("%q finds %+v", text, found)
		}
	}
}

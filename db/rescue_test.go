package db

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
)

const pageSize = 4096

// A markedHistory is a file whose entries and pictures are each filled with a mark of
// their own, so that a plain search of its bytes tells which pages they lie on.
type markedHistory struct {
	file    []byte
	entries []Entry
}

func entryMark(e Entry) []byte   { return []byte("(" + e.UID + ")") }
func pictureMark(e Entry) []byte { return []byte("[" + e.UID + "]") }

// newMarkedHistory has tables of several leaves, rows that overflow, and the pages of deleted entries.
func newMarkedHistory(t *testing.T) markedHistory {
	store := open(t, newPath(t))
	var entries []Entry
	for i := range 24 {
		e := samples()[i%len(samples())]
		e.UID = fmt.Sprintf("u%02d", i)
		e.Time = noon.Add(time.Duration(i) * time.Hour)
		repeats := 60
		if i%8 == 3 {
			repeats = 2000
		}
		e.Detail = fmt.Appendf(nil, `{"notes":"%s"}`, bytes.Repeat(entryMark(e), repeats))
		e.Picture = nil
		if i%2 == 1 {
			e.Picture = bytes.Repeat(pictureMark(e), repeats+100)
		}
		entries = append(entries, e)
	}
	added, err := store.AddOnce(t.Context(), entries...)
	if err != nil {
		t.Fatal(err)
	}
	for _, addition := range added[10:14] {
		if _, err := store.Delete(t.Context(), addition.Kept.ID); err != nil {
			t.Fatal(err)
		}
	}
	return markedHistory{entries: exported(t, store), file: readFile(t, store.Path())}
}

func exported(t *testing.T, store *Store) (entries []Entry) {
	t.Helper()
	var export bytes.Buffer
	if _, err := store.Export(t.Context(), &export); err != nil {
		t.Fatal(err)
	}
	_, lines, _ := bytes.Cut(export.Bytes(), []byte("\n"))
	for line := range bytes.Lines(lines) {
		var e Entry
		if err := json.Unmarshal(line, &e); err != nil {
			t.Fatal(err)
		}
		entries = append(entries, e)
	}
	return entries
}

// wantRescued checks that a damaged file gives back all that had no part in the lost bytes, and nothing false.
func (h markedHistory) wantRescued(t *testing.T, damaged, lost []byte) {
	t.Helper()
	store := open(t, fileWith(t, damaged))
	defer store.Close()
	got := make(map[string]Entry)
	for _, e := range exported(t, store) {
		got[e.UID] = e
	}
	count := len(got)

	for _, want := range h.entries {
		e, found := got[want.UID]
		delete(got, want.UID)
		if !found && bytes.Contains(lost, entryMark(want)) {
			continue
		}
		if bytes.Contains(lost, pictureMark(want)) {
			e.Picture = want.Picture
		}
		if !reflect.DeepEqual(e, want) {
			t.Errorf("entry %s is lost or changed", want.UID)
		}
	}
	for uid := range got {
		t.Errorf("entry %s was not in the history", uid)
	}
	if count < len(h.entries) {
		wantSetAside(t, store, damaged)
	}
}

func TestAHistoryCutAtAnyPageGivesBackTheRest(t *testing.T) {
	h := newMarkedHistory(t)
	for start := pageSize; start < len(h.file); start += pageSize {
		t.Run(fmt.Sprint("page ", start/pageSize+1), func(t *testing.T) {
			h.wantRescued(t, h.file[:start], h.file[start:])
			end := start + pageSize - 100
			h.wantRescued(t, h.file[:end], h.file[end:])
		})
	}
}

func TestAHistoryOverwrittenAtAnyPageGivesBackTheRest(t *testing.T) {
	h := newMarkedHistory(t)
	noise := make([]byte, pageSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	for start := 0; start < len(h.file); start += pageSize {
		t.Run(fmt.Sprint("page ", start/pageSize+1), func(t *testing.T) {
			for _, filling := range [][]byte{make([]byte, pageSize), noise} {
				damaged := bytes.Clone(h.file)
				copy(damaged[start:], filling)
				h.wantRescued(t, damaged, h.file[start:start+pageSize])
			}
		})
	}
}

func TestTheNoticeCountsTheRescuedEntries(t *testing.T) {
	h := newMarkedHistory(t)
	clear(h.file[:pageSize])
	notice := open(t, fileWith(t, h.file)).Notice()
	if want := fmt.Sprintf("Entries recovered: %d.", len(h.entries)); !strings.HasSuffix(notice, want) {
		t.Errorf("the notice is %q, want %q", notice, want)
	}
}

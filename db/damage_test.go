package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func wantSetAside(t *testing.T, store *Store, damaged []byte) {
	t.Helper()
	aside, _ := filepath.Glob(store.Path() + ".damaged-*")
	if len(aside) != 1 || !bytes.Equal(readFile(t, aside[0]), damaged) {
		t.Fatalf("the damaged file is not kept as it was: %v", aside)
	}
	if notice := store.Notice(); !strings.Contains(notice, aside[0]) || store.Notice() != "" {
		t.Errorf("the notice %q should name the file, once", notice)
	}
}

func TestAnUnreadableFileIsSetAside(t *testing.T) {
	good := readFile(t, keptPath(1))
	for name, damaged := range map[string][]byte{
		"text":    []byte(strings.Repeat("not a database\n", 50)),
		"cut off": good[:5000],
	} {
		t.Run(name, func(t *testing.T) {
			store := open(t, fileWith(t, damaged))
			save(t, store, samples()...)
			wantSamples(t, store)
			wantSetAside(t, store, damaged)
		})
	}
}

func TestEntriesAreRescuedFromLateDamage(t *testing.T) {
	path := fileWith(t, readFile(t, keptPath(len(migrations))))
	store, other := open(t, path), open(t, path)
	var page, size int
	const findIndex = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'entries_by_puzzle'"
	if err := store.conn.QueryRow(findIndex).Scan(&page, &size); err != nil {
		t.Fatal(err)
	}
	damaged := readFile(t, path)
	copy(damaged[(page-1)*size:], bytes.Repeat([]byte{0xEE}, size))
	if err := os.WriteFile(path, damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Find(t.Context(), Solve, samples()[3].Puzzle); err != nil {
		t.Fatal(err)
	}
	wantSetAside(t, store, damaged)
	wantSamples(t, store)

	id := save(t, other, Entry{Activity: Solve, Kind: "zip"})
	if _, err := store.Get(t.Context(), id); err != nil {
		t.Errorf("a second copy went on writing to the damaged file: %v", err)
	}
}

func TestARescueThatWasCutShortIsFinishedAtTheNextStart(t *testing.T) {
	damaged := readFile(t, keptPath(len(migrations)))
	copy(damaged, "no longer a database")
	path := fileWith(t, damaged)
	if _, err := setAside(path); err != nil { // and here the program is killed
		t.Fatal(err)
	}
	store := open(t, path)
	wantSamples(t, store)
	wantSetAside(t, store, damaged)
	if notice := open(t, path).Notice(); notice != "" {
		t.Errorf("the start after that says %q", notice)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	store := open(t, newPath(t))
	save(t, store, samples()...)
	store.conn.SetMaxIdleConns(1) // the limit lasts as long as its connection
	limit := func(pages string) {
		if _, err := store.conn.Exec("PRAGMA max_page_count = " + pages); err != nil {
			t.Fatal(err)
		}
	}
	large := Entry{Activity: Solve, Kind: "zip", Picture: make([]byte, 1<<20)}
	limit("1") // stops at the present size, with the error of a full disk
	if _, err := store.Save(t.Context(), large); !errors.Is(err, ErrFull) {
		t.Errorf("saving gives %v", err)
	}
	wantSamples(t, store)
	limit("1000000")
	save(t, store, large)
}

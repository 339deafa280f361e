package db

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var keep = flag.Bool("keep", false, "write the current schema version's database to testdata")

func keptPath(version int) string { return fmt.Sprintf("testdata/version-%d.db", version) }

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fileWith returns the path of a new file.
func fileWith(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "history.db")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func schemaOf(t *testing.T, store *Store) (schema string) {
	t.Helper()
	const wholeSchema = "SELECT group_concat(sql, char(10) ORDER BY name) FROM sqlite_schema"
	if err := store.conn.QueryRow(wholeSchema).Scan(&schema); err != nil {
		t.Fatal(err)
	}
	return schema
}

// After adding a migration, run: go test ./db -run EveryVersion -keep
func TestEveryVersionMigrates(t *testing.T) {
	if _, err := os.Stat(keptPath(len(migrations))); err != nil && *keep {
		save(t, open(t, keptPath(len(migrations))), samples()...)
	}
	fresh := schemaOf(t, open(t, newPath(t)))
	for version := 1; version <= len(migrations); version++ {
		store := open(t, fileWith(t, readFile(t, keptPath(version))))
		wantSamples(t, store)
		if got := schemaOf(t, store); got != fresh {
			t.Errorf("version %d migrates to\n%s\nbut a new history has\n%s", version, got, fresh)
		}
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	store := open(t, fileWith(t, readFile(t, keptPath(1))))
	failing := append(slices.Clip(migrations), "DELETE FROM entries; no such statement")
	if migrate(t.Context(), store.conn, failing) == nil {
		t.Fatal("a broken step passed")
	}
	wantSamples(t, store)
}

func TestANewerVersionIsLeftAlone(t *testing.T) {
	path := newPath(t)
	running := open(t, path)
	save(t, running, samples()...)
	newer := append(slices.Clip(migrations), "ALTER TABLE entries ADD COLUMN rating INTEGER")
	if err := migrate(t.Context(), open(t, path).conn, newer); err != nil {
		t.Fatal(err)
	}
	before := readFile(t, path)
	if _, err := Open(t.Context(), path); !errors.Is(err, ErrNewer) {
		t.Errorf("opening gives %v", err)
	}
	if _, err := running.Save(t.Context(), samples()[0]); !errors.Is(err, ErrNewer) {
		t.Errorf("saving from a copy that was running gives %v", err)
	}
	if !bytes.Equal(readFile(t, path), before) {
		t.Error("the file was changed")
	}
}

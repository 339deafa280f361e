package db

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
)

func export(t testing.TB, store *Store) string {
	t.Helper()
	var text strings.Builder
	if _, err := store.Export(t.Context(), &text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func wantImport(t *testing.T, store *Store, text string, want Imported) {
	t.Helper()
	if got, err := store.Import(t.Context(), strings.NewReader(text)); err != nil || got != want {
		t.Fatalf("the import did %+v (%v), want %+v", got, err, want)
	}
}

func TestExportAndImportRoundTrip(t *testing.T) {
	from, to := open(t, newPath(t)), open(t, newPath(t))
	save(t, from, samples()...)
	text := export(t, from)
	wantImport(t, to, text, Imported{Added: 4})
	wantImport(t, to, "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"), Imported{Known: 4})
	wantImport(t, from, text, Imported{Known: 4})
	if !reflect.DeepEqual(everything(t, to), everything(t, from)) || export(t, to) != text {
		t.Errorf("the copy differs:\n%s\nwant\n%s", export(t, to), text)
	}
}

func TestImportKeepsTheLaterState(t *testing.T) {
	from, to := open(t, newPath(t)), open(t, newPath(t))
	game := Entry{Activity: Game, Kind: "chess", Moves: []string{"e2e4"}}
	game.ID = save(t, from, game)
	earlier := export(t, from)
	game.Moves = append(game.Moves, "e7e5")
	save(t, from, game)

	wantImport(t, to, earlier, Imported{Added: 1})
	wantImport(t, to, export(t, from), Imported{Updated: 1})
	wantImport(t, to, earlier, Imported{Known: 1})
	if got := everything(t, to); len(got) != 1 || len(got[0].Moves) != 2 {
		t.Errorf("the history is %+v", got)
	}
}

func TestImportNamesWhatIsWrong(t *testing.T) {
	from := open(t, newPath(t))
	save(t, from, samples()...)
	whole := export(t, from)
	for _, c := range []struct {
		text, cause string
		kept        int
	}{
		{"", "not a file that", 0},
		{`{"kind":"queens"}`, "not a file that", 0},
		{`{"format":"puzzle-arena-history","version":2}`, "newer version", 0},
		{whole[:len(whole)-20], "line 5", 3},
		{whole + `{"kind":"zip","activity":"solve"}`, "line 6: an entry needs a uid", 4},
	} {
		store := open(t, newPath(t))
		_, err := store.Import(t.Context(), strings.NewReader(c.text))
		if kept := len(everything(t, store)); err == nil || !strings.Contains(err.Error(), c.cause) || kept != c.kept {
			t.Errorf("got %v and %d entries, want %q and %d", err, kept, c.cause, c.kept)
		}
	}
}

func FuzzImport(f *testing.F) {
	store := open(f, newPath(f))
	save(f, store, samples()...)
	f.Add([]byte(export(f, store)))
	f.Fuzz(func(t *testing.T, text []byte) {
		_, _ = store.Import(t.Context(), bytes.NewReader(text))
		if again, _ := store.Import(t.Context(), bytes.NewReader(text)); again.Added+again.Updated > 0 {
			t.Errorf("a second import did %+v", again)
		}
		if _, err := store.List(t.Context(), Filter{}, 0, 20); err != nil || store.Notice() != "" {
			t.Errorf("the import spoiled the history: %v", err)
		}
	})
}

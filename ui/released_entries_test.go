package ui

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/pinpoint"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/widgets"
)

// checkEntriesReopen sends each entry to the window as History does. It leaves out the settings,
// which may hide the answers.
func checkEntriesReopen(t *testing.T, released string) {
	w := openWindow(t, copyFiles(t, released, historyFile))
	entries := w.Entries()
	for i, listed := range entries {
		t.Run(fmt.Sprintf("%d %s %s %s", i+1, listed.Activity, listed.Kind, listed.Status), func(t *testing.T) {
			entry, err := w.Store().Get(t.Context(), listed.ID)
			if err != nil {
				t.Fatal(err)
			}
			w.frame.Route(screen.Parcel{Entry: &entry})
			w.Settle()
			w.wantEntryOnShow(t, entry)
		})
	}

	after := w.Entries()
	if len(entries) == 0 || len(after) != len(entries) {
		t.Fatalf("the history had %d entries, and has %d after reopening them", len(entries), len(after))
	}
	for i, entry := range entries {
		if entry.Status != db.Playing && !reflect.DeepEqual(entry, after[i]) {
			t.Errorf("reopening has changed entry %d, %s", i+1, entry.Title)
		}
	}
}

func (w *testWindow) wantEntryOnShow(t *testing.T, entry db.Entry) {
	name, check := screen.Solve, w.wantSolve
	switch {
	case entry.Activity == db.Practice:
		name, check = screen.Practice, w.wantPractice
	case entry.Activity == db.Game:
		name, check = screen.Play, w.wantGame
	case entry.Kind == "pinpoint":
		name, check = pinpoint.Spec.Name, w.wantPinpoint
	}
	w.wantNoToast(t)
	if !w.shows(name) {
		t.Fatalf("%s is not on show", name)
	}

	isBroken := entry.Status == "unsolvable" || entry.Status == "invalid"
	for _, banner := range screentest.All[*kit.Banner](w.Desk) {
		tone, message := banner.Saying()
		if tone == kit.Alarm && !isBroken {
			t.Errorf("%s says %q", name, message)
		}
	}
	check(t, entry)
}

func (w *testWindow) wantSolve(t *testing.T, entry db.Entry) {
	if w.Says("Show the reading") {
		w.Tap("Show the reading")
	}
	scene := onlyOne[*widgets.Board](t, w).Scene()
	wantBoard(t, entry.Puzzle, scene.Board)
	w.wantText(t, entry.Title)
	if status := w.Host.Solving.Status; string(status) != entry.Status {
		t.Errorf("the status is %q", status)
	}
	if w.Says("Your picture") != (entry.Picture != nil) {
		t.Errorf("the picture of %d bytes is on show: %v", len(entry.Picture), w.Says("Your picture"))
	}

	puzzle, isGrid := scene.Board.(solver.Puzzle)
	switch {
	case entry.Answer == nil:
	case isGrid:
		wantRecordsKept(t, entry.Answer, puzzle.Answer(scene.Fill))
	case len(scene.Fill.Paths) == 0:
		t.Error("the best move has no arrow")
	}

	detail := decode[struct {
		Reading struct{ Corrections []solver.Change }
	}](t, entry.Detail)
	for _, repair := range detail.Reading.Corrections {
		if !slices.Contains(scene.Doubts, repair.Slot) {
			t.Errorf("the repair of %v is not marked", repair.Slot)
		}
	}
}

func (w *testWindow) wantPractice(t *testing.T, entry db.Entry) {
	w.wantText(t, entry.Title, kit.Clock(entry.Elapsed))
	switch {
	case entry.Status == db.Finished:
		w.wantText(t, "Solved in")
	case w.Says("Resume"):
		w.Tap("Resume")
	default:
		t.Error("it does not wait to be resumed")
	}

	scene := onlyOne[*widgets.Board](t, w).Scene()
	wantBoard(t, entry.Puzzle, scene.Board)
	if entry.Entries != nil {
		wantRecordsKept(t, entry.Entries, scene.Board.(solver.Puzzle).Entries(scene.Fill))
	}

	detail := decode[struct {
		Notes []struct {
			Cell   solver.Cell
			Digits uint16
		}
	}](t, entry.Detail)
	for _, notes := range detail.Notes {
		if got := scene.Notes[notes.Cell]; got != notes.Digits {
			t.Errorf("the notes in %v are %b, want %b", notes.Cell, got, notes.Digits)
		}
	}
}

func (w *testWindow) wantGame(t *testing.T, entry db.Entry) {
	shown := onlyOne[*widgets.DuelBoard](t, w).Scene().Position
	start, _, err := shown.Rules().ParseJSON(entry.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	game, err := duel.NewGame(start).Play(entry.Moves...)
	if err != nil {
		t.Fatal(err)
	}
	if want := game.Position().FEN(); shown.FEN() != want {
		t.Errorf("on show is %s, want %s", shown.FEN(), want)
	}

	detail := decode[struct {
		Clock   duel.Clock
		Outcome duel.Outcome
	}](t, entry.Detail)
	if detail.Outcome.Over() {
		w.wantText(t, string(detail.Outcome.Reason))
	}
	if detail.Clock.Set() && entry.Status == db.Playing {
		for _, left := range detail.Clock.Left {
			w.wantText(t, kit.Clock(left+time.Second-1)) // a game's clock rounds up
		}
	}
}

func (w *testWindow) wantPinpoint(t *testing.T, entry db.Entry) {
	w.wantText(t, decode[struct{ Clues []string }](t, entry.Puzzle).Clues...)
	if entry.Entries == nil {
		return
	}
	marks := decode[struct {
		Wrong []string
		Right string
	}](t, entry.Entries)
	if len(marks.Wrong) > 0 {
		w.wantText(t, "Struck out")
		w.wantText(t, marks.Wrong...)
	}
	if marks.Right != "" {
		w.wantText(t, "Marked right", marks.Right)
	}
}

// wantText is Desk.Expect for a subtest, which must not end the test that the desk belongs to.
func (w *testWindow) wantText(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !w.Says(phrase) {
			t.Errorf("%q is not on show", phrase)
		}
	}
}

func wantBoard(t *testing.T, stored json.RawMessage, shown solver.Board) {
	t.Helper()
	data, err := json.Marshal(shown)
	if err != nil {
		t.Fatal(err)
	}
	wantRecordsKept(t, stored, data)
}

func onlyOne[T fyne.CanvasObject](t *testing.T, w *testWindow) T {
	t.Helper()
	found := screentest.All[T](w.Desk)
	if len(found) != 1 {
		t.Fatalf("on show is %v, want one", found)
	}
	return found[0]
}

func decode[T any](t *testing.T, data json.RawMessage) T {
	t.Helper()
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

package history

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/screen/screentest"
)

func addShares(t *testing.T, desk *screentest.Desk, text string) {
	t.Helper()
	if _, err := history.AddResults(t.Context(), desk.Store(), daily.Find(text), time.Now()); err != nil {
		t.Fatal(err)
	}
	desk.Host.ResultsChanged()
	desk.Settle()
}

func expectLabels(t *testing.T, desk *screentest.Desk, labels ...string) {
	t.Helper()
	shown := names(screentest.All[*canvas.Text](desk), func(text *canvas.Text) string { return text.Text })
	for _, label := range labels {
		if !slices.Contains(shown, label) {
			t.Errorf("%q is not among %q", label, shown)
		}
	}
}

func TestADayHasThePlayersOwnPlayFirst(t *testing.T) {
	practice := db.Entry{Activity: db.Practice, Kind: "zip", Status: db.Finished, Time: noon.Add(-time.Hour)}
	desk, s := open(t, solved(t, games.Grids[0], 0), practice, solved(t, games.Grids[1], 1))
	addShares(t, desk, "Crossclimb #686 | 1:07") // of the day before noon's
	expectKinds(t, desk, s, "zip", "queens", "crossclimb", "tango")
	desk.Expect("Today", "Yesterday", playedByYou, solvedByApp, "LinkedIn · 1:07")

	press(desk, s, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyUp, fyne.KeyReturn)
	desk.Expect("holds no board")
	if opened := desk.Sent[""]; len(opened) != 1 || opened[0].Entry.Kind != "queens" {
		t.Errorf("the keys have opened %+v", opened)
	}
}

func TestTheCopiesOfAPuzzleAreOneRow(t *testing.T) {
	entries := slices.Repeat([]db.Entry{solved(t, games.Grids[0], 0)}, 2*pageSize+1)
	desk, s := open(t, append(entries, solved(t, games.Grids[1], 1))...)
	expectKinds(t, desk, s, "queens", "tango")

	press(desk, s, fyne.KeyDelete)
	if left := desk.Entries(); len(left) != 1 {
		t.Errorf("%d entries are left", len(left))
	}
	desk.Tap("Undo")
	expectKinds(t, desk, s, "queens", "tango")
	if back := desk.Entries(); len(back) != len(entries)+1 {
		t.Errorf("%d entries are back", len(back))
	}
}

func TestUndoLeavesAResultThatWasRecordedAgain(t *testing.T) {
	desk, s := open(t)
	addShares(t, desk, "Zip #3 | 9:00")
	press(desk, s, fyne.KeyDelete)
	addShares(t, desk, "Zip #3 | 0:20")
	s.Undo()
	desk.Settle()
	desk.Expect("recorded again", "LinkedIn · 0:20")
}

func TestASearchFindsAnOldGameByItsOpening(t *testing.T) {
	start := json.RawMessage(`{"kind":"chess","fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}`)
	game := db.Entry{Activity: db.Game, Kind: "chess", Puzzle: start, Moves: []string{"e2e4", "c7c5"}, Time: noon}
	desk, s := open(t, game, solved(t, games.Grids[0], 0))
	test.Type(s.filters.text, "Sicilian")
	expectKinds(t, desk, s, "chess")
}

func TestTheCursorStaysOnItsEntryWhenARowComesAbove(t *testing.T) {
	desk, s := open(t, solved(t, games.Grids[0], 1))
	s.list.FocusGained()
	addShares(t, desk, "Crossclimb #687 | 1:07")
	press(desk, s, fyne.KeyDelete)
	expectKinds(t, desk, s, "crossclimb")
}

func TestAResultsRowShowsItsScoreInPlaceOfABoard(t *testing.T) {
	desk, _ := open(t)
	addShares(t, desk, "Zip #3 | 0:20, Pinpoint #3 (2/5), Pinpoint #4 (X/5)")
	expectLabels(t, desk, "0:20", "2/5", "X/5")
}

func TestADayIsNotYesterdayWhileLinkedInOffersItsPuzzles(t *testing.T) {
	day := daily.Date(2026, time.December, 1)
	for hour, want := range map[int]string{7: "Tuesday 1 December", 8: "Yesterday"} {
		now := time.Date(2026, time.December, 2, hour, 0, 0, 0, time.UTC)
		if got := nameDay(day, now); got != want {
			t.Errorf("at %v it is %q, want %q", now, got, want)
		}
	}
}

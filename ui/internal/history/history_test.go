package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
)

var noon = time.Date(2026, time.March, 18, 12, 0, 0, 0, time.Local)

// solved returns the entry of a generated puzzle, some days before noon.
func solved(t testing.TB, game solver.Game, daysAgo int) db.Entry {
	puzzle, _, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{Size: game.Sizes[0]})
	if err != nil {
		t.Fatal(err)
	}
	entry, err := history.Entry(pipeline.Solve(t.Context(), games.Options{}, pipeline.OfBoard(puzzle)))
	if err != nil {
		t.Fatal(err)
	}
	entry.Time = noon.AddDate(0, 0, -daysAgo)
	return entry
}

// fill adds many entries to a history at once.
func fill(t testing.TB, desk *screentest.Desk, entries []db.Entry) {
	var file bytes.Buffer
	if _, err := desk.Store().Export(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	for i, entry := range entries {
		entry.UID, entry.Updated = fmt.Sprint(i), entry.Time
		if err := json.NewEncoder(&file).Encode(entry); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := desk.Store().Import(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
}

// everyDay returns entries that go back in time through the games, seven a day.
func everyDay(t testing.TB, count int) []db.Entry {
	var entries []db.Entry
	for i := range count {
		if i < len(games.Grids) {
			entries = append(entries, solved(t, games.Grids[i], 0))
		} else {
			entries = append(entries, entries[i-len(games.Grids)])
			entries[i].Time = entries[i].Time.AddDate(0, 0, -1)
			entries[i].Title = fmt.Sprint("Puzzle ", i) // or it would be a copy
		}
	}
	return entries
}

func show(desk *screentest.Desk) *historyScreen {
	s := newScreen(desk.Host)
	s.filters.now = func() time.Time { return noon }
	desk.Show(s)
	return s
}

func open(t *testing.T, entries ...db.Entry) (*screentest.Desk, *historyScreen) {
	desk := screentest.New(t)
	fill(t, desk, entries)
	return desk, show(desk)
}

// rowsOf returns the entries that have a row, from the top.
func rowsOf(s *historyScreen) (entries []db.Entry) {
	for _, line := range s.list.lines {
		if line.entry != nil {
			entries = append(entries, *line.entry)
		}
	}
	return entries
}

func expectKinds(t *testing.T, desk *screentest.Desk, s *historyScreen, wanted ...string) {
	t.Helper()
	desk.Settle()
	if got := names(rowsOf(s), func(entry db.Entry) string { return entry.Kind }); !slices.Equal(got, wanted) {
		t.Fatalf("the list has %v, not %v", got, wanted)
	}
}

func press(desk *screentest.Desk, s *historyScreen, keys ...fyne.KeyName) {
	for _, key := range keys {
		s.list.TypedKey(&fyne.KeyEvent{Name: key})
		desk.Settle()
	}
}

func TestFiltersPickByGameDateAndText(t *testing.T) {
	clues := db.Entry{
		Activity: db.Solve,
		Kind:     "pinpoint",
		Status:   "answered",
		Title:    "Pinpoint",
		Text:     "kettle, ear",
		Time:     noon.AddDate(0, 0, -40),
	}
	desk, s := open(t, solved(t, games.Grids[0], 0), solved(t, games.Grids[1], 3), clues)
	expectKinds(t, desk, s, "queens", "tango", "pinpoint")
	s.filters.date.SetSelected("Last 7 days")
	expectKinds(t, desk, s, "queens", "tango")
	s.filters.game.SetSelected("Tango")
	expectKinds(t, desk, s, "tango")
	s.filters.date.SetSelected("Today")
	expectKinds(t, desk, s)
	desk.Expect("Nothing matches")
	s.filters.date.SetSelected("Any time")
	s.filters.game.SetSelected("All games")
	test.Type(s.filters.text, "Kett")
	expectKinds(t, desk, s, "pinpoint")
}

func TestAnEntryOpensWholeByClickAndByKey(t *testing.T) {
	pictured := solved(t, games.Grids[1], 1)
	pictured.Picture = []byte("picture")
	desk, s := open(t, solved(t, games.Grids[0], 0), pictured)
	desk.Tap(pictured.Title)
	press(desk, s, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	if len(desk.Sent[""]) != 2 {
		t.Fatalf("%d entries were opened", len(desk.Sent[""]))
	}
	for _, parcel := range desk.Sent[""] {
		if string(parcel.Entry.Picture) != "picture" {
			t.Errorf("%s was opened, with the picture %q", parcel.Entry.Title, parcel.Entry.Picture)
		}
	}
}

func TestDeletionsAreUndoneInTurn(t *testing.T) {
	pictured := solved(t, games.Grids[0], 0)
	pictured.Picture = []byte("picture")
	desk, s := open(t, pictured, solved(t, games.Grids[1], 1))
	press(desk, s, fyne.KeyDelete, fyne.KeyDelete, fyne.KeyDelete)
	desk.Expect("Nothing here yet")
	desk.Tap("Undo")
	expectKinds(t, desk, s, "tango")
	s.Undo()
	expectKinds(t, desk, s, "queens", "tango")
	back, err := desk.Store().Get(t.Context(), rowsOf(s)[0].ID)
	if err != nil || string(back.Picture) != "picture" || !back.Time.Equal(noon) {
		t.Errorf("got %+v, %v", back, err)
	}
}

func TestScrollingFetchesTheRest(t *testing.T) {
	desk, s := open(t, everyDay(t, 2*pageSize+5)...)
	if len(rowsOf(s)) != pageSize {
		t.Fatalf("%d entries were fetched at first", len(rowsOf(s)))
	}
	press(desk, s, fyne.KeyEnd, fyne.KeyEnd, fyne.KeyEnd)
	if len(rowsOf(s)) != 2*pageSize+5 {
		t.Fatalf("%d entries were fetched in the end", len(rowsOf(s)))
	}
	offset := s.list.GetScrollOffset()
	s.Shown()
	desk.Settle()
	if s.list.GetScrollOffset() != offset || offset == 0 {
		t.Errorf("coming back moved the list from %v to %v", offset, s.list.GetScrollOffset())
	}
}

func TestNoSpoilersRedrawsThumbnailsWithoutAnswers(t *testing.T) {
	entry := solved(t, games.Grids[0], 0)
	if board, fill := pictured(entry, false); board == nil || !fill.IsEmpty() {
		t.Errorf("without spoilers the thumbnail has %v", fill)
	}
	desk, _ := open(t, entry)
	before := screentest.All[*row](desk)[0].thumbnail.Image
	desk.Host.Change(func(v *settings.Values) { v.NoSpoilers = true })
	desk.Settle()
	if after := screentest.All[*row](desk)[0].thumbnail.Image; screentest.Alike(before, after) {
		t.Error("the thumbnail still shows the answer")
	}
}

func TestAGamesThumbnailIsItsLastPosition(t *testing.T) {
	start := json.RawMessage(`{"kind": "chess", "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"}`)
	board, _ := pictured(db.Entry{Activity: db.Game, Kind: "chess", Puzzle: start, Moves: []string{"e2e4"}}, true)
	if e4 := solver.At(solver.Cell{Row: 4, Col: 4}); board == nil || board.Value(e4) == 0 {
		t.Errorf("the pawn has not moved in %v", board)
	}
}

func TestImportingAnExportTwiceAddsItOnce(t *testing.T) {
	_, from := open(t, everyDay(t, 3)...)
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "export.jsonl")
	if err := from.export(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	desk, s := open(t)
	for _, told := range []string{"3 entries added", "0 entries added, 0 updated, 3 here already"} {
		s.importFile(path)
		desk.Settle()
		desk.Expect(told)
	}
	s.importFile("history_test.go")
	desk.Settle()
	desk.Expect("Nothing was imported")
	if len(rowsOf(s)) != 3 {
		t.Errorf("the list has %d entries", len(rowsOf(s)))
	}
}

func TestStatisticsSumUpAndLeadToADay(t *testing.T) {
	perDay := len(games.Grids)
	entries := everyDay(t, 3*perDay)
	for i, seconds := range []time.Duration{50, 70, 200} {
		entries = append(entries,
			db.Entry{Activity: db.Practice, Kind: "zip", Status: db.Finished,
				Elapsed: seconds * time.Second, Time: noon.Add(seconds)},
			db.Entry{Activity: db.Game, Kind: "chess", Status: []string{db.Won, db.Won, db.Lost}[i], Time: noon})
	}
	desk, s := open(t, entries...)
	desk.Tap("Statistics")
	desk.Expect("1 day", "best 0:50 · median 1:10") // the app's solves make no streak
	expectLabels(t, desk, "Time (min:sec)", "4:00", "16 Mar", "Games of Chess", "Drawn", "Mini Sudoku")

	calendar := screentest.All[*calendar](desk)[0]
	calendar.FocusGained()
	calendar.TypedKey(&fyne.KeyEvent{Name: fyne.KeyUp})
	desk.Expect("Tue 17 Mar 2026: 0 played")
	calendar.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	desk.Settle()
	if !s.list.Visible() || len(rowsOf(s)) != perDay || rowsOf(s)[0].Time.Day() != 17 {
		t.Errorf("the day's list has %d entries", len(rowsOf(s)))
	}
}

func TestTroubleWithTheFileIsTold(t *testing.T) {
	desk := screentest.New(t)
	path := filepath.Join(desk.Host.Folder, "history.db")
	if err := os.WriteFile(path, bytes.Repeat([]byte("not a database "), 100), 0o600); err != nil {
		t.Fatal(err)
	}
	show(desk)
	desk.Expect("was damaged", path+".damaged")

	desk = screentest.New(t)
	desk.Host.Folder = filepath.Join(path, "under a file")
	show(desk)
	desk.Expect("cannot be written to", "Try again")
}

// BenchmarkLongHistory reports, for each thing done, its delay with 50,000 entries over that with 500.
// The two take turns, so that the machine's load falls on both.
func BenchmarkLongHistory(b *testing.B) {
	var desks [2]*screentest.Desk
	for i, count := range []int{500, 50_000} {
		desks[i] = screentest.New(b)
		fill(b, desks[i], everyDay(b, count))
	}
	var s *historyScreen
	deeds := []struct {
		name string
		do   func(*screentest.Desk)
	}{
		{"open", func(desk *screentest.Desk) { s = show(desk) }},
		{"scroll", func(desk *screentest.Desk) { press(desk, s, fyne.KeyEnd, fyne.KeyEnd, fyne.KeyEnd) }},
		{"game", func(*screentest.Desk) { s.filters.game.SetSelected("Zip") }},
		{"text", func(*screentest.Desk) { s.filters.text.SetText("solved") }},
		{"date", func(*screentest.Desk) { s.filters.date.SetSelected("Last year") }},
		{"no-match", func(*screentest.Desk) { s.filters.text.SetText("tango") }},
	}
	delays := make([][2][]time.Duration, len(deeds))
	for b.Loop() {
		for size, desk := range desks {
			for i, deed := range deeds {
				start := time.Now()
				deed.do(desk)
				desk.Thread.Settle()
				delays[i][size] = append(delays[i][size], time.Since(start))
			}
		}
	}
	median := func(delays []time.Duration) float64 {
		return slices.Sorted(slices.Values(delays))[len(delays)/2].Seconds()
	}
	for i, deed := range deeds {
		b.ReportMetric(median(delays[i][1])/median(delays[i][0]), deed.name+"-ratio")
	}
}

package history

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
)

var evening = time.Date(2026, time.December, 1, 20, 0, 0, 0, time.UTC) // Queens #945, Zip #624

func addShares(t *testing.T, store *db.Store, text string) {
	t.Helper()
	if _, err := AddResults(t.Context(), store, daily.Find(text), evening); err != nil {
		t.Fatal(err)
	}
}

func TestTodayHasResultsAndStreaks(t *testing.T) {
	store := openTemporary(t)
	addShares(t, store, `Queens #945 | 1:00, Queens #944 | 1:10, Queens #943 | 1:20, Queens #941 | 1:30,
		Zip #623 | 0:20, Tango #700 | 0:30, Pinpoint #944 (2/5), Pinpoint #945 (X/5)`)
	today, err := ReadToday(t.Context(), store, evening)
	if err != nil || !today.Ends.Equal(evening.Add(12*time.Hour)) {
		t.Fatalf("got %+v, %v", today, err)
	}
	got := map[string]string{}
	for i, standing := range today.Standings {
		if standing != (Standing{}) {
			got[daily.Games[i].Name] = fmt.Sprint(standing.Played, standing.Streak)
		}
	}
	if want := map[string]string{"Queens": "true 3", "Zip": "false 1", "Pinpoint": "true 0"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASummaryCountsThePlayersOwnPlayApart(t *testing.T) {
	store := openTemporary(t)
	addShares(t, store, "Queens #944 | 1:10")
	game := func(title, status, detail string) db.Entry {
		entry := db.Entry{Activity: db.Game, Kind: "chess", Title: title, Status: status, Time: evening}
		entry.Detail = json.RawMessage(detail)
		return entry
	}
	saveAll(t, store, solveOf("a"), solveOf("a"), solveOf("b"),
		game("Chess", db.Won, `{"players":["","level:3"]}`),
		game("Chess puzzle", db.Finished, `{"players":["",""],"replay":"1. e4"}`),
		game("Chess", db.Finished, `{"players":["",""],"replay":"1. e4"}`),
		game("Chess", db.Finished, `{"players":["level:1","level:3"]}`))

	summary, err := Summarise(t.Context(), store, "", evening)
	day := daily.DateOf(evening)
	if err != nil || !maps.Equal(summary.Played, map[daily.Day]int{day - 1: 1, day: 2}) {
		t.Errorf("the player played %v, %v", summary.Played, err)
	}
	if summary.Streak != 2 || summary.LongestStreak != 2 {
		t.Errorf("the streaks are %d and %d", summary.Streak, summary.LongestStreak)
	}
	if !maps.Equal(summary.Solved, map[string]int{"zip": 2}) || summary.Games["chess"] != (Score{Won: 1}) {
		t.Errorf("got %+v", summary)
	}
}

func TestPracticeTimesAreThoseWithoutHelpByLevel(t *testing.T) {
	store := openTemporary(t)
	for _, detail := range []string{`{"level":"hard"}`, `{"hints":1}`, `{"peeked":true}`} {
		entry := db.Entry{Activity: db.Practice, Kind: "zip", Title: "Zip 6×6", Status: db.Finished, Time: evening}
		entry.Detail = json.RawMessage(detail)
		saveAll(t, store, entry)
	}
	summary, err := Summarise(t.Context(), store, "", evening)
	if err != nil || len(summary.Practice) != 1 || summary.Practice[0].Title != "Zip 6×6 · hard" {
		t.Errorf("got %+v, %v", summary.Practice, err)
	}
	if played := summary.Played[daily.DateOf(evening)]; played != 3 {
		t.Errorf("%d count as played", played)
	}
}

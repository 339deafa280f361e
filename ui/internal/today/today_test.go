package today

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/screen/screentest"
)

type page struct{ card *Card }

func (p page) Content() fyne.CanvasObject { return p.card.Content }

func TestTheCardFollowsResultsAndTheTurnOfTheDay(t *testing.T) {
	now := time.Date(2026, time.December, 2, 7, 59, 59, 990e6, time.UTC) // the last moment of Queens #945
	desk := screentest.New(t)
	card := newCard(desk.Host, func() time.Time { return now })
	desk.Show(page{card})
	desk.Expect("Tue 1 Dec", "new games at 08:00", "0 of 9 done", "Sumbreak", "press Share")

	shares := daily.Find("Queens #945 | 1:07, Queens #944 | 2:00, Pinpoint #945 (X/5)")
	if _, err := history.AddResults(t.Context(), desk.Store(), shares, now); err != nil {
		t.Fatal(err)
	}
	desk.Host.ResultsChanged()
	desk.Settle()
	desk.Expect("2 of 9 done", "1:07", "Streak 2", "Missed")

	now = now.Add(time.Second)
	desk.Until(func() bool { return desk.Says("Wed 2 Dec") })
	desk.Expect("0 of 9 done", "Streak 2")
}

func TestTheCardSaysWhenItCannotKnow(t *testing.T) {
	desk := screentest.New(t)
	desk.Host.Folder = filepath.Join(desk.Host.Folder, "a file")
	if err := os.WriteFile(desk.Host.Folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	desk.Show(page{NewCard(desk.Host)})
	desk.Expect("Not known")
}

package history

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// pairsNarrowBelow is the width under which what stands in pairs stands one under another.
const pairsNarrowBelow = 560

const trendKey = "A grey dot is one puzzle. The blue line joins the middle score (the median) of each week."

// A statsView sums a history up in figures and charts.
type statsView struct {
	content   *container.Scroll
	cards     *fyne.Container
	dayChosen func(db.Day)
}

func newStatsView(dayChosen func(db.Day)) *statsView {
	v := &statsView{cards: kit.Column(kit.Gap), dayChosen: dayChosen}
	clearOfScrollBar := layout.NewCustomPaddedLayout(0, 0, 0, kit.Gap)
	v.content = container.NewVScroll(container.New(clearOfScrollBar, v.cards))
	v.content.Hide()
	return v
}

func (v *statsView) show(summary history.Summary, now time.Time) {
	const (
		practise = "Finish a puzzle in Practice without a hint to see your times."
		paste    = "Paste a screenshot to start counting."
	)
	play := "Play a game of " + games.Nouns(games.TwoPlayer(), "or") + " to see how you score."
	v.cards.Objects = []fyne.CanvasObject{
		kit.Title(playedByYou),
		figures(summary),
		card("Calendar", "", newCalendar(summary.Played, now, v.dayChosen)),
		card("LinkedIn results", screen.ShareAdvice, trendCharts(resultTrends(summary.Results))...),
		card("Practice times, without help", practise, trendCharts(practiceTrends(summary.Practice))...),
		card("Games against the computer", play, scoreCharts(summary.Games)...),
		kit.Inset(0, 4, kit.Title(solvedByApp)),
		card("Pasted puzzles, each counted once", paste, solvedChart(summary.Solved)...),
	}
	v.cards.Refresh()
	v.content.Refresh()
}

// card returns a card of rows, or of some advice if there are none.
func card(name, advice string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		rows = append(rows, kit.Muted(advice).Wrapped())
	}
	return kit.Card(kit.Column(10, append([]fyne.CanvasObject{kit.NewText(name).Bold()}, rows...)...))
}

// inPairs puts objects two to a row where there is room.
func inPairs(gap float32, objects ...fyne.CanvasObject) fyne.CanvasObject {
	body := kit.Column(gap, objects...)
	return kit.Responsive(pairsNarrowBelow, func(narrow bool) {
		body.Objects = objects
		if narrow {
			return
		}
		body.Objects = nil
		for pair := range slices.Chunk(objects, 2) {
			body.Objects = append(body.Objects, kit.Even(gap, pair...))
		}
	}, body)
}

func figures(summary history.Summary) fyne.CanvasObject {
	played := 0
	for _, count := range summary.Played {
		played += count
	}
	figure := func(value, name string) fyne.CanvasObject {
		return kit.Card(kit.Column(0, kit.Heading(value).Truncated(), kit.Caption(name).Truncated()))
	}
	streaks := kit.Even(kit.Gap,
		figure(say.Count(summary.Streak, "day"), "Current streak"),
		figure(say.Count(summary.LongestStreak, "day"), "Longest streak"))
	totals := kit.Even(kit.Gap,
		figure(strconv.Itoa(len(summary.Played)), "Days played"),
		figure(strconv.Itoa(played), "Puzzles and games"))
	return inPairs(kit.Gap, streaks, totals)
}

func trendCharts(trends []trend) []fyne.CanvasObject {
	if len(trends) == 0 {
		return nil
	}
	var charts []fyne.CanvasObject
	for _, t := range trends {
		charts = append(charts, t.content())
	}
	return []fyne.CanvasObject{kit.Caption(trendKey).Wrapped(), inPairs(kit.Margin, charts...)}
}

func scoreCharts(scores map[string]history.Score) []fyne.CanvasObject {
	var charts []fyne.CanvasObject
	for _, kind := range history.Kinds() {
		score := scores[kind]
		if score.Total() == 0 {
			continue
		}
		charts = append(charts, barChart("Games of "+nameOf(kind), []bar{
			{name: "Won", count: score.Won, ink: theme.ColorNameSuccess},
			{name: "Drawn", count: score.Drawn, ink: theme.ColorNameDisabled},
			{name: "Lost", count: score.Lost, ink: theme.ColorNameError},
		}))
	}
	if len(charts) == 0 {
		return nil
	}
	return []fyne.CanvasObject{inPairs(kit.Margin, charts...)}
}

func solvedChart(solved map[string]int) []fyne.CanvasObject {
	var bars []bar
	for _, kind := range history.Kinds() {
		if solved[kind] > 0 {
			bars = append(bars, bar{name: nameOf(kind), count: solved[kind], ink: theme.ColorNamePrimary})
		}
	}
	if len(bars) == 0 {
		return nil
	}
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.count, a.count) })
	return []fyne.CanvasObject{barChart("Puzzles", bars)}
}

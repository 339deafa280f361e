package history

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/db"
	"puzzle-arena/ui/internal/kit"
)

// A statsView sums a history up in figures and charts.
type statsView struct {
	content   *container.Scroll
	cards     *fyne.Container
	dayChosen func(db.Day)
}

func newStatsView(dayChosen func(db.Day)) *statsView {
	v := &statsView{cards: kit.Column(kit.Gap), dayChosen: dayChosen}
	v.content = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, kit.Gap), v.cards)) // clear of the scroll bar
	v.content.Hide()
	return v
}

func (v *statsView) show(stats db.Stats, now time.Time) {
	v.cards.Objects = []fyne.CanvasObject{
		figures(stats),
		chart("Calendar", "", newCalendar(stats.Days, now, v.dayChosen)),
		chart("Practice times", "Finish a puzzle in Practice to see your times.", practiceTimes(stats.Practice)...),
		chart("Game results", "Play a game of chess or checkers to see your results.", results(stats.Tallies)...),
		chart("Puzzles solved", "Paste a screenshot to start counting.", solves(stats.Tallies)...),
	}
	v.cards.Refresh()
	v.content.Refresh()
}

// chart returns a card of rows, or of some advice if there are none.
func chart(name, advice string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	if len(rows) == 0 {
		rows = append(rows, kit.Muted(advice).Wrapped())
	}
	return kit.Card(kit.Column(10, append([]fyne.CanvasObject{kit.NewText(name).Bold()}, rows...)...))
}

func figures(stats db.Stats) fyne.CanvasObject {
	entries := 0
	for _, day := range stats.Days {
		entries += day.Entries
	}
	figure := func(value, name string) fyne.CanvasObject {
		return kit.Card(kit.Column(0, kit.Heading(value).Truncated(), kit.Caption(name).Truncated()))
	}
	streaks := kit.Even(kit.Gap,
		figure(kit.Count(stats.Streak, "day", "days"), "Current streak"),
		figure(kit.Count(stats.LongestStreak, "day", "days"), "Longest streak"))
	totals := kit.Even(kit.Gap, figure(strconv.Itoa(len(stats.Days)), "Days played"), figure(strconv.Itoa(entries), "Puzzles and games"))
	body := kit.Column(kit.Gap, streaks, totals)
	return kit.Responsive(560, func(narrow bool) {
		body.Objects = []fyne.CanvasObject{kit.Even(kit.Gap, streaks, totals)}
		if narrow {
			body.Objects = []fyne.CanvasObject{streaks, totals}
		}
	}, body)
}

// chartRow names a bar on its left, and gives its figures under it.
func chartRow(kind, figures string, bar fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Gap, kit.Fixed(92, 0, kit.NewText(nameOf(kind))), kit.Grow(kit.Column(3, bar, kit.Caption(figures).Truncated())))
}

func practiceTimes(timings []db.Timing) []fyne.CanvasObject {
	const recent = 30
	var rows []fyne.CanvasObject
	for _, kind := range kinds() {
		var times []time.Duration
		for _, timing := range timings {
			if timing.Kind == kind {
				times = append(times, timing.Elapsed)
			}
		}
		if len(times) == 0 {
			continue
		}
		sorted := slices.Sorted(slices.Values(times))
		median := (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
		shown := times[max(len(times)-recent, 0):]
		var bars []bar
		for i, elapsed := range shown {
			height := max(float32(elapsed)/float32(max(slices.Max(shown), 1)), 0.06)
			bars = append(bars, bar{x: float32(i) / recent, width: 1.0 / recent, height: height, ink: theme.ColorNamePrimary})
			if elapsed == sorted[0] {
				bars[i].ink = theme.ColorNameSuccess
			}
		}
		figures := fmt.Sprintf("best %s · median %s · last %s · %d finished", kit.Clock(sorted[0]), kit.Clock(median), kit.Clock(times[len(times)-1]), len(times))
		rows = append(rows, chartRow(kind, figures, newBars(34, bars)))
	}
	return rows
}

func count(tallies []db.Tally, kind string, activity db.Activity, statuses ...string) (total int) {
	for _, tally := range tallies {
		if tally.Kind == kind && tally.Activity == activity && slices.Contains(statuses, tally.Status) {
			total += tally.Count
		}
	}
	return total
}

func results(tallies []db.Tally) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, kind := range kinds() {
		played := count(tallies, kind, db.Game, db.Won, db.Drawn, db.Lost)
		if played == 0 {
			continue
		}
		var bars []bar
		var x float32
		won, drawn, lost := count(tallies, kind, db.Game, db.Won), count(tallies, kind, db.Game, db.Drawn), count(tallies, kind, db.Game, db.Lost)
		inks := []fyne.ThemeColorName{theme.ColorNameSuccess, theme.ColorNameDisabled, theme.ColorNameError}
		for i, games := range []int{won, drawn, lost} {
			bars = append(bars, bar{x: x, width: float32(games) / float32(played), height: 1, ink: inks[i]})
			x += bars[i].width
		}
		rows = append(rows, chartRow(kind, fmt.Sprintf("%d won · %d drawn · %d lost", won, drawn, lost), newBars(12, bars)))
	}
	return rows
}

func solves(tallies []db.Tally) []fyne.CanvasObject {
	answered := func(kind string) int { return count(tallies, kind, db.Solve, "solved", "ambiguous", "answered") }
	played := slices.DeleteFunc(kinds(), func(kind string) bool { return answered(kind) == 0 })
	slices.SortStableFunc(played, func(a, b string) int { return cmp.Compare(answered(b), answered(a)) })
	var rows []fyne.CanvasObject
	for _, kind := range played {
		share := []bar{{width: float32(answered(kind)) / float32(answered(played[0])), height: 1, ink: theme.ColorNamePrimary}}
		rows = append(rows, kit.Row(kit.Gap, kit.Fixed(92, 0, kit.NewText(nameOf(kind))), kit.Grow(newBars(12, share)),
			kit.Fixed(44, 0, kit.Muted(strconv.Itoa(answered(kind))))))
	}
	return rows
}

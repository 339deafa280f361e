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
	"puzzle-arena/internal/games"
	"puzzle-arena/ui/internal/kit"
)

const (
	figuresNarrowBelow = 560  // the width under which the figures take two rows
	recentTimes        = 30   // practice times have a bar each: about a month's
	lowestBar          = 0.06 // of the chart's height, so that the quickest time still shows
	nameWidth          = 92   // holds the longest name of a game
)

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

func (v *statsView) show(stats db.Stats, now time.Time) {
	play := "Play a game of " + games.Nouns(games.TwoPlayer(), "or") + " to see your results."
	v.cards.Objects = []fyne.CanvasObject{
		figures(stats),
		chart("Calendar", "", newCalendar(stats.Days, now, v.dayChosen)),
		chart("Practice times", "Finish a puzzle in Practice to see your times.", practiceTimes(stats.Practice)...),
		chart("Game results", play, results(stats.Tallies)...),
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
	totals := kit.Even(kit.Gap,
		figure(strconv.Itoa(len(stats.Days)), "Days played"),
		figure(strconv.Itoa(entries), "Puzzles and games"))
	body := kit.Column(kit.Gap, streaks, totals)
	return kit.Responsive(figuresNarrowBelow, func(narrow bool) {
		body.Objects = []fyne.CanvasObject{kit.Even(kit.Gap, streaks, totals)}
		if narrow {
			body.Objects = []fyne.CanvasObject{streaks, totals}
		}
	}, body)
}

// chartRow names a bar on its left, and gives its figures under it.
func chartRow(kind, figures string, bar fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Gap, nameLabel(kind), kit.Grow(kit.Column(3, bar, kit.Caption(figures).Truncated())))
}

func nameLabel(kind string) fyne.CanvasObject {
	return kit.Fixed(nameWidth, 0, kit.NewText(nameOf(kind)))
}

func practiceTimes(timings []db.Timing) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, kind := range kinds() {
		var times []time.Duration
		for _, timing := range timings {
			if timing.Kind == kind {
				times = append(times, timing.Elapsed)
			}
		}
		if len(times) > 0 {
			rows = append(rows, timesRow(kind, times))
		}
	}
	return rows
}

// timesRow charts the latest of a game's times, which come oldest first.
func timesRow(kind string, times []time.Duration) fyne.CanvasObject {
	sorted := slices.Sorted(slices.Values(times))
	best := sorted[0]
	median := (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
	last := times[len(times)-1]

	shown := times[max(len(times)-recentTimes, 0):]
	longest := max(slices.Max(shown), 1)
	var bars []bar
	for i, elapsed := range shown {
		ink := theme.ColorNamePrimary
		if elapsed == best {
			ink = theme.ColorNameSuccess
		}
		height := max(float32(elapsed)/float32(longest), lowestBar)
		bars = append(bars, bar{x: float32(i) / recentTimes, width: 1.0 / recentTimes, height: height, ink: ink})
	}
	figures := fmt.Sprintf("best %s · median %s · last %s · %d finished",
		kit.Clock(best), kit.Clock(median), kit.Clock(last), len(times))
	return chartRow(kind, figures, newBars(34, bars))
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
	inks := []fyne.ThemeColorName{theme.ColorNameSuccess, theme.ColorNameDisabled, theme.ColorNameError}
	var rows []fyne.CanvasObject
	for _, kind := range kinds() {
		won := count(tallies, kind, db.Game, db.Won)
		drawn := count(tallies, kind, db.Game, db.Drawn)
		lost := count(tallies, kind, db.Game, db.Lost)
		played := won + drawn + lost
		if played == 0 {
			continue
		}

		var bars []bar
		var x float32
		for i, part := range []int{won, drawn, lost} {
			width := float32(part) / float32(played)
			bars = append(bars, bar{x: x, width: width, height: 1, ink: inks[i]})
			x += width
		}
		figures := fmt.Sprintf("%d won · %d drawn · %d lost", won, drawn, lost)
		rows = append(rows, chartRow(kind, figures, newBars(12, bars)))
	}
	return rows
}

func solves(tallies []db.Tally) []fyne.CanvasObject {
	answered := func(kind string) int {
		return count(tallies, kind, db.Solve, string(games.Solved), string(games.Ambiguous), string(games.Answered))
	}
	played := slices.DeleteFunc(kinds(), func(kind string) bool { return answered(kind) == 0 })
	slices.SortStableFunc(played, func(a, b string) int { return cmp.Compare(answered(b), answered(a)) })

	var rows []fyne.CanvasObject
	for _, kind := range played {
		share := float32(answered(kind)) / float32(answered(played[0]))
		bars := newBars(12, []bar{{width: share, height: 1, ink: theme.ColorNamePrimary}})
		total := kit.Fixed(44, 0, kit.Muted(strconv.Itoa(answered(kind))))
		rows = append(rows, kit.Row(kit.Gap, nameLabel(kind), kit.Grow(bars), total))
	}
	return rows
}

package history

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
)

const (
	trendHeight = 96
	// A trend has three equal stretches of weeks, since four dates fit under it in the narrowest window.
	stretches      = 3
	longestStretch = 4 // weeks
)

// A measure is what a trend's values count.
type measure struct {
	title string
	steps []int // that are round numbers on its axis
	write func(value float64) string
}

var (
	seconds = measure{
		title: "Time (min:sec)",
		steps: []int{5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600},
		write: func(value float64) string { return kit.Clock(time.Duration(value) * time.Second) },
	}
	guesses = measure{
		title: "Guesses",
		steps: []int{1, 2},
		write: func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) },
	}
)

// A trend is how one game went over the weeks.
type trend struct {
	name    string
	measure measure
	scores  []score // newest first
	missed  int     // the puzzles that have no score
}

type score struct {
	day   daily.Day
	value float64
}

func resultTrends(results []daily.Result) []trend {
	var trends []trend
	for _, game := range daily.Games {
		t := trend{name: game.Name, measure: seconds}
		if game.Guessed {
			t.measure = guesses
		}
		for _, result := range results {
			switch {
			case result.Game != game:
			case result.Lost:
				t.missed++
			case game.Guessed:
				t.scores = append(t.scores, score{day: result.Day(), value: float64(result.Guesses)})
			default:
				t.scores = append(t.scores, score{day: result.Day(), value: result.Time.Seconds()})
			}
		}
		if len(t.scores) > 0 {
			trends = append(trends, t)
		}
	}
	return trends
}

// practiceTrends has a trend for each size and level of each game, since their times say nothing of each other.
func practiceTrends(timings []history.Timing) []trend {
	scores := map[string][]score{}
	for _, timing := range timings {
		scores[timing.Title] = append(scores[timing.Title], score{day: timing.Day, value: timing.Elapsed.Seconds()})
	}
	var trends []trend
	for _, title := range slices.Sorted(maps.Keys(scores)) {
		trends = append(trends, trend{name: title, measure: seconds, scores: scores[title]})
	}
	return trends
}

func (t trend) content() fyne.CanvasObject {
	all := valuesOf(t.scores)
	write := t.measure.write
	figures := fmt.Sprintf("best %s · median %s · last %s · %d finished",
		write(slices.Min(all)), write(median(all)), write(all[0]), len(all))
	if t.missed > 0 {
		figures += fmt.Sprintf(" · %d missed", t.missed)
	}
	return kit.Column(2, kit.NewText(t.name).Bold().Truncated(), kit.Caption(figures).Wrapped(), t.plot())
}

// plot has a dot for each score of the latest weeks, and a line through each week's median.
func (t trend) plot() *plot {
	first, days := t.span()
	shown := slices.DeleteFunc(slices.Clone(t.scores), func(s score) bool { return s.day < first })
	weeks := axis{title: "Weeks, from Monday"}
	for day := 0; day <= days; day += days / stretches {
		label := (first + daily.Day(day)).Format("2 Jan")
		weeks.ticks = append(weeks.ticks, tick{at: float32(day) / float32(days), label: label})
	}
	highest := int(math.Ceil(slices.Max(valuesOf(shown))))
	label := func(value int) string { return t.measure.write(float64(value)) }
	values, end := valueAxis(t.measure.title, highest, t.measure.steps, label)

	p := newPlot(weeks, values, trendHeight, true)
	spotOf := func(s score) spot {
		return spot{x: (float32(s.day-first) + 0.5) / float32(days), y: float32(s.value) / float32(end)}
	}
	for _, s := range shown {
		p.addDot(spotOf(s), theme.ColorNameDisabled)
	}
	medians := weeklyMedians(shown)
	for i, s := range medians {
		if i > 0 {
			p.addLine(spotOf(medians[i-1]), spotOf(s), theme.ColorNamePrimary, 2)
		}
		p.addDot(spotOf(s), theme.ColorNamePrimary)
	}
	return p
}

// span returns the Monday on which the plot begins, and its length in days. It ends with the last score's week.
func (t trend) span() (first daily.Day, days int) {
	const step = 7 * stretches
	earliest, latest := t.scores[0].day, t.scores[0].day
	for _, s := range t.scores {
		earliest = min(earliest, s.day)
		latest = max(latest, s.day)
	}
	end := latest.Monday() + 7
	days = step * min((int(end-earliest)+step-1)/step, longestStretch)
	return end - daily.Day(days), days
}

// weeklyMedians returns each week's median, oldest first, on the middle one of the days that were played.
func weeklyMedians(scores []score) []score {
	weeks := map[daily.Day][]score{}
	for _, s := range scores {
		weeks[s.day.Monday()] = append(weeks[s.day.Monday()], s)
	}
	var medians []score
	for _, monday := range slices.Sorted(maps.Keys(weeks)) {
		week := weeks[monday]
		medians = append(medians, score{day: week[len(week)/2].day, value: median(valuesOf(week))})
	}
	return medians
}

func valuesOf(scores []score) []float64 {
	values := make([]float64, len(scores))
	for i, s := range scores {
		values[i] = s.value
	}
	return values
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

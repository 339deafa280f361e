package history

import (
	"strings"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

// The two parts of the list's days, and of the statistics.
const (
	playedByYou = "Played by you"
	solvedByApp = "Solved by the app"
)

func nameDay(day daily.Day, now time.Time) string {
	today := daily.DateOf(now)
	switch {
	case day == today:
		return "Today"
	case day == today-1 && day != daily.Today(now): // or the card on Solve still calls it today
		return "Yesterday"
	case day.Format("2006") == today.Format("2006"):
		return day.Format("Monday 2 January")
	}
	return day.Format("Monday 2 January 2006")
}

// timeOf gives the time of day at which an entry began. A share text does not say when it was played.
func timeOf(entry db.Entry) string {
	if entry.Activity == db.Result {
		return ""
	}
	return entry.Time.Format("15:04")
}

func nameOf(kind string) string {
	if kind == "" {
		return "All games"
	}
	return games.Name(solver.Kind(kind))
}

// describe says what became of an entry.
func describe(entry db.Entry) string {
	if entry.Activity == db.Result {
		return "LinkedIn · " + entry.Text
	}
	parts := []string{say.Capital(entry.Status)}
	if entry.Status == db.Playing {
		parts[0] = "In progress"
	}
	if entry.Activity != db.Solve {
		parts = []string{say.Capital(string(entry.Activity)), strings.ToLower(parts[0])}
	}
	if entry.Activity == db.Practice {
		parts = append(parts, kit.Clock(entry.Elapsed))
	}
	if entry.Text != "" {
		parts = append(parts, strings.Join(strings.Fields(entry.Text), " "))
	}
	return strings.Join(parts, " · ")
}

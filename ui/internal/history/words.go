package history

import (
	"strings"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

func nameOf(kind string) string {
	if kind == "" {
		return "All games"
	}
	return pipeline.Name(solver.Kind(kind))
}

// describe says what became of an entry.
func describe(entry db.Entry) string {
	parts := []string{kit.Capital(entry.Status)}
	if entry.Status == db.Playing {
		parts[0] = "In progress"
	}
	if entry.Activity != db.Solve {
		parts = []string{kit.Capital(string(entry.Activity)), strings.ToLower(parts[0])}
	}
	if entry.Activity == db.Practice {
		parts = append(parts, clock(entry.Elapsed))
	}
	if entry.Text != "" {
		parts = append(parts, strings.Join(strings.Fields(entry.Text), " "))
	}
	return strings.Join(parts, " · ")
}

// clock writes a duration as a timer shows it: "1:07", "1:02:33".
func clock(d time.Duration) string {
	face := time.Time{}.Add(d)
	if d >= time.Hour {
		return strings.TrimPrefix(face.Format("15:04:05"), "0")
	}
	return face.Format("4:05")
}

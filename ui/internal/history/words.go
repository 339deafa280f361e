package history

import (
	"strings"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

func nameOf(kind string) string {
	if kind == "" {
		return "All games"
	}
	return games.Name(solver.Kind(kind))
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
		parts = append(parts, kit.Clock(entry.Elapsed))
	}
	if entry.Text != "" {
		parts = append(parts, strings.Join(strings.Fields(entry.Text), " "))
	}
	return strings.Join(parts, " · ")
}

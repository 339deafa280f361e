package trainer

import (
	"regexp"
	"slices"
	"strings"
)

var wordStart = regexp.MustCompile(`([a-z])([A-Z0-9])`)

// ThemeName turns a table's name for a theme into words: "mateIn2" is "mate in 2".
func ThemeName(theme string) string {
	return strings.ToLower(wordStart.ReplaceAllString(theme, "$1 $2"))
}

// plainThemes tell of a puzzle's length, phase or source, and not of its idea.
var plainThemes = []string{
	"oneMove", "short", "long", "veryLong", "opening", "middlegame", "endgame",
	"advantage", "crushing", "mate", "master", "masterVsMaster", "superGM",
}

// Ideas lists in words the themes that say how a puzzle is solved.
func Ideas(themes []string) []string {
	var ideas []string
	for _, theme := range themes {
		if !slices.Contains(plainThemes, theme) {
			ideas = append(ideas, ThemeName(theme))
		}
	}
	return ideas
}

package chess

import (
	"errors"
	"regexp"
	"strings"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/puzzlerow"
)

// Lichess's table of puzzles has commas. A spreadsheet may save it with semicolons or tabs, a title and empty rows.
const nextField = `"?([,;\t]) *"?`

var (
	headerPattern   = regexp.MustCompile(`(?i)^"?Puzzle ?Id` + nextField + `FEN` + nextField + `Moves`)
	commaRowPattern = regexp.MustCompile(`^"?[\w-]*"?,"?` + placement + ` `)
	// sheetRowPattern asks for a move too, since a semicolon or a tab may also stand before a plain FEN.
	sheetRowPattern = regexp.MustCompile(
		`^[^,;\t]*?` + nextField + placement + ` [\w -]*` + nextField + `[a-h][1-8][a-h][1-8]`)

	errPuzzleRow = errors.New("a puzzle's row is an id, a FEN, and the opponent's move followed by the solution")
)

// isRow reports whether a line is a puzzle's row, with its columns in the usual order.
func isRow(line string) bool {
	return commaRowPattern.MatchString(line) || sheetRowPattern.MatchString(line)
}

func holdsRows(text string) bool {
	if _, ok := puzzlerow.First(text); ok {
		return true
	}
	for line := range strings.Lines(text) {
		if strings.Contains(line, "/") && isRow(line) { // the first test spares a list of Sudokus the patterns
			return true
		}
	}
	return false
}

// readRow reads a row that has no header above it.
func readRow(line string) duel.Entry {
	row, ok := puzzlerow.Usual(line).Split(line)
	if !ok {
		return duel.Entry{Err: errPuzzleRow}
	}
	entry := readPosition(row.FEN)
	if entry.Err == nil {
		entry = playOn(entry, row.Moves)
	}
	if entry.Err != nil {
		return entry
	}
	solution := entry.Game.Moves()[1:]
	entry.Game = entry.Game.Until(1)
	entry.Puzzle = &duel.Puzzle{
		ID: row.ID, Game: entry.Game, Solution: solution, Rating: row.Rating, Themes: row.Themes,
	}
	return entry
}

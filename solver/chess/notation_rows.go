package chess

import (
	"encoding/csv"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"puzzle-arena/solver/duel"
)

// Lichess's table of puzzles has commas. A spreadsheet may save it with semicolons or tabs, a title and empty rows.
const nextField = `"?([,;\t]) *"?`

var (
	headerPattern = regexp.MustCompile(`(?i)^"?Puzzle ?Id` + nextField + `FEN` + nextField + `Moves`)
	// fillerPattern is an empty row, or the line that tells Excel the delimiter. A table of any game may have them.
	fillerPattern   = regexp.MustCompile(`^(?:[,;]{2,}|sep=.)$`)
	commaRowPattern = regexp.MustCompile(`^"?[\w-]*"?,"?` + placement + ` `)
	// sheetRowPattern asks for a move too, since a semicolon or a tab may also stand before a plain FEN.
	sheetRowPattern = regexp.MustCompile(
		`^[^,;\t]*?` + nextField + placement + ` [\w -]*` + nextField + `[a-h][1-8][a-h][1-8]`)

	errPuzzleRow = errors.New("a puzzle's row is an id, a FEN, and the opponent's move followed by the solution")
)

// rowDelimiter reports whether a line is a puzzle's row, and what parts its fields.
func rowDelimiter(line string) (rune, bool) {
	if commaRowPattern.MatchString(line) {
		return ',', true
	}
	match := sheetRowPattern.FindStringSubmatch(line)
	if match == nil {
		return 0, false
	}
	return rune(match[1][0]), true
}

func holdsRows(text string) bool {
	for line := range strings.Lines(text) {
		if !strings.Contains(line, "/") { // which spares a list of Sudokus the patterns
			continue
		}
		if _, ok := rowDelimiter(line); ok {
			return true
		}
	}
	return false
}

// readRow reads PuzzleId,FEN,Moves, then Rating and Themes as either the full table or a cut one has them.
func readRow(line string, delimiter rune) duel.Entry {
	const (
		idField          = 0
		fenField         = 1
		movesField       = 2
		ratingField      = 3
		shortThemesField = 4
		themesField      = 7
	)
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = delimiter
	fields, err := reader.Read()
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	if err != nil || len(fields) <= movesField || len(strings.Fields(fields[movesField])) < 2 {
		return duel.Entry{Err: errPuzzleRow}
	}
	entry := readPosition(fields[fenField])
	if entry.Err == nil {
		entry = playOn(entry, strings.Fields(fields[movesField]))
	}
	if entry.Err != nil {
		return entry
	}

	puzzle := duel.Puzzle{ID: fields[idField], Game: entry.Game.Until(1), Solution: entry.Game.Moves()[1:]}
	if len(fields) > ratingField {
		puzzle.Rating, _ = strconv.Atoi(fields[ratingField]) // 0 is none
	}
	if len(fields) > themesField {
		puzzle.Themes = strings.Fields(fields[themesField])
	} else if len(fields) == shortThemesField+1 {
		puzzle.Themes = strings.Fields(fields[shortThemesField])
	}
	entry.Game = puzzle.Game
	entry.Puzzle = &puzzle
	return entry
}

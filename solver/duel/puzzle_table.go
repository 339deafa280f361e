package duel

import (
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/solver/internal/movetext"
	"puzzle-arena/solver/internal/puzzlerow"
)

// A PuzzleFilter chooses among puzzles. A zero field lets all through.
type PuzzleFilter struct {
	Lowest, Highest int // rating; either leaves out the puzzles that have none
	Theme           string
}

func (f PuzzleFilter) keeps(rating int, themes []string) bool {
	inRange := rating >= f.Lowest && (f.Highest == 0 || rating > 0 && rating <= f.Highest)
	return inRange && (f.Theme == "" || slices.Contains(themes, f.Theme))
}

// A table is what a reader knows of the table of puzzles that it is in, if any.
type table struct {
	filter    PuzzleFilter
	columns   puzzlerow.Columns
	hasHeader bool // or else the columns are the usual ones, and only the game can tell a row
}

// readLineForm reads a line of a table of puzzles, or else another of the game's forms that take one line.
func (r *reader) readLineForm(line string) (Entry, bool) {
	cells := leadingTabs(r.written) + line // the first may be empty
	row, isRow := r.columns.Split(cells)
	switch {
	case isRow && !r.filter.keeps(row.Rating, row.Themes):
		return Entry{}, true
	case isRow && r.hasHeader:
		return r.readRow(row), true
	}
	if columns, ok := puzzlerow.Header(cells); ok {
		r.dropTitle()
		r.columns = columns
		r.hasHeader = true
		return Entry{}, true
	}

	entry, ok := r.rules.Notation.ReadLine(line)
	if entry.Puzzle == nil {
		return entry, ok
	}
	if !r.hasHeader {
		r.columns = puzzlerow.Usual(line)
	}
	if !r.filter.keeps(entry.Puzzle.Rating, entry.Puzzle.Themes) {
		return Entry{}, true
	}
	return entry, true
}

// dropTitle passes over the words above a table's header. A bad row of an earlier table, or a game that
// went wrong after its first move, is no title, and keeps its error.
func (r *reader) dropTitle() {
	if r.Err != nil && !r.columns.Known() && r.moves < 2 {
		r.partialGame = partialGame{}
	}
}

func leadingTabs(line string) string { return line[:len(line)-len(strings.TrimLeft(line, "\t"))] }

func (r *reader) readRow(row puzzlerow.Row) Entry {
	if len(row.Moves) > movetext.MaxPlies {
		return Entry{Err: fmt.Errorf("the game has more than %d moves", movetext.MaxPlies/2)}
	}
	start, notes, err := r.rules.ParseFEN(row.FEN)
	if err != nil {
		return Entry{Err: err}
	}
	game, err := NewGame(start).Play(row.Moves...)
	if err != nil {
		return Entry{Err: err}
	}
	solution := game.Moves()[1:]
	puzzle := Puzzle{ID: row.ID, Game: game.Until(1), Solution: solution, Rating: row.Rating, Themes: row.Themes}
	return Entry{Game: puzzle.Game, Puzzle: &puzzle, Notes: notes}
}

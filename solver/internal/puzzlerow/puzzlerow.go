// Package puzzlerow cuts the rows of a table of puzzles, in Lichess's form, into their fields. It knows no game.
package puzzlerow

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Row is a puzzle as it is written.
type Row struct {
	ID, FEN string
	Moves   []string // the opponent's move, then the solution
	Rating  int      // 0 if it has none
	Themes  []string
}

// Columns says where a table has which field.
type Columns struct {
	delimiter rune
	names     []string
}

// The names of the columns, in small letters and without spaces.
const (
	id     = "puzzleid"
	fen    = "fen"
	moves  = "moves"
	rating = "rating"
	themes = "themes"
)

// The columns of a table without a header: Lichess's own, and the usual cut of it.
var (
	fullTable = []string{id, fen, moves, rating, "ratingdeviation", "popularity", "nbplays", themes}
	cutTable  = []string{id, fen, moves, rating, themes}
)

const highestRating = 10_000

// delimiters are Lichess's comma, and what a spreadsheet may save in its place.
const delimiters = ",;\t"

var separators = strings.NewReplacer(" ", "", "_", "")

var filler = regexp.MustCompile(`^(?:[,;]{2,}|sep=.)$`)

// IsFiller reports whether a line is a spreadsheet's empty row, or the one that tells Excel the delimiter.
func IsFiller(line string) bool { return filler.MatchString(line) }

// Header reads a line that names the columns, in any order. A FEN and moves alone do not make a table of puzzles,
// since other tables have them too, with other meanings.
func Header(line string) (Columns, bool) {
	line = strings.ToLower(line)
	if !strings.Contains(line, fen) {
		return Columns{}, false
	}
	for _, delimiter := range delimiters {
		names := split(separators.Replace(line), delimiter)
		has := func(name string) bool { return slices.Contains(names, name) }
		if has(fen) && has(moves) && (has(id) || has(rating) || has(themes)) {
			return Columns{delimiter: delimiter, names: names}, true
		}
	}
	return Columns{}, false
}

// Usual returns the columns of a table that has no header, from one of its rows.
func Usual(line string) Columns {
	var columns Columns
	most := 0
	for _, delimiter := range delimiters {
		if count := len(split(line, delimiter)); count > most {
			most = count
			columns.delimiter = delimiter
		}
	}
	columns.names = fullTable
	if most == len(cutTable) {
		columns.names = cutTable
	}
	return columns
}

// Known reports whether these are a table's columns, and not the zero value.
func (c Columns) Known() bool { return c.names != nil }

// Split reads a line, and reports whether it has a FEN and two moves or more. The zero Columns reads none.
func (c Columns) Split(line string) (Row, bool) {
	if !c.Known() {
		return Row{}, false
	}
	fields := split(line, c.delimiter)
	field := func(name string) string {
		i := slices.Index(c.names, name)
		if i < 0 || i >= len(fields) {
			return ""
		}
		return fields[i]
	}
	row := Row{
		ID:     field(id),
		FEN:    field(fen),
		Moves:  strings.Fields(field(moves)),
		Themes: strings.Fields(field(themes)),
	}
	points, _ := strconv.ParseFloat(field(rating), 64) // a spreadsheet may write 1500.0
	if points > 0 && points < highestRating {          // which NaN is not
		row.Rating = int(points)
	}
	return row, row.FEN != "" && len(row.Moves) > 1
}

// First returns the first row under a header in a text, if it has both.
func First(text string) (Row, bool) {
	var columns Columns
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if row, ok := columns.Split(line); ok {
			return row, true
		}
		if named, ok := Header(line); ok {
			columns = named
		}
	}
	return Row{}, false
}

// split returns no fields for a line whose quotes do not pair.
func split(line string, delimiter rune) []string {
	fields := strings.Split(line, string(delimiter)) // Lichess has millions of rows, and none with a quote
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma = delimiter
		reader.TrimLeadingSpace = delimiter != '\t'
		var err error
		if fields, err = reader.Read(); err != nil {
			return nil
		}
	}
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}

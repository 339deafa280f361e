package duel

import (
	"context"
	"encoding/json"
	"errors"

	"puzzle-arena/solver"
)

// Rules is one two-player game.
type Rules struct {
	Kind   solver.Kind
	Name   string    // "Chess"
	Sides  [2]string // the colour of each Side: "White", "Black"
	Bottom Side      // who sits at the bottom of an upright board
	// Worth is each role's customary value, with the least piece as 1.
	Worth map[Role]int
	// Square names a cell: "e4", "15", or "" where no piece can stand.
	Square func(solver.Cell) string

	Start func() Position
	// ParseFEN reads and checks a position. The notes say what was assumed or dropped.
	ParseFEN func(fen string) (position Position, notes []string, err error)
	// FromBoard checks a board that was read from a picture or edited.
	FromBoard func(solver.Board) (Position, error)
	// Perft counts the move paths of a given length, with the engine's move generator.
	Perft    func(ctx context.Context, from Position, depth int) (int, error)
	Notation Notation

	// NewEngine builds the game's own players; callers use NewPlayer.
	NewEngine func(Design) (Player, error)
	Levels    [Levels]Level
	// Ratings are rough ones for those levels, from matches between engines.
	Ratings [Levels]int
	// Openings returns what a match starts from, or is nil if there is no standard list.
	Openings func() []Game
	// Book returns the known openings, or is nil. The first call may take a second.
	Book func() *Book
	// PuzzleTable holds the puzzles that come with the program, for ReadPuzzles. It may be empty.
	PuzzleTable string
	// WinName is the game's own word for a forced win, if it has one: "mate".
	WinName string
}

// Notation is what sets one game's text apart from another's.
type Notation struct {
	Name string // of its game files: "PGN"
	UCI  bool   // whether outside engines speak UCI
	// Recognise reports whether the start of a text looks like one of the game's forms.
	Recognise func(head string) bool
	// ReadLine reads the forms that take one line, such as a FEN, and reports false for any other
	// line. An entry with neither game nor error is a line to pass over, such as a table's header.
	ReadLine func(line string) (Entry, bool)
	// CheckTag refuses the header of a variant that is not played here.
	CheckTag func(Tag) error
	// Results are the game's own spellings of a result, besides PGN's.
	Results map[string]Result
	// Tags are written into every game.
	Tags []Tag
	// StarsMoves says that a star joined to a move may mark it as the only one, and so need not end the game.
	StarsMoves bool
}

// ParseJSON reads {"kind": …, "fen": …}.
func (r *Rules) ParseJSON(data []byte) (Position, []string, error) {
	var puzzle struct{ FEN string }
	if json.Unmarshal(data, &puzzle) != nil || puzzle.FEN == "" {
		return nil, nil, errors.New(`a position needs a "fen", as a string`)
	}
	return r.ParseFEN(puzzle.FEN)
}

// Package duel is what the two-player games share: positions, games, players,
// clocks, matches, reviews and the movetext of PGN and PDN. It knows no game's rules.
package duel

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/solver"
)

// Size is the number of rows and of columns on the board.
const Size = 8

// A Side is one of the two players.
type Side int

// The sides. First is White in chess and Black in checkers.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// A Role is a piece without its colour, by its English name.
type Role string

// The roles. Checkers has men and kings.
const (
	Pawn   Role = "pawn"
	Knight Role = "knight"
	Bishop Role = "bishop"
	Rook   Role = "rook"
	Queen  Role = "queen"
	King   Role = "king"
	Man    Role = "man"
)

// A Piece stands on a square. The zero value is an empty square.
type Piece struct {
	Side Side
	Role Role
}

// A Move is a legal move of some position. Its cells are those of a board with White at the bottom.
type Move struct {
	ID   string // what JSON and the history hold: "e7e8q", "22x15x6"
	Text string // what people read: "e8=Q+", "22x15x6"
	// Path is the square left, then each square landed on. Castling is the king's move.
	Path      []solver.Cell
	Captures  []solver.Cell // in the order taken
	Promotion Role          // what the piece becomes, if anything
}

// IDs lists the ID of each move.
func IDs(moves []Move) []string {
	ids := make([]string, len(moves))
	for i, move := range moves {
		ids[i] = move.ID
	}
	return ids
}

// A Position is a legal state of a game. It never changes, so goroutines may share it.
// Its cells are those of a board with White at the bottom.
type Position interface {
	Rules() *Rules
	// Board returns the position in the form that editors change and JSON holds.
	Board() solver.Board
	FEN() string
	// Key is the same for positions that count as a repetition of each other.
	Key() uint64

	Turn() Side
	MoveNumber() int
	At(solver.Cell) Piece
	// Check returns the square of a king that is in check.
	Check() (solver.Cell, bool)

	// Moves lists the legal moves. The caller must not change the list.
	Moves() []Move
	// Parse reads a move's ID, its Text or a looser spelling. The error says why it cannot be played.
	Parse(text string) (Move, error)
	// After plays one of Moves, and panics on any other.
	After(Move) Position

	// Outcome tells how the position ends a game. Repetition is for a Game to see.
	Outcome() Outcome
	// CanWin reports whether a side has the material to win by some series of legal moves.
	CanWin(Side) bool
}

// Rules is one two-player game.
type Rules struct {
	Kind   solver.Kind
	Name   string    // "Chess"
	Sides  [2]string // the colour of each Side: "White", "Black"
	Bottom Side      // who sits at the bottom of an upright board
	// Worth is each role's customary value, in pawns or men.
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
	// Openings returns what a match starts from, or is nil if there is no standard list.
	Openings func() []Game
}

// ParseJSON reads {"kind": …, "fen": …}.
func (r *Rules) ParseJSON(data []byte) (Position, []string, error) {
	var puzzle struct{ FEN string }
	if json.Unmarshal(data, &puzzle) != nil || puzzle.FEN == "" {
		return nil, nil, errors.New(`a position needs a "fen", as a string`)
	}
	return r.ParseFEN(puzzle.FEN)
}

// Draw lays an upright board out for a terminal. White's pieces are capitals.
func (r *Rules) Draw(at func(solver.Cell) Piece) string {
	letters := map[Role]string{Pawn: "p", Knight: "n", Bishop: "b", Rook: "r", Queen: "q", King: "k", Man: "o"}
	var text strings.Builder
	for row := range Size {
		var squares, names []string
		for col := range Size {
			cell := solver.Cell{Row: row, Col: col}
			piece, name := at(cell), r.Square(cell)
			letter := letters[piece.Role]
			switch {
			case name == "":
				squares = append(squares, " ")
				continue
			case piece.Role == "":
				letter = "."
			case piece.Side == r.Bottom:
				letter = strings.ToUpper(letter)
			}
			squares, names = append(squares, letter), append(names, name)
		}
		fmt.Fprintf(&text, "%s   %s-%s\n", strings.Join(squares, " "), names[0], names[len(names)-1])
	}
	return text.String()
}

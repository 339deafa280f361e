package duel

import "puzzle-arena/solver"

// Size is the number of rows and of columns on the board.
const Size = 8

// A Side is one of the two players.
type Side int

// The sides. First makes the first move; Rules.Sides has its colour.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// A Role is a piece without its colour, by its English name.
type Role string

// A Piece stands on a square. The zero value is an empty square.
type Piece struct {
	Side Side
	Role Role
}

// A Move is a legal move of some position. Its cells are those of an upright board: see Rules.Bottom.
type Move struct {
	ID   string // what JSON and the history hold: "e7e8q", "22x15x6"
	Text string // what people read: "e8=Q+", "22x15x6"
	// Path is the square left, then each square landed on. Where two pieces move, it is that of the king.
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
// Its cells are those of an upright board: see Rules.Bottom.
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

// Lead returns the first side's lead in material, in the units of Rules.Worth.
func Lead(position Position) int {
	var material [2]int
	for _, cell := range solver.Cells(Size, Size) {
		piece := position.At(cell)
		material[piece.Side] += position.Rules().Worth[piece.Role]
	}
	return material[First] - material[Second]
}

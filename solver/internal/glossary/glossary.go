// Package glossary holds the words of chess and checkers: their pieces, and the ways that their games end.
// They are untyped, so that they serve as a duel.Role or a duel.Reason without this package knowing either.
package glossary

// The pieces. Checkers has men and kings.
const (
	Pawn   = "pawn"
	Knight = "knight"
	Bishop = "bishop"
	Rook   = "rook"
	Queen  = "queen"
	King   = "king"
	Man    = "man"
)

var letters = map[string]string{Pawn: "p", Knight: "n", Bishop: "b", Rook: "r", Queen: "q", King: "k", Man: "o"}

// Letter returns the small letter that stands for a piece in a terminal, or "".
func Letter(piece string) string { return letters[piece] }

// How a position ends a game of chess.
const (
	Checkmate            = "by checkmate"
	Stalemate            = "by stalemate"
	FiftyMoves           = "by the fifty-move rule"
	InsufficientMaterial = "by insufficient material"
)

// How a position ends a game of checkers.
const (
	NoMoves    = "with no move left to the opponent"
	FortyMoves = "by the forty-move rule"
)

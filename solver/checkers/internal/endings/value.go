// Package endings is the endgame table of checkers: its retrograde analysis, its file, and looking a position up.
//
// The table holds distances to zeroing (DTZ): the plies until a capture, a man's move or the end of the game. Each of
// these starts the count of the forty-move rule afresh, so the table is exact under that rule, and a side that always
// shortens the distance wins. It knows nothing of the positions that a game has been through.
package endings

import "puzzle-arena/solver/checkers/internal/board"

// A Value is a position's result for the side to move. The winner keeps its distance short, and the loser long.
type Value int8

// Draw is the value of a position that neither side can win.
const Draw Value = 0

// Win returns the value of a win at a distance.
func Win(distance int) Value { return Value(distance + 1) }

// Loss returns the value of a loss at a distance.
func Loss(distance int) Value { return -Win(distance) }

// IsWin reports whether the side to move wins.
func (v Value) IsWin() bool { return v > Draw }

// IsLoss reports whether the side to move loses.
func (v Value) IsLoss() bool { return v < Draw }

// Distance returns the plies to zeroing of a win or a loss. It is 0 only where there is no move.
func (v Value) Distance() int { return int(max(v, -v)) - 1 }

// resolve returns a position's value with the forty-move count at zero. Only quiet positions are stored, which halves
// the table: a capture is compulsory, so it is played out.
func resolve(p board.Position, stored func(board.Position) Value) Value {
	if p.HasNoMove() {
		return Loss(0)
	}
	if p.Jumpers() == 0 {
		return stored(p)
	}
	var room [4]board.Move // a longer list only allocates
	best := Loss(1)
	for _, capture := range p.Moves(room[:0]) {
		reply := resolve(p.After(capture), stored)
		if reply.IsLoss() {
			return Win(1)
		}
		if reply == Draw {
			best = Draw
		}
	}
	return best
}

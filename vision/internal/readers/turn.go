package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// readTurn tells whose move it is from a check or the last move's highlight, and
// otherwise assumes the side at the bottom.
func (s *sheet) readTurn(r *Reading) {
	slot := solver.Slot{Part: chess.Turn}
	turn, seen := s.turnByHighlight(r.Board)
	if !seen {
		turn = r.Board.Value(solver.Slot{Part: chess.View})
	}
	r.Board = r.Board.With(slot, turn)
	other := r.Board.With(slot, 1-turn)
	switch legal, otherLegal := r.Board.Check() == nil, other.Check() == nil; {
	case !legal && otherLegal:
		r.Board = other
	case !seen && legal == otherLegal:
		r.Notes = append(r.Notes, r.Board.Label(slot, turn)+" was assumed: the picture does not show whose move it is.")
	}
}

// turnByHighlight looks among the lit squares for a pair that a move could have left behind.
func (s *sheet) turnByHighlight(board solver.Board) (turn int, seen bool) {
	lit := s.litSquares()
	best := -1.0
	for i, from := range lit {
		for j, to := range lit {
			mover, possible := moverOf(board, from.cell, to.cell)
			// One colour laid over both squares moves them alike; a selection or a check has another.
			likeness := from.change.dot(to.change) / (from.change.length() * to.change.length())
			if i != j && possible && likeness > best {
				turn, seen, best = 1-mover, true, likeness
			}
		}
	}
	return turn, seen
}

type litSquare struct {
	cell   solver.Cell
	change rgb // from the usual colour of such a square
}

func (s *sheet) litSquares() (lit []litSquare) {
	const faintest, most = 14, 6
	for shade := range 2 {
		cells := s.where(func(c solver.Cell) bool { return (c.Row+c.Col)%2 == shade })
		usual := medianColor(s.groundsOf(cells))
		var grain []float64
		for _, c := range cells {
			grain = append(grain, s.grounds[c].distance(usual))
		}
		for i, c := range cells {
			if grain[i] > faintest+4*median(grain) {
				lit = append(lit, litSquare{c, s.grounds[c].minus(usual)})
			}
		}
	}
	if len(lit) > most {
		return nil
	}
	return lit
}

// moverOf returns the colour that can just have moved between two squares.
func moverOf(board solver.Board, from, to solver.Cell) (colour int, possible bool) {
	if board.Value(solver.At(from)) != 0 {
		return 0, false
	}
	piece := board.Value(solver.At(to))
	rows, cols := max(to.Row-from.Row, from.Row-to.Row), max(to.Col-from.Col, from.Col-to.Col)
	onEdge := to.Row == 0 || to.Row == chessSide-1
	if piece == 0 { // castling may be shown from the king's square to the rook's, both empty now
		king := board.Value(solver.At(solver.Cell{Row: to.Row, Col: from.Col + 2*(to.Col-from.Col)/max(cols, 1)}))
		return flag(king == chess.BlackKing), onEdge && rows == 0 && cols >= 3 && slices.Contains([]int{chess.WhiteKing, chess.BlackKing}, king)
	}
	straight, diagonal, pawnStep := rows == 0 || cols == 0, rows == cols, rows == 1 && cols <= 1 || rows == 2 && cols == 0
	reaches := [pieceKinds]bool{pawnStep, rows*cols == 2, diagonal, straight, straight || diagonal, rows <= 1 && cols <= 2}
	promoted := onEdge && rows == 1 && cols <= 1
	return flag(piece >= chess.BlackPawn), reaches[(piece-1)%pieceKinds] || promoted
}

package readers

import (
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// readTurn tells whose move it is from a check or the last move's highlight, and
// otherwise assumes the side at the bottom.
func (s *scan) readTurn(r *Reading) {
	slot := solver.Slot{Part: chess.Turn}
	turn, seen := s.turnByHighlight(r.Board)
	if !seen {
		turn = r.Board.Value(solver.Slot{Part: chess.View})
	}
	r.Board = r.Board.With(slot, turn)

	other := r.Board.With(slot, 1-turn)
	legal := r.Board.Check() == nil
	otherLegal := other.Check() == nil
	switch {
	case !legal && otherLegal:
		r.Board = other
	case !seen && legal == otherLegal:
		note := r.Board.Label(slot, turn) + " was assumed: the picture does not show whose move it is."
		r.Notes = append(r.Notes, note)
	}
}

// turnByHighlight looks among the highlighted squares for a pair that a move could have left behind.
func (s *scan) turnByHighlight(board solver.Board) (turn int, seen bool) {
	highlights := s.highlights()
	best := -1.0
	for i, from := range highlights {
		for j, to := range highlights {
			mover, possible := moverOf(board, from.cell, to.cell)
			if i == j || !possible {
				continue
			}
			// One colour laid over both squares moves them alike; a selection or a check has another.
			cosine := from.change.dot(to.change) / (from.change.length() * to.change.length())
			if cosine > best {
				best = cosine
				turn = 1 - mover
				seen = true
			}
		}
	}
	return turn, seen
}

// A highlight is a square whose colour stands out.
type highlight struct {
	cell   solver.Cell
	change rgb // from the usual colour of such a square
}

func (s *scan) highlights() (found []highlight) {
	const (
		minChange     = 14 // levels, on a board of flat colours
		textureWeight = 4  // and so many times the usual change more, on wood or marble
		maxHighlights = 6  // more are a pattern or uneven light, not a move
	)
	for shade := range 2 {
		cells := s.where(func(c solver.Cell) bool { return (c.Row+c.Col)%2 == shade })
		usual := medianColor(s.backgroundsOf(cells))
		var distances []float64
		for _, c := range cells {
			distances = append(distances, s.backgrounds[c].distance(usual))
		}

		threshold := minChange + textureWeight*median(distances)
		for i, c := range cells {
			if distances[i] > threshold {
				found = append(found, highlight{cell: c, change: s.backgrounds[c].minus(usual)})
			}
		}
	}
	if len(found) > maxHighlights {
		return nil
	}
	return found
}

// moverOf returns the colour that can just have moved between two squares.
func moverOf(board solver.Board, from, to solver.Cell) (colour int, possible bool) {
	if board.Value(solver.At(from)) != 0 {
		return 0, false
	}
	piece := board.Value(solver.At(to))
	if piece == 0 {
		return castlerOf(board, from, to)
	}
	rows, cols := abs(to.Row-from.Row), abs(to.Col-from.Col)
	promoted := onBackRank(to) && rows == 1 && cols <= 1
	return colourOf(piece), promoted || reaches(piece, rows, cols)
}

// castlerOf is moverOf for two empty squares: castling may be shown from the king's square to the rook's.
func castlerOf(board solver.Board, from, to solver.Cell) (colour int, possible bool) {
	cols := abs(to.Col - from.Col)
	if !onBackRank(to) || from.Row != to.Row || cols < 3 {
		return 0, false
	}
	direction := (to.Col - from.Col) / cols
	king := board.Value(solver.At(solver.Cell{Row: to.Row, Col: from.Col + 2*direction}))
	return colourOf(king), king == chess.WhiteKing || king == chess.BlackKing
}

// reaches reports whether a piece can move so many rows and columns on an empty board.
func reaches(piece, rows, cols int) bool {
	straight := rows == 0 || cols == 0
	diagonal := rows == cols
	switch piece {
	case chess.WhitePawn, chess.BlackPawn:
		return rows == 1 && cols <= 1 || rows == 2 && cols == 0
	case chess.WhiteKnight, chess.BlackKnight:
		return rows*cols == 2
	case chess.WhiteBishop, chess.BlackBishop:
		return diagonal
	case chess.WhiteRook, chess.BlackRook:
		return straight
	case chess.WhiteQueen, chess.BlackQueen:
		return straight || diagonal
	}
	return rows <= 1 && cols <= 2 // the king, who may have castled
}

package readers

import (
	"errors"
	"math"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/vision/internal/render"
)

const (
	chessSide  = 8
	pieceKinds = 6
	ranks      = "12345678"
	files      = "abcdefgh"
)

var chessReader = &Reader{
	name: "chess", about: "chess pieces and coordinates", games: []game{{chess.Kind, blankChess}},
	lens: lens{pitch: 48, side: 48, outside: true}, width: 64, steps: 8000, read: readChess,
	heads: []head{
		{"piece", pieceKinds + 1, func(p *render.Picture, c solver.Cell) int {
			if !c.In(chessSide, chessSide) {
				return unasked
			}
			return (shownMark(p, c)-1)%pieceKinds + 1
		}},
		captionHead("rank", ranks),
		captionHead("file", files),
		{"colour", 2, func(p *render.Picture, c solver.Cell) int {
			if shownMark(p, c) == 0 {
				return unasked
			}
			return flag(shownMark(p, c) >= chess.BlackPawn)
		}},
	},
}

// captionHead asks which of the names a cell is captioned with; class 0 is none.
func captionHead(name, names string) head {
	return head{name, len(names) + 1, func(p *render.Picture, c solver.Cell) int { return strings.IndexAny(names, p.Captions[c]) + 1 }}
}

func blankChess(rows, cols int) (solver.Board, error) {
	if rows != chessSide || cols != chessSide {
		return nil, errors.New("a chess board is 8×8")
	}
	return chess.Setup{}, nil
}

func readChess(s *sheet) []Reading {
	r := s.newReading()
	for i, chances := range s.pieceChances() {
		r.set(solver.At(s.cells[i]), chances)
	}
	whiteBelow := float32(sigmoid(s.captionVotes() + pieceVotes(r.Board)))
	r.set(solver.Slot{Part: chess.View}, []float32{whiteBelow, 1 - whiteBelow})
	s.readTurn(&r)
	assumeCastling(&r)
	return []Reading{r}
}

// captionVotes returns the log-odds from the coordinates that White is at the bottom.
func (s *sheet) captionVotes() (votes float64) {
	const floor, last = 0.03, chessSide - 1
	vote := func(head string, c solver.Cell, asWhite int) {
		chances := s.chances(head, c)[1:]
		votes += math.Log(float64(chances[asWhite]+floor) / float64(chances[last-asWhite]+floor))
	}
	for i := range chessSide {
		for _, col := range []int{-1, 0, last} {
			vote("rank", solver.Cell{Row: i, Col: col}, last-i)
		}
		vote("file", solver.Cell{Row: last, Col: i}, i)
		vote("file", solver.Cell{Row: chessSide, Col: i}, i)
	}
	return 2 * votes
}

// pieceVotes returns the same from the pieces: pawns and kings mostly stay on their own side.
func pieceVotes(board solver.Board) float64 {
	homeliness := [pieceKinds]float64{0.35, 0.1, 0.1, 0.1, 0.08, 0.3}
	votes := 1.0 // most diagrams have White at the bottom
	for _, c := range solver.Cells(chessSide, chessSide) {
		if piece := board.Value(solver.At(c)) - 1; piece >= 0 {
			votes += homeliness[piece%pieceKinds] * (float64(c.Row) - 3.5) * float64(1-2*(piece/pieceKinds))
		}
	}
	return max(-12, min(votes, 12))
}

// assumeCastling allows what the kings and rooks, by standing at home, still allow.
func assumeCastling(r *Reading) {
	setup, _ := r.Board.(chess.Setup)
	at := func(row, col int) int { return setup.Value(solver.At(setup.Upright(solver.Cell{Row: row, Col: col}))) }
	assumed := false
	for right := range 4 {
		colour := right / 2
		row, rookCol := [2]int{7, 0}[colour], [2]int{7, 0}[right%2]
		if at(row, 4) == chess.WhiteKing+colour*pieceKinds && at(row, rookCol) == chess.WhiteRook+colour*pieceKinds {
			r.Board, assumed = r.Board.With(solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}, 1), true
		}
	}
	if assumed {
		r.Notes = append(r.Notes, "Castling was assumed to be allowed where king and rook are at home.")
	}
}

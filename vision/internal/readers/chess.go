package readers

import (
	"errors"
	"math"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

const (
	chessSide  = 8
	pieceKinds = 6
)

var chessReader = &Reader{
	name:  "chess",
	about: "chess pieces and coordinates",
	games: []game{{kind: chess.Kind, blank: blankChess, painter: render.Chess}},
	crop:  crop{pitch: 48, side: 48, outside: true},
	heads: []head{
		{name: "piece", classes: pieceKinds + 1, label: shownPiece},
		coordinateHead("rank", "12345678"),
		coordinateHead("file", "abcdefgh"),
		{name: "colour", classes: 2, label: shownColour, matters: holdsPiece},
	},
	channels:    64,
	steps:       8000,
	needsPieces: true,
	turns:       true,
	read:        readChess,
}

// kindOf returns a piece's kind, from 0 for a pawn to 5 for a king, or -1 for an empty square.
func kindOf(piece int) int { return (piece - chess.WhitePawn) % pieceKinds }

// colourOf returns 0 for a white piece and 1 for a black one.
func colourOf(piece int) int { return oneIf(piece >= chess.BlackPawn) }

func onBackRank(c solver.Cell) bool { return c.Row == 0 || c.Row == chessSide-1 }

func shownPiece(p *render.Picture, c solver.Cell) int {
	if !c.In(chessSide, chessSide) {
		return training.NoLabel
	}
	return kindOf(shownMark(p, c)) + 1
}

func holdsPiece(s *scan, c solver.Cell) bool { return s.likeliest("piece", c) != 0 }

func shownColour(p *render.Picture, c solver.Cell) int {
	piece := shownMark(p, c)
	if piece == 0 {
		return training.NoLabel
	}
	return colourOf(piece)
}

// coordinateHead asks which of the names a cell is captioned with; class 0 is none.
func coordinateHead(name, names string) head {
	label := func(p *render.Picture, c solver.Cell) int { return strings.IndexAny(names, p.Captions[c]) + 1 }
	return head{name: name, classes: len(names) + 1, label: label, matters: never}
}

func blankChess(rows, cols int) (solver.Board, error) {
	if rows != chessSide || cols != chessSide {
		return nil, errors.New("a chess board is 8×8")
	}
	return chess.Setup{}, nil
}

// minCoordinateVotes is about what one coordinate says.
const minCoordinateVotes = 6

func readChess(s *scan) []Reading {
	r := s.newReading()
	for i, probs := range s.pieceProbs() {
		r.set(solver.At(s.cells[i]), probs)
	}
	byCoordinates := s.coordinateVotes()
	whiteBelow := float32(sigmoid(byCoordinates + pieceVotes(r.Board)))
	r.set(solver.Slot{Part: chess.View}, []float32{whiteBelow, 1 - whiteBelow})
	if math.Abs(byCoordinates) < minCoordinateVotes {
		view := solver.Slot{Part: chess.View}
		r.Notes = append(r.Notes, r.Board.Label(view, r.Board.Value(view))+" was assumed: there are no coordinates.")
	}
	s.readTurn(&r)
	assumeCastling(&r)
	return []Reading{r}
}

// coordinateVotes returns the log-odds from the coordinates that White is at the bottom.
func (s *scan) coordinateVotes() (votes float64) {
	const (
		smoothing = 0.03 // a square without a coordinate says next to nothing
		weight    = 2    // a few coordinates outvote the pieces
		last      = chessSide - 1
	)
	vote := func(head string, c solver.Cell, asWhite int) {
		probs := s.probs(head, c)[1:]
		votes += math.Log(float64(probs[asWhite]+smoothing) / float64(probs[last-asWhite]+smoothing))
	}
	for i := range chessSide {
		for _, col := range []int{-1, 0, last} {
			vote("rank", solver.Cell{Row: i, Col: col}, last-i)
		}
		vote("file", solver.Cell{Row: last, Col: i}, i)
		vote("file", solver.Cell{Row: chessSide, Col: i}, i)
	}
	return weight * votes
}

// votesPerRow is what a piece of each kind says for each row that it stands from the
// middle: pawns and kings mostly stay on their own side, and the others roam.
var votesPerRow = [pieceKinds]float64{0.35, 0.1, 0.1, 0.1, 0.08, 0.3}

// pieceVotes returns the log-odds from the pieces that White is at the bottom.
func pieceVotes(board solver.Board) float64 {
	const (
		prior     = 3.5 // diagrams have White at the bottom, unless the position clearly says otherwise
		maxVotes  = 12  // so that coordinates can overrule the pieces
		middleRow = 3.5
	)
	votes := prior
	for _, c := range solver.Cells(chessSide, chessSide) {
		piece := board.Value(solver.At(c))
		if piece == 0 {
			continue
		}
		vote := votesPerRow[kindOf(piece)] * (float64(c.Row) - middleRow)
		if piece >= chess.BlackPawn {
			vote = -vote
		}
		votes += vote
	}
	return max(-maxVotes, min(votes, maxVotes))
}

// castlings lists where the king and the rook start for each right to castle, in the order of their slots.
var castlings = [4]struct{ king, rook, row, rookCol int }{
	{king: chess.WhiteKing, rook: chess.WhiteRook, row: 7, rookCol: 7},
	{king: chess.WhiteKing, rook: chess.WhiteRook, row: 7, rookCol: 0},
	{king: chess.BlackKing, rook: chess.BlackRook, row: 0, rookCol: 7},
	{king: chess.BlackKing, rook: chess.BlackRook, row: 0, rookCol: 0},
}

// assumeCastling allows what the kings and rooks, by standing at home, still allow.
func assumeCastling(r *Reading) {
	const kingCol = 4
	setup, _ := r.Board.(chess.Setup)
	pieceAt := func(row, col int) int {
		return setup.Value(solver.At(setup.Upright(solver.Cell{Row: row, Col: col})))
	}

	assumed := false
	for right, home := range castlings {
		if pieceAt(home.row, kingCol) == home.king && pieceAt(home.row, home.rookCol) == home.rook {
			r.Board = r.Board.With(solver.Slot{Part: chess.Castling, Cell: solver.Cell{Col: right}}, 1)
			assumed = true
		}
	}
	if assumed {
		r.Notes = append(r.Notes, "Castling was assumed to be allowed where king and rook are at home.")
	}
}

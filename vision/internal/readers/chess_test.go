package readers

import (
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// sheetOf returns what a flawless network would make of a position, with some squares lit.
func sheetOf(pieces map[solver.Cell]int, lit ...solver.Cell) *sheet {
	s := &sheet{
		blank: chess.Setup{}, rows: chessSide, cols: chessSide, cells: solver.Cells(chessSide, chessSide),
		examples: map[solver.Cell]int{}, answers: map[string]nn.Tensor{}, grounds: map[solver.Cell]rgb{},
	}
	for _, h := range chessReader.heads {
		s.answers[h.name] = nn.NewTensor(len(s.cells), 1, 1, h.classes)
	}
	for i, c := range s.cells {
		s.examples[c], s.grounds[c] = i, [2]rgb{{240, 217, 181}, {181, 136, 99}}[(c.Row+c.Col)%2]
		s.chances("piece", c)[(pieces[c]-1)%pieceKinds+1], s.chances("colour", c)[flag(pieces[c] >= chess.BlackPawn)] = 1, 1
	}
	for _, c := range lit {
		s.grounds[c] = s.grounds[c].plus(rgb{-20, 10, -50}, 1)
	}
	return s
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func TestViewAndTurn(t *testing.T) {
	whiteBelow := map[solver.Cell]int{at(7, 6): chess.WhiteKing, at(6, 6): chess.WhitePawn, at(5, 2): chess.WhiteKnight, at(0, 4): chess.BlackKing}
	blackBelow := map[solver.Cell]int{at(0, 1): chess.WhiteKing, at(1, 1): chess.WhitePawn, at(7, 3): chess.BlackKing}
	castled := map[solver.Cell]int{at(7, 6): chess.WhiteKing, at(7, 5): chess.WhiteRook, at(0, 4): chess.BlackKing}
	check := map[solver.Cell]int{at(7, 6): chess.WhiteKing, at(7, 4): chess.WhiteRook, at(0, 4): chess.BlackKing}
	for name, test := range map[string]struct {
		sheet               *sheet
		view, turn, assumed int
	}{
		"no highlight":               {sheetOf(whiteBelow), 0, 0, 1},
		"turned round":               {sheetOf(blackBelow), 1, 1, 1},
		"a knight has moved":         {sheetOf(whiteBelow, at(7, 1), at(5, 2)), 0, 1, 0},
		"no such move":               {sheetOf(whiteBelow, at(7, 2), at(5, 2)), 0, 0, 1},
		"castled onto the rook":      {sheetOf(castled, at(7, 4), at(7, 7)), 0, 1, 0},
		"the side in check is to go": {sheetOf(check), 0, 1, 0},
	} {
		r := readChess(test.sheet)[0]
		if view, turn := r.Board.Value(solver.Slot{Part: chess.View}), r.Board.Value(solver.Slot{Part: chess.Turn}); view != test.view || turn != test.turn || len(r.Notes) != test.assumed {
			t.Errorf("%s: view %d, turn %d, notes %q", name, view, turn, r.Notes)
		}
	}
}

func TestAThirdBishopMustBeBeyondDoubt(t *testing.T) {
	third := at(4, 4)
	for asPawn, want := range map[float32]int{0.01: chess.WhitePawn, 1e-6: chess.WhiteBishop} {
		s := sheetOf(map[solver.Cell]int{at(7, 2): chess.WhiteBishop, at(7, 5): chess.WhiteBishop})
		copy(s.chances("piece", third), []float32{chess.WhitePawn: asPawn, chess.WhiteBishop: 1 - asPawn})
		best := readChess(s)[0].Odds[solver.At(third)][0]
		if overruled := want == chess.WhitePawn; best.Value != want || overruled != (best.Chance < 0.6) {
			t.Errorf("with %g for a pawn it is read as %+v", asPawn, best)
		}
	}
}

package readers

import (
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// A position says which piece stands on each square.
type position map[solver.Cell]int

// scanOf returns what a flawless network would make of a position, with some squares highlighted.
func scanOf(pieces position, highlighted ...solver.Cell) *scan {
	s := &scan{
		blank:       chess.Setup{},
		rows:        chessSide,
		cols:        chessSide,
		cells:       solver.Cells(chessSide, chessSide),
		batchIndex:  map[solver.Cell]int{},
		outputs:     map[string]nn.Tensor{},
		backgrounds: map[solver.Cell]rgb{},
	}
	for _, h := range chessReader.heads {
		s.outputs[h.name] = nn.NewTensor(len(s.cells), 1, 1, h.classes)
	}
	shades := [2]rgb{{240, 217, 181}, {181, 136, 99}}
	for i, c := range s.cells {
		s.batchIndex[c] = i
		s.backgrounds[c] = shades[(c.Row+c.Col)%2]
		s.probs("piece", c)[kindOf(pieces[c])+1] = 1
		s.probs("colour", c)[colourOf(pieces[c])] = 1
	}
	for _, c := range highlighted {
		s.backgrounds[c] = s.backgrounds[c].plus(rgb{-20, 10, -50}, 1)
	}
	return s
}

func at(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

func TestViewAndTurn(t *testing.T) {
	whiteBelow := position{
		at(7, 6): chess.WhiteKing,
		at(6, 6): chess.WhitePawn,
		at(5, 2): chess.WhiteKnight,
		at(0, 4): chess.BlackKing,
	}
	advanced := position{at(2, 1): chess.WhiteKing, at(3, 1): chess.WhitePawn, at(5, 3): chess.BlackKing}
	blackBelow := position{
		at(0, 1): chess.WhiteKing, at(1, 1): chess.WhitePawn, at(1, 2): chess.WhitePawn,
		at(7, 3): chess.BlackKing, at(6, 3): chess.BlackPawn,
	}
	castled := position{at(7, 6): chess.WhiteKing, at(7, 5): chess.WhiteRook, at(0, 4): chess.BlackKing}
	check := position{at(7, 6): chess.WhiteKing, at(7, 4): chess.WhiteRook, at(0, 4): chess.BlackKing}
	for name, test := range map[string]struct {
		scan              *scan
		view, turn, notes int
	}{
		"no highlight":               {scan: scanOf(whiteBelow), notes: 1},
		"White has advanced":         {scan: scanOf(advanced), notes: 1},
		"turned round":               {scan: scanOf(blackBelow), view: 1, turn: 1, notes: 1},
		"a knight has moved":         {scan: scanOf(whiteBelow, at(7, 1), at(5, 2)), turn: 1},
		"no such move":               {scan: scanOf(whiteBelow, at(7, 2), at(5, 2)), notes: 1},
		"castled onto the rook":      {scan: scanOf(castled, at(7, 4), at(7, 7)), turn: 1},
		"the side in check is to go": {scan: scanOf(check), turn: 1},
	} {
		r := readChess(test.scan)[0]
		view := r.Board.Value(solver.Slot{Part: chess.View})
		turn := r.Board.Value(solver.Slot{Part: chess.Turn})
		if view != test.view || turn != test.turn || len(r.Notes) != 1+test.notes { // one is on the view
			t.Errorf("%s: view %d, turn %d, notes %q", name, view, turn, r.Notes)
		}
	}
}

func TestAThirdBishopMustBeBeyondDoubt(t *testing.T) {
	third := at(4, 4)
	for asPawn, want := range map[float32]int{0.01: chess.WhitePawn, 1e-6: chess.WhiteBishop} {
		s := scanOf(position{at(7, 2): chess.WhiteBishop, at(7, 5): chess.WhiteBishop})
		copy(s.probs("piece", third), []float32{chess.WhitePawn: asPawn, chess.WhiteBishop: 1 - asPawn})
		best := readChess(s)[0].Odds[solver.At(third)][0]
		overruled := want == chess.WhitePawn
		doubted := best.Chance < 0.6
		if best.Value != want || overruled != doubted {
			t.Errorf("with %g for a pawn it is read as %+v", asPawn, best)
		}
	}
}

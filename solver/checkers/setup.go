// Package checkers holds the rules of English draughts, the ways it is written down, and its players.
package checkers

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

// Kind names checkers in a puzzle's JSON.
const Kind solver.Kind = "checkers"

// The values of a dark square's slot; 0 is an empty square.
const (
	BlackMan = iota + 1
	BlackKing
	WhiteMan
	WhiteKing
)

// Turn is the part of a Setup, at Cell{}, that holds 1 if White is to move.
const Turn solver.Part = "turn"

// View is the part of a Setup, at Cell{}, that holds 1 if Black is at the bottom.
const View solver.Part = "view"

// maxPieces are those that a side starts with.
const maxPieces = 12

var (
	colourNames = [2]string{"Black", "White"}
	pieceNames  = [...]string{"empty", "black man", "black king", "white man", "white king"}
	pieces      = [...]duel.Piece{
		BlackMan:  {Side: duel.First, Role: glossary.Man},
		BlackKing: {Side: duel.First, Role: glossary.King},
		WhiteMan:  {Side: duel.Second, Role: glossary.Man},
		WhiteKing: {Side: duel.Second, Role: glossary.King},
	}
)

// A Setup is an arrangement of pieces as typed, read or edited: it may be illegal. Square 1
// is on Black's side. The cells are as seen, so changing View turns the position round.
// The zero value is an empty board with Black at the top and to move.
type Setup struct {
	squares [board.Squares]uint8
	turn    uint8
	view    uint8
}

// Upright turns a cell as seen into the cell of a board with Black at the top, and back.
func (s Setup) Upright(cell solver.Cell) solver.Cell {
	if s.view == 0 {
		return cell
	}
	return solver.Cell{Row: duel.Size - 1 - cell.Row, Col: duel.Size - 1 - cell.Col}
}

// upright returns the same position with Black at the top.
func (s Setup) upright() Setup {
	if s.view != 0 {
		slices.Reverse(s.squares[:])
		s.view = 0
	}
	return s
}

// cellOf returns the cell of a square, counted from 0.
func cellOf(square int) solver.Cell {
	row := square / 4
	return solver.Cell{Row: row, Col: square%4*2 + 1 - row%2}
}

// squareAt returns the square of a cell, counted from 0, and whether it is a dark one.
func squareAt(cell solver.Cell) (int, bool) {
	dark := cell.In(duel.Size, duel.Size) && (cell.Row+cell.Col)%2 == 1
	return cell.Row*4 + cell.Col/2, dark
}

func squareName(cell solver.Cell) string {
	if square, dark := squareAt(cell); dark {
		return strconv.Itoa(square + 1)
	}
	return ""
}

// Kind returns Kind.
func (Setup) Kind() solver.Kind { return Kind }

// Size returns 8, 8.
func (Setup) Size() (rows, cols int) { return duel.Size, duel.Size }

// Slots lists the dark squares, then Turn and View.
func (Setup) Slots() []solver.Slot {
	var slots []solver.Slot
	for square := range board.Squares {
		slots = append(slots, solver.At(cellOf(square)))
	}
	return append(slots, solver.Slot{Part: Turn}, solver.Slot{Part: View})
}

// field returns where a slot's value is kept, and the names of the values that it can take.
func (s *Setup) field(slot solver.Slot) (*uint8, []string) {
	if square, dark := squareAt(slot.Cell); dark && slot.Part == solver.Content {
		return &s.squares[square], pieceNames[:]
	}
	if slot == (solver.Slot{Part: Turn}) {
		return &s.turn, []string{"Black to move", "White to move"}
	}
	if slot == (solver.Slot{Part: View}) {
		return &s.view, []string{"White at the bottom", "Black at the bottom"}
	}
	return new(uint8), nil
}

// Values returns how many values a slot can take.
func (s Setup) Values(slot solver.Slot) int {
	_, names := s.field(slot)
	return len(names)
}

// Value returns what a slot holds.
func (s Setup) Value(slot solver.Slot) int {
	field, _ := s.field(slot)
	return int(*field)
}

// With returns a Setup with one slot changed.
func (s Setup) With(slot solver.Slot, value int) solver.Board {
	field, names := s.field(slot)
	if value >= 0 && value < len(names) {
		*field = uint8(value)
	}
	return s
}

// Label names a value for people: "white king", "Black to move".
func (s Setup) Label(slot solver.Slot, value int) string {
	_, names := s.field(slot)
	if value >= 0 && value < len(names) {
		return names[value]
	}
	return ""
}

// Check returns a *solver.Clash for the first thing that no game could have led to.
func (s Setup) Check() error {
	var cellsOf [2][]solver.Cell
	for square, value := range s.upright().squares {
		piece := pieces[value]
		row := cellOf(square).Row
		cell := s.Upright(cellOf(square))
		uncrowned := value == BlackMan && row == duel.Size-1 || value == WhiteMan && row == 0
		if uncrowned {
			reason := fmt.Sprintf("%s has a man on %d, on his crowning row, where he would be a king",
				colourNames[piece.Side], square+1)
			return &solver.Clash{Reason: reason, Cells: []solver.Cell{cell}}
		}
		if value != 0 {
			cellsOf[piece.Side] = append(cellsOf[piece.Side], cell)
		}
	}
	for side, cells := range cellsOf {
		if len(cells) > maxPieces {
			reason := fmt.Sprintf("%s has %d pieces, and starts with only %d", colourNames[side], len(cells), maxPieces)
			return &solver.Clash{Reason: reason, Cells: cells}
		}
	}
	if slices.Max(s.squares[:]) == 0 {
		return &solver.Clash{Reason: "the board is empty"}
	}
	return nil
}

// MarshalJSON writes the kind and the FEN.
func (s Setup) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind solver.Kind `json:"kind"`
		FEN  string      `json:"fen"`
	}{Kind: Kind, FEN: s.FEN()})
}

func (s Setup) at(cell solver.Cell) duel.Piece { return pieces[s.Value(solver.At(cell))] }

// Draw lays the position out for a terminal.
func (s Setup) Draw(solver.Fill) string {
	return Rules.Draw(s.upright().at) + colourNames[s.turn] + " to move\n"
}

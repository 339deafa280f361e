// Package chess holds the rules of chess, the ways it is written down, and its players.
package chess

import (
	"encoding/json"
	"slices"
	"strings"

	"puzzle-arena/solver"
)

// Kind names chess in a puzzle's JSON.
const Kind solver.Kind = "chess"

// The values of a square's slot; 0 is an empty square.
const (
	WhitePawn = iota + 1
	WhiteKnight
	WhiteBishop
	WhiteRook
	WhiteQueen
	WhiteKing
	BlackPawn
	BlackKnight
	BlackBishop
	BlackRook
	BlackQueen
	BlackKing
)

// The parts of a Setup besides its squares. Each holds 0 or 1.
const (
	View     solver.Part = "view"     // at Cell{}: 1 if Black is at the bottom
	Turn     solver.Part = "turn"     // at Cell{}: 1 if Black is to move
	Castling solver.Part = "castling" // at Cell{Col: 0..3}, in the order KQkq: 1 if allowed
)

const size = 8

var (
	colourNames = [2]string{"White", "Black"}
	pieceNames  = [6]string{"pawn", "knight", "bishop", "rook", "queen", "king"}
)

// A Setup is an arrangement of pieces as read or edited: it may be illegal.
// Its cells are as seen, so changing View turns the position round. The zero
// value is an empty board with White to move.
type Setup struct {
	cells    [size * size]uint8
	view     uint8
	turn     uint8
	castling [4]uint8
	extras   fenExtras
}

// fenExtras are what only a FEN tells of the moves before a position. An edit clears them.
type fenExtras struct {
	enPassant     string // "" if none
	halfmoveClock int
	movesDone     int
}

var _ solver.Board = Setup{}

// Kind returns Kind.
func (Setup) Kind() solver.Kind { return Kind }

// Size returns 8, 8.
func (Setup) Size() (rows, cols int) { return size, size }

// Slots lists the squares, then View, Turn and the four rights to castle.
func (Setup) Slots() []solver.Slot {
	var slots []solver.Slot
	for _, cell := range solver.Cells(size, size) {
		slots = append(slots, solver.At(cell))
	}
	slots = append(slots, solver.Slot{Part: View}, solver.Slot{Part: Turn})
	for right := range castles {
		slots = append(slots, solver.Slot{Part: Castling, Cell: solver.Cell{Col: right}})
	}
	return slots
}

// field returns where a slot's value is kept, and how many values it can take.
func (s *Setup) field(slot solver.Slot) (*uint8, int) {
	cell := slot.Cell
	switch {
	case slot.Part == solver.Content && cell.In(size, size):
		return &s.cells[cell.Row*size+cell.Col], BlackKing + 1
	case slot.Part == Castling && cell.In(1, len(s.castling)):
		return &s.castling[cell.Col], 2
	case slot == solver.Slot{Part: View}:
		return &s.view, 2
	case slot == solver.Slot{Part: Turn}:
		return &s.turn, 2
	}
	return new(uint8), 0
}

// Values returns how many values a slot can take.
func (s Setup) Values(slot solver.Slot) int {
	_, values := s.field(slot)
	return values
}

// Value returns what a slot holds.
func (s Setup) Value(slot solver.Slot) int {
	field, _ := s.field(slot)
	return int(*field)
}

// With returns a Setup with one slot changed.
func (s Setup) With(slot solver.Slot, value int) solver.Board {
	field, values := s.field(slot)
	if value >= 0 && value < values && value != int(*field) {
		*field = uint8(value)
		s.extras = fenExtras{}
	}
	return s
}

// Label names a value for people: "white knight", "Black to move".
func (s Setup) Label(slot solver.Slot, value int) string {
	switch {
	case value < 0 || value >= s.Values(slot):
		return ""
	case slot.Part == View:
		return colourNames[value] + " at the bottom"
	case slot.Part == Turn:
		return colourNames[value] + " to move"
	case slot.Part == Castling:
		right := slot.Cell.Col
		may := [2]string{" may not", " may"}[value]
		return colourNames[right/2] + may + " castle " + castles[right].wing
	case value == 0:
		return "empty"
	}
	return strings.ToLower(colourNames[colourOf(value)]) + " " + pieceNames[(value-1)%len(pieceNames)]
}

// MarshalJSON writes the kind and the FEN.
func (s Setup) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind solver.Kind `json:"kind"`
		FEN  string      `json:"fen"`
	}{Kind: Kind, FEN: s.FEN()})
}

// Flipped returns the same position, seen from the other side.
func (s Setup) Flipped() Setup {
	slices.Reverse(s.cells[:])
	s.view ^= 1
	return s
}

// Square names the square that is seen at a cell: "e4".
func (s Setup) Square(cell solver.Cell) string {
	cell = s.Upright(cell)
	return string([]byte{'a' + byte(cell.Col), '8' - byte(cell.Row)})
}

// Upright turns a cell as seen into the cell of a board with White at the bottom, and back.
func (s Setup) Upright(cell solver.Cell) solver.Cell {
	if s.view == 0 {
		return cell
	}
	return solver.Cell{Row: size - 1 - cell.Row, Col: size - 1 - cell.Col}
}

// cell returns where a named square is seen.
func (s Setup) cell(square string) solver.Cell {
	return s.Upright(solver.Cell{Row: int('8' - square[1]), Col: int(square[0] - 'a')})
}

// at returns the piece seen at a cell, and 0 off the board.
func (s Setup) at(cell solver.Cell) int { return s.Value(solver.At(cell)) }

// colourOf returns 0 for a white piece and 1 for a black one.
func colourOf(piece int) int { return (piece - 1) / len(pieceNames) }

// inColour returns the piece of the same kind as a white one, in the given colour.
func inColour(white, colour int) int { return white + colour*len(pieceNames) }

package marks

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// Pieces are those of one two-player game.
type Pieces struct {
	// Roles are in the order that the game's setups number them: the first side's from 1, then the second's.
	Roles []duel.Role
	// Promotions are in the order that a picker offers them.
	Promotions []duel.Role

	draw func(c paint.Canvas, at paint.Point, number int)
}

// PiecesOf returns the pieces of a two-player game.
func PiecesOf(kind solver.Kind) Pieces { return looks[kind].pieces }

// Draw draws a piece to fill the cell centred on a point.
func (p Pieces) Draw(c paint.Canvas, at paint.Point, piece duel.Piece) {
	number := 1 + slices.Index(p.Roles, piece.Role) + int(piece.Side)*len(p.Roles)
	p.draw(c, at, number)
}

// The finishes of White's pieces and Black's.
var (
	ivory = finish{
		lit:     paint.White,
		shaded:  paint.Hex(0xE4DFD3),
		outline: paint.Hex(0x2A2A33),
		detail:  paint.Hex(0x2A2A33),
	}
	ebony = finish{
		lit:     paint.Hex(0x62636F),
		shaded:  paint.Hex(0x30303A),
		outline: paint.Hex(0x121217),
		detail:  paint.Hex(0xD9D9E0),
	}
)

// drawPosition draws the pieces, and each of a fill's paths as a move.
func drawPosition(s *Sheet, fill solver.Fill) {
	s.givens(func(cell solver.Cell, piece int) { s.look.pieces.draw(s.Canvas, Center(cell), piece) })
	arrows(s.Canvas, fill.Paths)
}

func drawPieceSwatch(s *Sheet, slot solver.Slot, piece int) {
	s.Fill(swatchTile(slot.Cell), LightSquare.Mix(DarkSquare, 0.4)) // pieces of both colours show on it
	if piece != 0 {
		s.look.pieces.draw(s.Canvas, Center(slot.Cell), piece)
	}
}

func overlayMoves(p *photo, answer solver.Fill) { arrows(p.Canvas, answer.Paths) }

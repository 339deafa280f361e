package chess

import (
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess/internal/board"
)

// Check returns a *solver.Clash for the first thing that no game of chess could have led to.
func (s Setup) Check() error {
	var where pieceList
	for i, piece := range s.cells {
		if piece != 0 {
			where[piece] = append(where[piece], cellNumbered(i))
		}
	}
	checks := []func(*pieceList, int) error{s.checkKing, s.checkPawns, s.checkPromotions, s.checkAttackers}
	for _, check := range checks {
		for colour := range colourNames {
			if err := check(&where, colour); err != nil {
				return err
			}
		}
	}
	return nil
}

// A pieceList lists the cells of each piece.
type pieceList [BlackKing + 1][]solver.Cell

func (c *pieceList) of(white, colour int) []solver.Cell { return c[inColour(white, colour)] }

func clash(cells []solver.Cell, format string, args ...any) error {
	return &solver.Clash{Reason: fmt.Sprintf(format, args...), Cells: cells}
}

func (Setup) checkKing(where *pieceList, colour int) error {
	kings := where.of(WhiteKing, colour)
	switch len(kings) {
	case 0:
		return clash(nil, "%s has no king", colourNames[colour])
	case 1:
		return nil
	default:
		return clash(kings, "%s has %d kings", colourNames[colour], len(kings))
	}
}

func (s Setup) checkPawns(where *pieceList, colour int) error {
	pawns := where.of(WhitePawn, colour)
	for _, cell := range pawns {
		if cell.Row == 0 || cell.Row == size-1 {
			const reason = "%s has a pawn on %s, but no pawn can stand on rank 1 or 8"
			return clash([]solver.Cell{cell}, reason, colourNames[colour], s.Square(cell))
		}
	}
	if len(pawns) > size {
		return clash(pawns, "%s has %d pawns", colourNames[colour], len(pawns))
	}
	return nil
}

// checkPromotions requires a missing pawn for each piece beyond those that a side starts with.
func (Setup) checkPromotions(where *pieceList, colour int) error {
	var bishops [2][]solver.Cell
	for _, cell := range where.of(WhiteBishop, colour) {
		shade := (cell.Row + cell.Col) % 2
		bishops[shade] = append(bishops[shade], cell)
	}
	groups := []struct {
		cells   []solver.Cell
		atStart int
	}{
		{cells: where.of(WhiteKnight, colour), atStart: 2},
		{cells: bishops[0], atStart: 1},
		{cells: bishops[1], atStart: 1},
		{cells: where.of(WhiteRook, colour), atStart: 2},
		{cells: where.of(WhiteQueen, colour), atStart: 1},
	}
	var suspects []solver.Cell
	promoted := 0
	for _, group := range groups {
		if extra := len(group.cells) - group.atStart; extra > 0 {
			promoted += extra
			suspects = append(suspects, group.cells...)
		}
	}
	if promoted > size-len(where.of(WhitePawn, colour)) {
		return clash(suspects, "%s has more promoted pieces than missing pawns", colourNames[colour])
	}
	return nil
}

func (s Setup) checkAttackers(where *pieceList, colour int) error {
	king := where.of(WhiteKing, colour)[0]
	cells := []solver.Cell{king}
	for piece := WhitePawn; piece <= WhiteKing; piece++ {
		for _, from := range where.of(piece, 1-colour) {
			if !s.attacks(from, king) {
				continue
			}
			if piece == WhiteKing {
				return clash([]solver.Cell{king, from}, "the kings stand next to each other")
			}
			cells = append(cells, from)
		}
	}
	attackers := len(cells) - 1
	switch {
	case attackers > 0 && colour != int(s.turn):
		return clash(cells, "%s is in check, but %s is to move", colourNames[colour], colourNames[1-colour])
	case attackers > 2:
		return clash(cells, "%s is in check from %d pieces at once", colourNames[colour], attackers)
	}
	return nil
}

// attacks reports whether the piece seen at from attacks the cell to.
func (s Setup) attacks(from, to solver.Cell) bool {
	var occupied board.Bitboard
	for i, piece := range s.cells {
		if piece != 0 {
			occupied |= board.Only(s.squareSeenAt(cellNumbered(i)))
		}
	}
	piece := s.at(from)
	attacked := board.Attacks(board.Side(colourOf(piece)), kindOf(piece), s.squareSeenAt(from), occupied)
	return attacked.Has(s.squareSeenAt(to))
}

// cellNumbered returns the cell at an index of Setup.cells.
func cellNumbered(i int) solver.Cell { return solver.Cell{Row: i / size, Col: i % size} }

func (s Setup) squareSeenAt(cell solver.Cell) board.Square { return squareAt(s.Upright(cell)) }

// squareAt returns the square at a cell of a board with White at the bottom.
func squareAt(cell solver.Cell) board.Square {
	return board.Square((size-1-cell.Row)*size + cell.Col)
}

func kindOf(piece int) board.Kind { return board.Kind((piece-1)%len(pieceNames) + 1) }

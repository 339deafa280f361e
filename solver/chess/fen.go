package chess

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"puzzle-arena/solver"
)

const (
	pieceLetters  = ".PNBRQKpnbrqk"
	castleLetters = "KQkq"
	maxMoveNumber = 9999 // more than the rules allow a game, and it fits the bitboards' halfmove clock
)

// castles says, in the order of castleLetters, where king and rook must stand.
var castles = [4]struct{ wing, king, rook string }{
	{wing: "kingside", king: "e1", rook: "h1"},
	{wing: "queenside", king: "e1", rook: "a1"},
	{wing: "kingside", king: "e8", rook: "h8"},
	{wing: "queenside", king: "e8", rook: "a8"},
}

// ParseSetup reads a FEN, with White at the bottom. Fields after the first may
// be missing. It checks the form, and leaves the rules to Check.
func ParseSetup(fen string) (Setup, error) {
	fields := strings.Fields(fen)
	whole := []string{"", "w", "-", "-", "0", "1"}
	if len(fields) > len(whole) {
		return Setup{}, fmt.Errorf("unexpected %.20q after the FEN", fields[len(whole)])
	}
	copy(whole, fields)

	var s Setup
	readers := []func(string) error{
		s.readPieces, s.readTurn, s.readCastling, s.readEnPassant, s.readHalfmoveClock, s.readMoveNumber,
	}
	for i, read := range readers {
		if err := read(whole[i]); err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

func (s *Setup) readPieces(field string) error {
	if ranks := strings.Count(field, "/") + 1; ranks != size {
		return fmt.Errorf("a FEN has 8 ranks, and this one has %d", ranks)
	}
	for row, rank := range strings.Split(field, "/") {
		col := 0
		for _, letter := range rank {
			if letter >= '1' && letter <= '9' {
				col += int(letter - '0')
				continue
			}
			piece := strings.IndexRune(pieceLetters, letter)
			if piece < WhitePawn {
				return fmt.Errorf("rank %d holds %q, which is no piece", size-row, letter)
			}
			if col < size {
				s.cells[row*size+col] = uint8(piece)
			}
			col++
		}
		if col != size {
			return fmt.Errorf("rank %d has %d squares, 8 needed", size-row, col)
		}
	}
	return nil
}

func (s *Setup) readTurn(field string) error {
	switch strings.ToLower(field) {
	case "w":
	case "b":
		s.turn = 1
	default:
		return fmt.Errorf("the side to move is w or b, not %.20q", field)
	}
	return nil
}

func (s *Setup) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	for _, letter := range field {
		right := strings.IndexRune(castleLetters, letter)
		if right < 0 {
			return fmt.Errorf("castling rights are letters of KQkq or -, not %.20q", field)
		}
		s.castling[right] = 1
	}
	return nil
}

func (s *Setup) readEnPassant(field string) error {
	switch {
	case isSquare(field):
		s.extras.enPassant = field
	case field != "-":
		return fmt.Errorf("the en passant field is a square or -, not %.20q", field)
	}
	return nil
}

func (s *Setup) readHalfmoveClock(field string) (err error) {
	s.extras.halfmoveClock, err = readCount("halfmove clock", field)
	return err
}

func (s *Setup) readMoveNumber(field string) error {
	number, err := readCount("move number", field)
	s.extras.movesDone = max(number-1, 0)
	return err
}

func readCount(name, field string) (int, error) {
	count, err := strconv.Atoi(field)
	if err != nil || count < 0 || count > maxMoveNumber {
		return 0, fmt.Errorf("the %s is a number from 0 to %d, not %.20q", name, maxMoveNumber, field)
	}
	return count, nil
}

func isSquare(s string) bool {
	return len(s) == 2 && s[0] >= 'a' && s[0] <= 'h' && s[1] >= '1' && s[1] <= '8'
}

// FEN writes all six fields. It drops a right to castle whose king or rook is
// not at home, and an en passant square that no pawn has just passed.
func (s Setup) FEN() string {
	rights := ""
	for right := range castles {
		if s.mayCastle(right) {
			rights += castleLetters[right : right+1]
		}
	}
	enPassant := "-"
	if s.pawnJustPassed() {
		enPassant = s.extras.enPassant
	}
	return fmt.Sprintf("%s %c %s %s %d %d",
		s.placement(), "wb"[s.turn], cmp.Or(rights, "-"), enPassant,
		s.extras.halfmoveClock, s.extras.movesDone+1)
}

func (s Setup) placement() string {
	var text []byte
	for _, cell := range solver.Cells(size, size) {
		if cell.Col == 0 && cell.Row > 0 {
			text = append(text, '/')
		}
		piece := s.at(s.Upright(cell))
		last := len(text) - 1
		switch {
		case piece != 0:
			text = append(text, pieceLetters[piece])
		case cell.Col > 0 && text[last] <= '8':
			text[last]++ // one more in a run of empty squares
		default:
			text = append(text, '1')
		}
	}
	return string(text)
}

func (s Setup) mayCastle(right int) bool {
	home := castles[right]
	colour := right / 2
	return s.castling[right] == 1 &&
		s.at(s.cell(home.king)) == inColour(WhiteKing, colour) &&
		s.at(s.cell(home.rook)) == inColour(WhiteRook, colour)
}

func (s Setup) pawnJustPassed() bool {
	square := s.extras.enPassant
	if square == "" {
		return false
	}
	left, passed := "7", "6"
	landed := "5"
	if s.turn == 1 {
		left, passed = "2", "3"
		landed = "4"
	}
	file := square[:1]
	on := func(rank string) int { return s.at(s.cell(file + rank)) }
	pawn := inColour(WhitePawn, int(1-s.turn))
	return square == file+passed && on(left) == 0 && on(passed) == 0 && on(landed) == pawn
}

package tuning

import "puzzle-arena/solver/chess/internal/board"

// A sample is a position and its target in 32 bytes, so that millions fit in memory.
type sample struct {
	occupied       board.Bitboard
	pieces         [16]uint8 // half a byte for each occupied square: the kind, and 8 for Black
	target         float32
	turn, castling uint8
}

func pack(p *board.Position, target float32) sample {
	s := sample{occupied: p.Occupied(), target: target, turn: p.Turn, castling: p.Castling}
	set := s.occupied
	for i := range set.Count() {
		sq := set.First()
		side := uint8(p.Sides[board.Black] >> sq & 1)
		piece := side<<3 | p.Squares[sq]
		s.pieces[i/2] |= piece << (i % 2 * 4)
		set = set.Rest()
	}
	return s
}

// position lacks what the evaluation does not read: en passant and the halfmove clock.
func (s *sample) position() (p board.Position) {
	set := s.occupied
	for i := range set.Count() {
		piece := s.pieces[i/2] >> (i % 2 * 4)
		p.Toggle(piece>>3&1, piece&7, set.First())
		set = set.Rest()
	}
	p.FinishSetup(s.turn, s.castling, 0, 0)
	return p
}

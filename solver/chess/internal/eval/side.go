package eval

import (
	"puzzle-arena/nn"
	b "puzzle-arena/solver/chess/internal/board"
)

// A termList lists the terms that count for one side. No position comes near filling it.
type termList struct {
	size  int
	terms [256]nn.Term
}

// add has no branch, since which terms count cannot be predicted.
func (t *termList) add(term, count int) {
	size := t.size
	t.terms[uint8(size)] = nn.Term{Index: uint16(term), Count: int16(count)}
	t.size = size + oneIf(count != 0)
}

func (t *termList) list() []nn.Term { return t.terms[:t.size] }

// A sideInfo is one side's pieces, what they attack, and the terms counted for them.
type sideInfo struct {
	pieces        [b.King + 1]b.Bitboard // [None] holds all of them
	attacks       [b.King + 1]b.Bitboard // likewise
	attackedTwice b.Bitboard             // attacked by two pieces or more
	kingBlockers  b.Bitboard             // pieces of either side that stand alone between the king and a slider
	king          b.Square
	toMove        int // 1 or 0
	officers      []officer
	room          [16]officer
	termList
}

// An officer is a knight, bishop, rook or queen. Its squares are as its own side sees them.
type officer struct {
	attacks b.Bitboard
	kind    b.Kind
	square  b.Square
}

// countTerms counts every term but the placements.
func countTerms(p *b.Position, sides *[2]sideInfo) {
	white, black := &sides[b.White], &sides[b.Black]
	white.load(p, b.White)
	black.load(p, b.Black)
	mirrorBoth := func() {
		white.mirror()
		black.mirror()
	}
	// The second pass needs both sides' attacks, which the first one gathers.
	white.countOfficers(black)
	mirrorBoth()
	black.countOfficers(white)
	black.countInteractions(white)
	mirrorBoth()
	white.countInteractions(black)
}

func (us *sideInfo) load(p *b.Position, side b.Side) {
	us.size = 0
	us.officers = us.room[:0]
	us.toMove = oneIf(side == p.Turn)
	us.king = p.King(side)
	us.kingBlockers = p.KingBlockers(side)
	us.pieces[b.None] = p.Sides[side]
	for kind := b.Pawn; kind <= b.King; kind++ {
		us.pieces[kind] = p.Pieces(side, kind)
	}

	us.attacks = [b.King + 1]b.Bitboard{}
	us.attackedTwice = 0
	ahead := us.pieces[b.Pawn].Forward(side)
	us.attack(b.Pawn, ahead&^b.FileA>>1)
	us.attack(b.Pawn, ahead&^b.FileH<<1)
	us.attack(b.King, b.KingAttacks(us.king))
	us.add(castling+int(p.Castling>>(2*side)&3), 1)
}

// mirror turns the board over, so that every term is written once, for a side that plays up the board.
func (us *sideInfo) mirror() {
	for kind := range us.pieces {
		us.pieces[kind] = us.pieces[kind].Mirror()
		us.attacks[kind] = us.attacks[kind].Mirror()
	}
	us.attackedTwice = us.attackedTwice.Mirror()
	us.kingBlockers = us.kingBlockers.Mirror()
	us.king ^= b.FlipRanks
}

func (us *sideInfo) attack(kind b.Kind, squares b.Bitboard) {
	us.attackedTwice |= us.attacks[b.None] & squares
	us.attacks[b.None] |= squares
	us.attacks[kind] |= squares
}

// countInteractions counts the terms that depend on what both sides attack.
func (us *sideInfo) countInteractions(them *sideInfo) {
	us.countPawns(them)
	us.countPassedPawns(them)
	us.countPawnShelter(them)
	us.countChecks(them)
	us.countKingAttack(them)
	us.countRetreats(them)
	us.countThreats(them)
	us.countControl(them)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// distance counts a king's steps.
func distance(from, to b.Square) int {
	files := int(from%8) - int(to%8)
	ranks := int(from/8) - int(to/8)
	return max(files, -files, ranks, -ranks)
}

// frontSpan returns the squares further up the files of s, and rearSpan those further down.
func frontSpan(s b.Bitboard) b.Bitboard {
	s |= s << 8
	s |= s << 16
	return (s | s<<32) << 8
}

func rearSpan(s b.Bitboard) b.Bitboard {
	s |= s >> 8
	s |= s >> 16
	return (s | s>>32) >> 8
}

func fileFill(s b.Bitboard) b.Bitboard { return s | frontSpan(s) | rearSpan(s) }

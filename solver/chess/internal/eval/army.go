package eval

import (
	"puzzle-arena/nn"
	b "puzzle-arena/solver/chess/internal/board"
)

// A tally lists the terms that count for one side. No position comes near filling it.
type tally struct {
	size  int
	terms [256]nn.Term
}

// add has no branch, since which terms count cannot be predicted.
func (t *tally) add(term, count int) {
	size := t.size
	t.terms[uint8(size)] = nn.Term{Index: uint16(term), Count: int16(count)}
	t.size = size + one(count != 0)
}

func (t *tally) list() []nn.Term { return t.terms[:t.size] }

// An army is one side's pieces, what they attack, and the terms counted for them.
type army struct {
	pieces   [b.King + 1]b.Bitboard // [None] holds all of them
	attacks  [b.King + 1]b.Bitboard // likewise
	twice    b.Bitboard             // attacked by two pieces or more
	shields  b.Bitboard             // pieces of either side that stand alone between the king and a line piece
	king     b.Square
	toMove   int // 1 or 0
	officers []officer
	room     [16]officer
	tally
}

// An officer's squares are as its own side sees them.
type officer struct {
	attacks b.Bitboard
	kind    b.Kind
	square  b.Square
}

// survey counts every term but the placements.
func survey(p *b.Position, armies *[2]army) {
	white, black := &armies[b.White], &armies[b.Black]
	white.muster(p, b.White)
	black.muster(p, b.Black)
	turnOver := func() {
		white.mirror()
		black.mirror()
	}
	// The second pass needs both sides' attacks, which the first one gathers.
	white.deploy(black)
	turnOver()
	black.deploy(white)
	black.confront(white)
	turnOver()
	white.confront(black)
}

func (a *army) muster(p *b.Position, side b.Side) {
	a.size, a.officers, a.toMove = 0, a.room[:0], one(side == p.Turn)
	a.pieces[b.None], a.king, a.shields = p.Sides[side], p.King(side), p.KingBlockers(side)
	for kind := b.Pawn; kind <= b.King; kind++ {
		a.pieces[kind] = p.Pieces(side, kind)
	}
	a.attacks, a.twice = [b.King + 1]b.Bitboard{}, 0
	ahead := a.pieces[b.Pawn].Forward(side)
	a.attack(b.Pawn, ahead&^b.FileA>>1)
	a.attack(b.Pawn, ahead&^b.FileH<<1)
	a.attack(b.King, b.KingAttacks(a.king))
	a.add(castling+int(p.Castling>>(2*side)&3), 1)
}

// mirror turns the board over, so that every term is written once, for a side that plays up the board.
func (a *army) mirror() {
	for kind := range a.pieces {
		a.pieces[kind], a.attacks[kind] = a.pieces[kind].Mirror(), a.attacks[kind].Mirror()
	}
	a.twice, a.shields, a.king = a.twice.Mirror(), a.shields.Mirror(), a.king^56
}

func (a *army) attack(kind b.Kind, squares b.Bitboard) {
	a.twice |= a.attacks[b.None] & squares
	a.attacks[b.None] |= squares
	a.attacks[kind] |= squares
}

// confront counts the terms that depend on what both sides attack.
func (a *army) confront(them *army) {
	a.countPawns(them)
	a.countPassedPawns(them)
	a.countCover(them)
	a.countChecks(them)
	a.countSiege(them)
	a.countRetreats(them)
	a.countThreats(them)
	a.countControl(them)
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func distance(from, to b.Square) int {
	files, ranks := int(from%8)-int(to%8), int(from/8)-int(to/8)
	return max(files, -files, ranks, -ranks)
}

// above and below return the squares on the files of s that lie beyond it.
func above(s b.Bitboard) b.Bitboard {
	s |= s << 8
	s |= s << 16
	return (s | s<<32) << 8
}

func below(s b.Bitboard) b.Bitboard {
	s |= s >> 8
	s |= s >> 16
	return (s | s>>32) >> 8
}

func files(s b.Bitboard) b.Bitboard { return s | above(s) | below(s) }

package board

import "math/rand/v2"

// A Position is copied, not changed, by a move, so there is nothing to undo.
type Position struct {
	Kinds    [King + 1]Set
	Sides    [2]Set
	Squares  [64]Kind
	Key      uint64 // the same for positions that repeat each other
	PawnKey  uint64
	Checkers Set
	Quiet    int16 // plies since a capture or a pawn's move
	Turn     Side
	Castling uint8  // a bit for each of KQkq, K lowest
	Passed   Square // where a pawn can be taken en passant, or 0
}

// FiftyMoves is the number of quiet plies that draws a game.
const FiftyMoves = 100

var (
	pieceKeys    [2][King + 1][64]uint64
	castlingKeys [16]uint64
	passedKeys   [64]uint64
	turnKey      uint64
	// rightsLost are the rights to castle that end when a move leaves or lands on a square.
	rightsLost = [64]uint8{0: 2, 4: 3, 7: 1, 56: 8, 60: 12, 63: 4}
)

func init() {
	rng := rand.NewPCG(1, 1)
	for sq := range 64 {
		for kind := Pawn; kind <= King; kind++ {
			pieceKeys[White][kind][sq], pieceKeys[Black][kind][sq] = rng.Uint64(), rng.Uint64()
		}
		castlingKeys[sq%16], passedKeys[sq] = rng.Uint64(), rng.Uint64()
	}
	passedKeys[0], turnKey = 0, rng.Uint64()
}

// Toggle puts a piece on an empty square, or takes it off.
func (p *Position) Toggle(side Side, kind Kind, sq Square) {
	p.Kinds[kind] ^= Only(sq)
	p.Sides[side&1] ^= Only(sq)
	p.Squares[sq&63] ^= kind
	key := pieceKeys[side&1][kind][sq&63]
	if p.Key ^= key; kind == Pawn {
		p.PawnKey ^= key
	}
}

// Begin completes a position whose pieces have been toggled on. It must be a legal one.
func (p *Position) Begin(turn Side, castling uint8, passed Square, quiet int) {
	p.Turn, p.Castling, p.Quiet = turn, castling, int16(quiet)
	p.Key ^= castlingKeys[castling] ^ turnKey*uint64(turn)
	p.Checkers = p.Attackers(p.King(turn), p.Occupied()) & p.Sides[turn^1]
	if passed != 0 {
		p.notePassed(passed)
	}
}

// notePassed records an en passant square only if the capture is legal, as the rule of repetition asks.
func (p *Position) notePassed(sq Square) {
	if p.enPassantTakers(sq) != 0 {
		p.Passed = sq
		p.Key ^= passedKeys[sq]
	}
}

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Set { return p.Sides[White] | p.Sides[Black] }

// Pieces returns the squares of a side's pieces of one kind.
func (p *Position) Pieces(side Side, kind Kind) Set { return p.Sides[side&1] & p.Kinds[kind] }

// King returns the square of a side's king.
func (p *Position) King(side Side) Square { return p.Pieces(side, King).First() }

// Officers returns a side's pieces other than pawns and king.
func (p *Position) Officers(side Side) Set { return p.Sides[side&1] &^ (p.Kinds[Pawn] | p.Kinds[King]) }

// Play sets p to the position after a legal move.
func (p *Position) Play(before *Position, m Move) {
	*p = *before
	us, from, to := p.Turn, m.From(), m.To()
	kind := p.Squares[from]
	p.Key ^= turnKey ^ passedKeys[p.Passed&63] ^ castlingKeys[p.Castling&15]
	p.Turn, p.Passed = us^1, 0
	p.Castling &^= rightsLost[from] | rightsLost[to]
	p.Key ^= castlingKeys[p.Castling&15]
	if p.Quiet++; kind == Pawn {
		p.Quiet = 0
	}
	if taken := p.Squares[to]; taken != None {
		p.Toggle(us^1, taken, to)
		p.Quiet = 0
	}
	p.Toggle(us, kind, from)
	switch special := m.special(); special {
	case 0:
	case enPassant:
		p.Toggle(us^1, Pawn, to^8)
	case castle:
		corner := from&56 + 7*(to>>2&1)
		p.Toggle(us, Rook, corner)
		p.Toggle(us, Rook, (from+to)/2)
	default:
		kind = special
	}
	p.Toggle(us, kind, to)
	p.Checkers = p.Attackers(p.King(us^1), p.Occupied()) & p.Sides[us&1]
	if kind == Pawn && from^to == 16 {
		p.notePassed(to ^ 8)
	}
}

// KeyAfter guesses the key after a move. It is wrong if the move is special or changes the right to castle or take en passant.
func (p *Position) KeyAfter(m Move) uint64 {
	us, from, to := p.Turn&1, m.From(), m.To()
	mover := &pieceKeys[us][p.Squares[from]]
	return p.Key ^ turnKey ^ mover[from] ^ mover[to] ^ pieceKeys[us^1][p.Squares[to]][to]
}

// Pass sets p to the position after a null move. No repetition reaches across it.
func (p *Position) Pass(before *Position) {
	*p = *before
	p.Key ^= turnKey ^ passedKeys[p.Passed]
	p.Turn, p.Passed, p.Quiet = p.Turn^1, 0, 0
}

// Dead reports whether neither side has the material to mate.
func (p *Position) Dead() bool {
	if p.Kinds[Pawn]|p.Kinds[Rook]|p.Kinds[Queen] != 0 {
		return false
	}
	bishops := p.Kinds[Bishop]
	return (bishops|p.Kinds[Knight]).Rest() == 0 || p.Kinds[Knight] == 0 && (bishops&Dark == 0 || bishops&^Dark == 0)
}

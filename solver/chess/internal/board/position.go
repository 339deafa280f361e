package board

import "math/rand/v2"

// A Position is copied, not changed, by a move, so there is nothing to undo.
type Position struct {
	Kinds         [King + 1]Bitboard
	Sides         [2]Bitboard
	Squares       [64]Kind
	Key           uint64 // the Zobrist key: the same for positions that repeat each other
	PawnKey       uint64
	Checkers      Bitboard
	HalfmoveClock int16 // plies since a capture or a pawn's move
	Turn          Side
	Castling      uint8  // a bit for each of KQkq, K lowest
	EnPassant     Square // where a pawn can be taken en passant, or 0
}

// FiftyMoves is the number of quiet plies that draws a game.
const FiftyMoves = 100

// Masks that, by exclusive or, move a square to another rank.
const (
	behindPawn = 8  // between a pawn that has made a double push and the square that it passed
	doublePush = 16 // between the two ends of that push
)

// The Zobrist keys.
var (
	pieceKeys     [2][King + 1][64]uint64
	castlingKeys  [16]uint64
	enPassantKeys [64]uint64
	turnKey       uint64
)

// The rights to castle.
const (
	whiteKingside = 1 << iota
	whiteQueenside
	blackKingside
	blackQueenside
)

// rightsLost are the rights to castle that end when a move leaves or lands on a square.
var rightsLost = [64]uint8{
	0:  whiteQueenside,                 // a1
	4:  whiteKingside | whiteQueenside, // e1
	7:  whiteKingside,                  // h1
	56: blackQueenside,                 // a8
	60: blackKingside | blackQueenside, // e8
	63: blackKingside,                  // h8
}

func init() {
	rng := rand.NewPCG(1, 1)
	for sq := range 64 {
		for kind := Pawn; kind <= King; kind++ {
			pieceKeys[White][kind][sq] = rng.Uint64()
			pieceKeys[Black][kind][sq] = rng.Uint64()
		}
		castlingKeys[sq%16] = rng.Uint64()
		enPassantKeys[sq] = rng.Uint64()
	}
	enPassantKeys[0] = 0 // stands for no square
	turnKey = rng.Uint64()
}

// Toggle puts a piece on an empty square, or takes it off.
func (p *Position) Toggle(side Side, kind Kind, sq Square) {
	p.Kinds[kind] ^= Only(sq)
	p.Sides[side&1] ^= Only(sq)
	p.Squares[sq&63] ^= kind
	key := pieceKeys[side&1][kind][sq&63]
	p.Key ^= key
	if kind == Pawn {
		p.PawnKey ^= key
	}
}

// FinishSetup completes a position whose pieces have been toggled on. It must be a legal one.
func (p *Position) FinishSetup(turn Side, castling uint8, passed Square, halfmoveClock int) {
	p.Turn = turn
	p.Castling = castling
	p.HalfmoveClock = int16(halfmoveClock)
	p.Key ^= castlingKeys[castling] ^ turnKey*uint64(turn)
	p.Checkers = p.Attackers(p.King(turn), p.Occupied()) & p.Sides[turn^1]
	if passed != 0 {
		p.setEnPassant(passed)
	}
}

// setEnPassant records an en passant square only if the capture is legal, as the rule of repetition asks.
func (p *Position) setEnPassant(sq Square) {
	if p.enPassantTakers(sq) != 0 {
		p.EnPassant = sq
		p.Key ^= enPassantKeys[sq]
	}
}

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.Sides[White] | p.Sides[Black] }

// Pieces returns the squares of a side's pieces of one kind.
func (p *Position) Pieces(side Side, kind Kind) Bitboard { return p.Sides[side&1] & p.Kinds[kind] }

// King returns the square of a side's king.
func (p *Position) King(side Side) Square { return p.Pieces(side, King).First() }

// NonPawns returns a side's pieces other than pawns and king.
func (p *Position) NonPawns(side Side) Bitboard {
	return p.Sides[side&1] &^ (p.Kinds[Pawn] | p.Kinds[King])
}

// Play sets p to the position after a legal move.
func (p *Position) Play(before *Position, m Move) {
	*p = *before
	us := p.Turn
	from, to := m.From(), m.To()
	kind := p.Squares[from]

	p.Key ^= turnKey ^ enPassantKeys[p.EnPassant&63] ^ castlingKeys[p.Castling&15]
	p.Turn = us ^ 1
	p.EnPassant = 0
	p.Castling &^= rightsLost[from] | rightsLost[to]
	p.Key ^= castlingKeys[p.Castling&15]

	p.HalfmoveClock++
	if kind == Pawn {
		p.HalfmoveClock = 0
	}
	if taken := p.Squares[to]; taken != None {
		p.Toggle(us^1, taken, to)
		p.HalfmoveClock = 0
	}

	p.Toggle(us, kind, from)
	special := m.special()
	switch special {
	case 0:
	case enPassant:
		p.Toggle(us^1, Pawn, to^behindPawn)
	case castle:
		kingside := to >> 2 & 1 // 1 for files e to h
		corner := from&56 + 7*kingside
		p.Toggle(us, Rook, corner)
		p.Toggle(us, Rook, (from+to)/2)
	default:
		kind = special
	}
	p.Toggle(us, kind, to)

	p.Checkers = p.Attackers(p.King(us^1), p.Occupied()) & p.Sides[us&1]
	if kind == Pawn && from^to == doublePush {
		p.setEnPassant(to ^ behindPawn)
	}
}

// After returns the position after a legal move. It copies once more than Play.
func (p *Position) After(m Move) Position {
	var next Position
	next.Play(p, m)
	return next
}

// KeyAfter guesses the key after a move, for prefetching.
// It is wrong if the move is special or changes the right to castle or take en passant.
func (p *Position) KeyAfter(m Move) uint64 {
	us := p.Turn & 1
	from, to := m.From(), m.To()
	mover := &pieceKeys[us][p.Squares[from]]
	return p.Key ^ turnKey ^ mover[from] ^ mover[to] ^ pieceKeys[us^1][p.Squares[to]][to]
}

// KeyAfterNull returns the key after a null move.
func (p *Position) KeyAfterNull() uint64 { return p.Key ^ turnKey ^ enPassantKeys[p.EnPassant&63] }

// PlayNull sets p to the position after a null move. No repetition reaches across it.
func (p *Position) PlayNull(before *Position) {
	*p = *before
	p.Key = before.KeyAfterNull()
	p.Turn ^= 1
	p.EnPassant = 0
	p.HalfmoveClock = 0
}

// InsufficientMaterial reports whether neither side has the material to mate.
func (p *Position) InsufficientMaterial() bool {
	if p.Kinds[Pawn]|p.Kinds[Rook]|p.Kinds[Queen] != 0 {
		return false
	}
	// One minor piece at most, or nothing but bishops on one colour.
	bishops := p.Kinds[Bishop]
	return (bishops|p.Kinds[Knight]).Rest() == 0 ||
		p.Kinds[Knight] == 0 && (bishops&Dark == 0 || bishops&^Dark == 0)
}

package board

// A Move packs the squares left and reached, and a promotion's kind or another special case. Zero is none.
type Move uint16

// Special cases, numbered after the kinds that a pawn can become.
const (
	enPassant = Queen + 1 + iota
	castle
)

// MaxMoves is more than any position has.
const MaxMoves = 256

// The ranks that a double push passes and lands on, for both sides.
const (
	thirdRanks  = Rank1<<16 | Rank8>>16
	fourthRanks = Rank1<<24 | Rank8>>24
)

func newMove(from, to Square, special uint8) Move {
	return Move(from) | Move(to)<<6 | Move(special)<<12
}

// From returns the square left.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square reached; for castling, by the king.
func (m Move) To() Square { return Square(m >> 6 & 63) }

func (m Move) special() uint8 { return uint8(m >> 12) }

// Promotion returns what a pawn becomes, or None.
func (m Move) Promotion() Kind {
	if m.special() > Queen {
		return None
	}
	return m.special()
}

// String writes the move as UCI does: "e7e8q".
func (m Move) String() string {
	text := []byte{'a' + m.From()%8, '1' + m.From()/8, 'a' + m.To()%8, '1' + m.To()/8, "  nbrq"[m.Promotion()]}
	if m.Promotion() == None {
		text = text[:4]
	}
	return string(text)
}

// Victim returns the kind that a move takes, or None.
func (p *Position) Victim(m Move) Kind {
	if m.special() == enPassant {
		return Pawn
	}
	return p.Squares[m.To()]
}

// Noisy reports whether a move takes a piece or makes a queen.
func (p *Position) Noisy(m Move) bool { return p.Victim(m) != None || m.special() == Queen }

// Find returns the legal move with a UCI name, or 0.
func (p *Position) Find(name string) Move {
	var buffer [MaxMoves]Move
	for _, m := range p.Moves(buffer[:0]) {
		if len(name) >= 4 && name[2] == 'a'+m.To()%8 && name[3] == '1'+m.To()/8 && m.String() == name {
			return m
		}
	}
	return 0
}

// Moves appends the legal moves to a list.
func (p *Position) Moves(list []Move) []Move {
	list = p.generate(list, ^p.Sides[p.Turn&1], ^Bitboard(0))
	if p.Checkers == 0 && p.Castling>>(2*p.Turn)&3 != 0 {
		list = p.castlings(list)
	}
	return list
}

// HasNoMove reports whether the position is checkmate or stalemate.
func (p *Position) HasNoMove() bool {
	var buffer [MaxMoves]Move
	return len(p.Moves(buffer[:0])) == 0
}

// NoisyMoves appends the legal captures and promotions to a list.
func (p *Position) NoisyMoves(list []Move) []Move {
	return p.generate(list, p.Sides[p.Turn&1^1], Rank1|Rank8)
}

// generate lists the moves onto targets, the pawns' captures, and their steps onto pushTargets.
func (p *Position) generate(list []Move, targets, pushTargets Bitboard) []Move {
	us := p.Turn & 1
	occupied := p.Occupied()
	king := p.King(us)
	theirs := p.Sides[us^1]

	for to := KingAttacks(king) & targets; to != 0; to = to.Rest() {
		if p.Attackers(to.First(), occupied^Only(king))&theirs == 0 {
			list = append(list, newMove(king, to.First(), 0))
		}
	}

	// In check, the other pieces must take or block the checker. In double check they cannot.
	allowed := ^Bitboard(0)
	if p.Checkers != 0 {
		if p.Checkers.Rest() != 0 {
			return list
		}
		allowed = p.Checkers | between[king][p.Checkers.First()]
	}

	pinned := p.KingBlockers(us)
	for pieces := p.Sides[us] &^ Only(king); pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		reach := allowed
		if pinned.Has(from) {
			reach &= lineOf[king][from]
		}
		kind := p.Squares[from]
		if kind != Pawn {
			reach &= Attacks(us, kind, from, occupied) & targets
		} else {
			pushes := Only(from).Forward(us) &^ occupied
			pushes |= (pushes & thirdRanks).Forward(us) & fourthRanks &^ occupied
			reach &= pushes&pushTargets | Only(from).PawnAttacks(us)&theirs
			if reach&(Rank1|Rank8) != 0 {
				list = promotions(list, from, reach)
				continue
			}
		}
		for ; reach != 0; reach = reach.Rest() {
			list = append(list, newMove(from, reach.First(), 0))
		}
	}

	if p.EnPassant != 0 {
		for takers := p.enPassantTakers(p.EnPassant); takers != 0; takers = takers.Rest() {
			list = append(list, newMove(takers.First(), p.EnPassant, enPassant))
		}
	}
	return list
}

func promotions(list []Move, from Square, reach Bitboard) []Move {
	for ; reach != 0; reach = reach.Rest() {
		for kind := Queen; kind >= Knight; kind-- {
			list = append(list, newMove(from, reach.First(), kind))
		}
	}
	return list
}

// enPassantTakers returns the pawns that may legally take on the square that a pawn has passed.
func (p *Position) enPassantTakers(passed Square) (takers Bitboard) {
	us := p.Turn & 1
	victim := Only(passed ^ behindPawn)
	for pawns := victim.Beside() & p.Pieces(us, Pawn); pawns != 0; pawns = pawns.Rest() {
		from := Only(pawns.First())
		occupiedAfter := p.Occupied() ^ from ^ victim ^ Only(passed)
		if p.Attackers(p.King(us), occupiedAfter)&p.Sides[us^1]&^victim == 0 {
			takers |= from
		}
	}
	return takers
}

func (p *Position) castlings(list []Move) []Move {
	us := p.Turn & 1
	occupied := p.Occupied()
	king := p.King(us)
	wings := [2]struct{ rook, to Square }{
		{rook: king + 3, to: king + 2},
		{rook: king - 4, to: king - 2},
	}
	for wing, squares := range wings {
		hasRight := p.Castling>>(2*us+uint8(wing))&1 != 0
		if !hasRight || between[king][squares.rook&63]&occupied != 0 {
			continue
		}
		crossed := (king + squares.to) / 2
		attackers := p.Attackers(squares.to, occupied) | p.Attackers(crossed, occupied)
		if attackers&p.Sides[us^1] == 0 {
			list = append(list, newMove(king, squares.to, castle))
		}
	}
	return list
}

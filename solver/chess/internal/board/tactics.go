package board

// For two squares on one rank, file or diagonal: the squares between them, and the whole of that line.
var between, lineOf [64][64]Bitboard

func init() {
	for a := range Square(64) {
		for _, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			line := slide(a, step[0], step[1], 0)
			for others := line; others != 0; others = others.Rest() {
				b := others.First()
				lineOf[a][b] = line | Only(a)
				between[a][b] = line & (Only(max(a, b)) - Only(min(a, b))<<1)
			}
		}
	}
}

// Between returns the squares between two on one line, and none for any other two.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// PieceValue is each kind's customary value, in hundredths of a pawn.
var PieceValue = [King + 1]int{Pawn: 100, Knight: 300, Bishop: 300, Rook: 500, Queen: 900}

// Attackers returns the pieces of both sides that attack a square, given what blocks the lines.
func (p *Position) Attackers(sq Square, occupied Bitboard) Bitboard {
	beside := Only(sq).Beside()
	return (beside>>8&p.Sides[White]|beside<<8&p.Sides[Black])&p.Kinds[Pawn] |
		KnightAttacks(sq)&p.Kinds[Knight] | KingAttacks(sq)&p.Kinds[King] | p.sliders(sq, occupied)
}

// AttackedBy returns the squares that a side attacks.
func (p *Position) AttackedBy(side Side) Bitboard {
	ours, occupied := p.Sides[side&1], p.Occupied()
	attacked := p.Pieces(side, Pawn).PawnAttacks(side) | KingAttacks(p.King(side))
	for set := ours & p.Kinds[Knight]; set != 0; set = set.Rest() {
		attacked |= KnightAttacks(set.First())
	}
	for set := ours & (p.Kinds[Bishop] | p.Kinds[Queen]); set != 0; set = set.Rest() {
		attacked |= BishopAttacks(set.First(), occupied)
	}
	for set := ours & (p.Kinds[Rook] | p.Kinds[Queen]); set != 0; set = set.Rest() {
		attacked |= RookAttacks(set.First(), occupied)
	}
	return attacked
}

func (p *Position) sliders(sq Square, occupied Bitboard) Bitboard {
	return BishopAttacks(sq, occupied)&(p.Kinds[Bishop]|p.Kinds[Queen]) |
		RookAttacks(sq, occupied)&(p.Kinds[Rook]|p.Kinds[Queen])
}

// KingBlockers returns the pieces that stand alone between a side's king and an enemy slider.
// The side's own are pinned; the enemy's can give a discovered check.
func (p *Position) KingBlockers(side Side) (blockers Bitboard) {
	king := p.King(side)
	for snipers := p.sliders(king, 0) & p.Sides[side&1^1]; snipers != 0; snipers = snipers.Rest() {
		inTheWay := between[king][snipers.First()] & p.Occupied()
		if inTheWay.Rest() == 0 {
			blockers |= inTheWay
		}
	}
	return blockers
}

// CheckInfo holds what is needed to tell a checking move without making it.
type CheckInfo struct {
	From     [King + 1]Bitboard // where a piece of each kind would attack the king
	blockers Bitboard
	king     Square
}

// CheckInfo returns the ways to check a side's king.
func (p *Position) CheckInfo(side Side) CheckInfo {
	king := p.King(side)
	diagonal := BishopAttacks(king, p.Occupied())
	straight := RookAttacks(king, p.Occupied())
	return CheckInfo{
		From: [King + 1]Bitboard{
			Pawn:   Only(king).PawnAttacks(side),
			Knight: KnightAttacks(king),
			Bishop: diagonal,
			Rook:   straight,
			Queen:  diagonal | straight,
		},
		blockers: p.KingBlockers(side),
		king:     king,
	}
}

// GivesCheck reports whether a move checks. It misses some checks by castling, promotion and en passant.
func (c *CheckInfo) GivesCheck(p *Position, m Move) bool {
	return c.From[max(p.Squares[m.From()], m.Promotion())].Has(m.To()) ||
		c.blockers.Has(m.From()) && !lineOf[c.king&63][m.From()].Has(m.To())
}

// SEEAtLeast is static exchange evaluation. It reports whether a move wins at least so much if both sides
// go on taking on its square, cheapest piece first, for as long as it pays. Pins are ignored.
func (p *Position) SEEAtLeast(m Move, threshold int) bool {
	if m.special() != 0 {
		return threshold <= PieceValue[p.Victim(m)]
	}
	to := m.To()
	balance := PieceValue[p.Squares[to]] - threshold
	if balance < 0 {
		return false
	}
	balance -= PieceValue[p.Squares[m.From()]]
	if balance >= 0 {
		return true // even if the piece is lost for nothing
	}

	occupied := p.Occupied() ^ Only(m.From())
	attackers := p.Attackers(to, occupied) & occupied
	side := p.Turn&1 ^ 1 // the side that is behind unless it takes
	for attackers&p.Sides[side] != 0 {
		kind := Pawn
		for attackers&p.Pieces(side, kind) == 0 {
			kind++
		}
		if kind == King && attackers&p.Sides[side^1] != 0 {
			break
		}
		occupied ^= Only((attackers & p.Pieces(side, kind)).First())
		side ^= 1
		balance = -balance - 1 - PieceValue[kind]
		if balance >= 0 {
			break
		}
		attackers = (attackers | p.sliders(to, occupied)) & occupied // with the x-rays behind the piece that took
	}
	return side != p.Turn
}

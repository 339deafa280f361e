package board

// For two squares on one rank, file or diagonal: the squares between them, and the whole of that line.
var between, lineOf [64][64]Set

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
func Between(a, b Square) Set { return between[a&63][b&63] }

// Worth is each kind's customary value, in hundredths of a pawn.
var Worth = [King + 1]int{Pawn: 100, Knight: 300, Bishop: 300, Rook: 500, Queen: 900}

// Attackers returns the pieces of both sides that attack a square, given what blocks the lines.
func (p *Position) Attackers(sq Square, occupied Set) Set {
	beside := Only(sq).Beside()
	return (beside>>8&p.Sides[White]|beside<<8&p.Sides[Black])&p.Kinds[Pawn] |
		KnightAttacks(sq)&p.Kinds[Knight] | KingAttacks(sq)&p.Kinds[King] | p.sliders(sq, occupied)
}

// AttackedBy returns the squares that a side attacks.
func (p *Position) AttackedBy(side Side) Set {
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

func (p *Position) sliders(sq Square, occupied Set) Set {
	return BishopAttacks(sq, occupied)&(p.Kinds[Bishop]|p.Kinds[Queen]) | RookAttacks(sq, occupied)&(p.Kinds[Rook]|p.Kinds[Queen])
}

// Shields returns the pieces that stand alone between a side's king and an enemy's line piece.
// The side's own are pinned; the enemy's can uncover a check.
func (p *Position) Shields(side Side) (shields Set) {
	king := p.King(side)
	for snipers := p.sliders(king, 0) & p.Sides[side&1^1]; snipers != 0; snipers = snipers.Rest() {
		if blockers := between[king][snipers.First()] & p.Occupied(); blockers.Rest() == 0 {
			shields |= blockers
		}
	}
	return shields
}

// Checks holds what is needed to tell a checking move without making it.
type Checks struct {
	From    [King + 1]Set // where a piece of each kind would attack the king
	shields Set
	king    Square
}

// ChecksOn returns the ways to check a side's king.
func (p *Position) ChecksOn(side Side) Checks {
	king := p.King(side)
	diagonal, straight := BishopAttacks(king, p.Occupied()), RookAttacks(king, p.Occupied())
	return Checks{
		From:    [King + 1]Set{Pawn: Only(king).PawnAttacks(side), Knight: KnightAttacks(king), Bishop: diagonal, Rook: straight, Queen: diagonal | straight},
		shields: p.Shields(side),
		king:    king,
	}
}

// Include reports whether a move checks. It misses some checks by castling, promotion and en passant.
func (c *Checks) Include(p *Position, m Move) bool {
	return c.From[max(p.Squares[m.From()], m.Promotion())].Has(m.To()) ||
		c.shields.Has(m.From()) && !lineOf[c.king&63][m.From()].Has(m.To())
}

// Gains reports whether a move wins at least so much if both sides go on taking
// on its square, cheapest piece first, for as long as it pays. Pins are ignored.
func (p *Position) Gains(m Move, least int) bool {
	if m.special() != 0 {
		return least <= Worth[p.Victim(m)]
	}
	to := m.To()
	balance := Worth[p.Squares[to]] - least
	if balance < 0 {
		return false
	}
	if balance -= Worth[p.Squares[m.From()]]; balance >= 0 {
		return true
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
		if balance = -balance - 1 - Worth[kind]; balance >= 0 {
			break
		}
		attackers = (attackers | p.sliders(to, occupied)) & occupied
	}
	return side != p.Turn
}

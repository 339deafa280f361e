package eval

import b "puzzle-arena/solver/chess/internal/board"

// Scale factors, for a lead that the material left seldom turns into a win.
const (
	fullScale = 16
	// Not zero, so that the leader still keeps its material and waits for an error.
	pawnlessScale = 2
	rookPawnScale = 1 // lower, as the defence cannot go wrong once its king is in the corner
	bookDrawScale = 1 // likewise, while the defence keeps to the book
)

// The mop-up evaluation, by the step.
const (
	edgeBonus   = 20 // the bare king is mated at the edge
	kingsApart  = 15 // and only with the other king's help
	cornerBonus = 60 // outweighs both, as bishop and knight must drive it out of the wrong corner
)

// HasEndgameRule reports whether the rules here have a say in a position's score, which then cannot teach the network.
func HasEndgameRule(p *b.Position) bool {
	material := Material(p)
	leader := p.Turn
	if material < 0 {
		leader ^= 1
	}
	return material != 0 && scaleFactor(p, leader) < fullScale || mopUp(p, leader) != 0
}

func nonPawnMaterial(p *b.Position, side b.Side) (material int) {
	for kind := b.Knight; kind <= b.Queen; kind++ {
		material += b.PieceValue[kind] * p.Pieces(side, kind).Count()
	}
	return material
}

// scaleFactor returns the part of a lead that counts, of fullScale.
func scaleFactor(p *b.Position, leader b.Side) int {
	pawns := p.Pieces(leader, b.Pawn)
	officers := p.NonPawns(leader)
	if pawns == 0 {
		twoKnights := officers == p.Pieces(leader, b.Knight) && officers.Count() <= 2
		if twoKnights || nonPawnMaterial(p, leader)-nonPawnMaterial(p, leader^1) <= b.PieceValue[b.Bishop] {
			return pawnlessScale
		}
		return fullScale
	}
	if pawns.Rest() == 0 && p.Kinds[b.Pawn] == pawns && isBookDraw(p, leader) {
		return bookDrawScale
	}
	if officers.Rest() != 0 || officers&^p.Kinds[b.Bishop] != 0 {
		return fullScale
	}

	// A rook's pawn, alone or with the wrong bishop.
	if pawns&^b.FileA == 0 || pawns&^b.FileH == 0 {
		corner := pawns.First()%8 + b.FlipRanks*(1-leader)
		rightBishop := officers != 0 && (officers&b.Dark != 0) == b.Dark.Has(corner)
		if !rightBishop && distance(p.King(leader^1), corner) <= 1 {
			return rookPawnScale
		}
	}
	return fullScale
}

// isBookDraw knows the endings in which the leader has the only pawn: the kings alone, Philidor's
// with a rook each, and its like with a minor piece each.
func isBookDraw(p *b.Position, leader b.Side) bool {
	own, other := p.NonPawns(leader), p.NonPawns(leader^1)
	if own|other == 0 {
		return !pawnWins(p, leader)
	}
	rooks := own|other == p.Kinds[b.Rook]
	minors := own|other == p.Kinds[b.Knight]|p.Kinds[b.Bishop]
	if own.Count() != 1 || other.Count() != 1 || !rooks && !minors {
		return false
	}
	// The defending king stands in the pawn's way. Where it can be driven off, a search sees that.
	view := b.FlipRanks * leader
	pawn := p.Kinds[b.Pawn].First() ^ view
	defender := p.King(leader^1) ^ view
	return defender/8 > pawn/8 && distance(defender%8, pawn%8) <= 1
}

// mopUp rewards driving a bare king to where it can be mated. Games cannot
// teach this, since every such position is won whatever the kings do.
func mopUp(p *b.Position, leader b.Side) int {
	if p.Sides[leader^1].Rest() != 0 || p.NonPawns(leader) == 0 || scaleFactor(p, leader) < fullScale {
		return 0
	}
	bareKing := p.King(leader ^ 1)
	file, rank := int(bareKing%8), int(bareKing/8)
	fromCentre := max(file, 7-file) + max(rank, 7-rank)
	bonus := edgeBonus*fromCentre - kingsApart*distance(bareKing, p.King(leader))

	// Bishop and knight mate only in a corner of the bishop's colour.
	bishops := p.Kinds[b.Bishop]
	if p.Kinds[b.Pawn]|p.Kinds[b.Rook]|p.Kinds[b.Queen] == 0 && bishops.Count() == 1 {
		if bishops&b.Dark == 0 {
			file = 7 - file
		}
		bonus += cornerBonus * max(file+rank-7, 7-file-rank)
	}
	return bonus
}

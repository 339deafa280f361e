package eval

import b "puzzle-arena/solver/chess/internal/board"

const fullScale = 16

// Ruled reports whether the rules here have a say in a position's score, which then cannot teach the network.
func Ruled(p *b.Position) bool {
	material, leader := Material(p), p.Turn
	if material < 0 {
		leader ^= 1
	}
	return material != 0 && winnable(p, leader) < fullScale || cornering(p, leader) != 0
}

func officerWorth(p *b.Position, side b.Side) (worth int) {
	for kind := b.Knight; kind <= b.Queen; kind++ {
		worth += b.PieceValue[kind] * p.Pieces(side, kind).Count()
	}
	return worth
}

// winnable scales a lead down, from fullScale, where the material left seldom wins.
func winnable(p *b.Position, leader b.Side) int {
	pawns, ours := p.Pieces(leader, b.Pawn), p.NonPawns(leader)
	if pawns == 0 {
		twoKnights := ours == p.Pieces(leader, b.Knight) && ours.Count() <= 2
		if twoKnights || officerWorth(p, leader)-officerWorth(p, leader^1) <= b.PieceValue[b.Bishop] {
			return 2
		}
		return fullScale
	}
	if ours.Rest() != 0 || ours&^p.Kinds[b.Bishop] != 0 {
		return fullScale
	}
	if pawns&^b.FileA == 0 || pawns&^b.FileH == 0 { // a rook's pawn, alone or with the wrong bishop
		corner := pawns.First()%8 + 56*(1-leader)
		if (ours == 0 || (ours&b.Dark != 0) != b.Dark.Has(corner)) && distance(p.King(leader^1), corner) <= 1 {
			return 1
		}
	}
	return fullScale
}

// cornering rewards driving a bare king to where it can be mated. Games cannot
// teach this, since every such position is won whatever the kings do.
func cornering(p *b.Position, leader b.Side) int {
	if p.Sides[leader^1].Rest() != 0 || p.NonPawns(leader) == 0 || winnable(p, leader) < fullScale {
		return 0
	}
	bare := p.King(leader ^ 1)
	file, rank := int(bare%8), int(bare/8)
	bonus := 20*(max(file, 7-file)+max(rank, 7-rank)) - 15*distance(bare, p.King(leader))
	if bishops := p.Kinds[b.Bishop]; p.Kinds[b.Pawn]|p.Kinds[b.Rook]|p.Kinds[b.Queen] == 0 && bishops.Count() == 1 {
		if bishops&b.Dark == 0 { // bishop and knight mate only in a corner of the bishop's colour
			file = 7 - file
		}
		bonus += 60 * max(file+rank-7, 7-file-rank)
	}
	return bonus
}

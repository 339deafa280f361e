package endings

import "puzzle-arena/solver/checkers/internal/board"

// MaxPieces is the most pieces, of both sides together, that a table can have.
const MaxPieces = 5

// menSquares leaves out the row where a man is crowned.
const menSquares = board.Squares - 4

// An army is the number of one side's pieces.
type army struct{ men, kings int }

func (a army) pieces() int { return a.men + a.kings }

// A material is the armies of the side to move and of the other.
type material struct{ ours, theirs army }

func (m material) swapped() material { return material{ours: m.theirs, theirs: m.ours} }

// kingPlacements is the number of indexes that share one placement of the men.
func (m material) kingPlacements() int {
	return binomial[board.Squares][m.ours.kings] * binomial[board.Squares][m.theirs.kings]
}

func (m material) size() int {
	return binomial[menSquares][m.ours.men] * binomial[menSquares][m.theirs.men] * m.kingPlacements()
}

// materials lists those of up to so many pieces, each after all that a capture or a crowning can turn it into.
func materials(most int) []material {
	var list []material
	for pieces := 2; pieces <= most; pieces++ {
		for men := 0; men <= pieces; men++ {
			list = append(list, sharings(men, pieces-men)...)
		}
	}
	return list
}

// sharings lists the ways to share out men and kings so that each side has a piece.
func sharings(men, kings int) []material {
	var list []material
	for ourMen := range men + 1 {
		for ourKings := range kings + 1 {
			m := material{ours: army{ourMen, ourKings}, theirs: army{men - ourMen, kings - ourKings}}
			if m.ours.pieces() > 0 && m.theirs.pieces() > 0 {
				list = append(list, m)
			}
		}
	}
	return list
}

// A layout numbers the positions: by material, then by the ranks of our men, their men, our kings and their kings.
// Each side's squares are counted from its own back row. An index at which two pieces share a square stays unused.
type layout struct {
	starts [MaxPieces][MaxPieces][MaxPieces][MaxPieces]int
	size   int
}

func newLayout(pieces int) *layout {
	l := &layout{}
	for _, m := range materials(pieces) {
		l.starts[m.ours.men][m.ours.kings][m.theirs.men][m.theirs.kings] = l.size
		l.size += m.size()
	}
	return l
}

func (l *layout) index(p board.Position) int {
	ourMen, ourMenRank := rank(p.Ours &^ p.Kings)
	theirMen, theirMenRank := rank((p.Theirs &^ p.Kings).Rotated())
	ourKings, ourKingsRank := rank(p.Ours & p.Kings)
	theirKings, theirKingsRank := rank((p.Theirs & p.Kings).Rotated())

	index := ourMenRank
	index = index*binomial[menSquares][theirMen] + theirMenRank
	index = index*binomial[board.Squares][ourKings] + ourKingsRank
	index = index*binomial[board.Squares][theirKings] + theirKingsRank
	return l.starts[ourMen][ourKings][theirMen][theirKings] + index
}

// rank returns the size of a set, and its place among the sets of that size in the combinatorial number system.
// Moving a piece forwards raises it.
func rank(set board.Bitboard) (size, place int) {
	for ; set != 0; set = set.Rest() {
		size++
		place += binomial[set.First()][size]
	}
	return size, place
}

// subsets lists the sets of a size among the first so many squares, by rank.
func subsets(squares, size int) []board.Bitboard {
	if size == 0 {
		return []board.Bitboard{0}
	}
	var sets []board.Bitboard
	for highest := range squares {
		for _, rest := range subsets(highest, size-1) {
			sets = append(sets, rest|board.Only(highest))
		}
	}
	return sets
}

// binomial[n][k] is the number of ways to choose k of n.
var binomial = pascalsTriangle()

func pascalsTriangle() (rows [board.Squares + 1][MaxPieces]int) {
	rows[0][0] = 1
	for n := 1; n < len(rows); n++ {
		rows[n][0] = 1
		for k := 1; k < MaxPieces; k++ {
			rows[n][k] = rows[n-1][k-1] + rows[n-1][k]
		}
	}
	return rows
}

package chains

import (
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver/internal/cellset"
)

// largestSet is the most cells in an almost locked set: as many as in a quad, the largest set that players look for.
const largestSet = 4

// linkAlmostLockedSets finds the cells of a unit, two or more, that have just one digit more than they are.
// Smaller sets are linked first, so that a search meets them first.
func (g *Graph) linkAlmostLockedSets(unit cellset.Set) {
	var blanks []int
	for cell := range unit.All() {
		if g.board.Marks[cell] != 0 {
			blanks = append(blanks, cell)
		}
	}
	// All the blanks but one are an almost locked set that says no more than the last cell does.
	for size := 2; size <= min(largestSet, len(blanks)-2); size++ {
		g.extendSet(blanks, size, cellset.Set{}, 0)
	}
}

// extendSet adds later blanks to a set with some digits, until it has the size wanted.
func (g *Graph) extendSet(blanks []int, size int, set cellset.Set, digits uint32) {
	if set.Len() == size {
		if bits.OnesCount32(digits) == size+1 {
			g.linkSet(set, digits, AlmostLocked)
		}
		return
	}
	for i, cell := range blanks {
		wider := digits | g.board.Marks[cell]
		if bits.OnesCount32(wider) <= size+1 {
			g.extendSet(blanks[i+1:], size, set.Or(cellset.Of(cell)), wider)
		}
	}
}

// linkSet links each two digits of an almost locked set: without one, it needs all the others.
func (g *Graph) linkSet(set cellset.Set, digits uint32, kind Kinds) {
	for a := range grid.Bits(digits) {
		for b := range grid.Bits(digits & (1<<a - 1)) {
			from := Node{Digit: a, Cells: set.And(g.places[a])}
			to := Node{Digit: b, Cells: set.And(g.places[b])}
			g.linkStrongly(from, to, kind, set)
		}
	}
}

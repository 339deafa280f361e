// Package chains finds Sudoku's alternating inference chains.
//
// A node says that a digit stands in one of some cells. Of two nodes with a strong link, at least one is
// true; of two with a weak link, at most one is. A chain's links are strong and weak by turns, and its first
// and last are strong, so one of its two ends is true. A candidate with a weak link to both ends is false.
package chains

import (
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver/internal/cellset"
)

const maxDigits = 9

// A Board is a Sudoku's candidates and geometry. Digits count from 0.
type Board struct {
	Marks []uint32      // each cell's candidates
	Units []cellset.Set // the cells of each box, row and column
	Peers []cellset.Set // the cells that each cell sees
}

// A Node says that a digit stands in one of some cells. With several cells it is a group.
type Node struct {
	Digit int
	Cells cellset.Set
}

// Kinds is a set of the grounds for a strong link.
type Kinds uint8

// The grounds for a strong link.
const (
	TwoDigits    Kinds = 1 << iota // a cell has two candidates
	TwoPlaces                      // a unit has two places for a digit
	TwoGroups                      // a unit's places for a digit fall into two groups
	AlmostLocked                   // an almost locked set cannot lack two of its digits
)

type strongLink struct {
	to   int
	kind Kinds
	set  cellset.Set // the cells of an almost locked set, or the one cell with two digits
}

// A Graph holds the links of a board. It is for one goroutine at a time.
type Graph struct {
	board   Board
	places  [maxDigits]cellset.Set
	nodes   []Node
	index   map[Node]int
	singles int // the first nodes are the candidates themselves

	strong    [][]strongLink
	sameDigit [][]int // weak links between cells that see each other
	sameCell  [][]int // weak links between the candidates of one cell

	visits []visit
	queue  []int
	round  int // of the search, so that visits need no clearing
}

// New finds a board's weak links, and its strong links of some kinds.
func New(board Board, kinds Kinds) *Graph {
	g := &Graph{board: board, index: make(map[Node]int)}
	for cell, marks := range board.Marks {
		for digit := range grid.Bits(marks) {
			g.places[digit] = g.places[digit].Or(cellset.Of(cell))
			g.add(Node{Digit: digit, Cells: cellset.Of(cell)})
		}
	}
	g.singles = len(g.nodes)

	for cell, marks := range board.Marks {
		if bits.OnesCount32(marks) == 2 {
			g.linkSet(cellset.Of(cell), marks, TwoDigits)
		}
	}
	for _, unit := range board.Units {
		for digit := range g.places {
			g.linkPlaces(unit, digit, kinds)
		}
		if kinds&AlmostLocked != 0 {
			g.linkAlmostLockedSets(unit)
		}
	}
	g.linkWeakly()
	g.visits = make([]visit, 2*len(g.nodes))
	return g
}

// add returns a node's number, and gives it one if it is new.
func (g *Graph) add(n Node) int {
	id, ok := g.index[n]
	if !ok {
		id = len(g.nodes)
		g.index[n] = id
		g.nodes = append(g.nodes, n)
		g.strong = append(g.strong, nil)
	}
	return id
}

func (g *Graph) linkStrongly(a, b Node, kind Kinds, set cellset.Set) {
	from := g.add(a)
	to := g.add(b)
	g.strong[from] = append(g.strong[from], strongLink{to: to, kind: kind, set: set})
	g.strong[to] = append(g.strong[to], strongLink{to: from, kind: kind, set: set})
}

// linkPlaces links a digit's places in a unit, if there are two, or if they split into two groups.
func (g *Graph) linkPlaces(unit cellset.Set, digit int, kinds Kinds) {
	places := g.places[digit].And(unit)
	link := func(part cellset.Set, kind Kinds) {
		rest := places.Minus(part)
		g.linkStrongly(Node{Digit: digit, Cells: part}, Node{Digit: digit, Cells: rest}, kind, cellset.Set{})
	}
	if places.Len() == 2 {
		link(cellset.Of(places.First()), TwoPlaces)
	}
	if places.Len() <= 2 || kinds&TwoGroups == 0 {
		return
	}
	for _, crossing := range g.board.Units {
		part := places.And(crossing)
		if part.Len() > 1 && part != places && g.isGroup(places.Minus(part), unit) {
			link(part, TwoGroups)
		}
	}
}

// isGroup reports whether some cells of a unit all lie in one other unit too.
func (g *Graph) isGroup(cells, unit cellset.Set) bool {
	for _, other := range g.board.Units {
		if other != unit && other.Covers(cells) {
			return true
		}
	}
	return false
}

func (g *Graph) linkWeakly() {
	var byDigit [maxDigits][]int
	for id, n := range g.nodes {
		byDigit[n.Digit] = append(byDigit[n.Digit], id)
	}
	g.sameDigit = make([][]int, len(g.nodes))
	g.sameCell = make([][]int, len(g.nodes))
	for id, n := range g.nodes {
		seen := g.places[n.Digit]
		for cell := range n.Cells.All() {
			seen = seen.And(g.board.Peers[cell])
		}
		for _, other := range byDigit[n.Digit] {
			if seen.Covers(g.nodes[other].Cells) {
				g.sameDigit[id] = append(g.sameDigit[id], other)
			}
		}
	}
	for id := range g.singles {
		// A cell's candidates are numbered one after another.
		for other := id + 1; other < g.singles && g.nodes[other].Cells == g.nodes[id].Cells; other++ {
			g.sameCell[id] = append(g.sameCell[id], other)
			g.sameCell[other] = append(g.sameCell[other], id)
		}
	}
}

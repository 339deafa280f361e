package patches

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// moves has a node for each rectangle that suits a clue and holds no other. A move lays one.
type moves struct {
	*solver.Planes
	size       int // the board's cells
	clues      []clue
	rectangles []candidate
}

// The families of factors. In the last two, for each cell that its clue can reach,
// a rectangle gets messages from those of other clues that cover the cell.
const (
	sameClue = iota
	sameCell
	contested // the cells that it covers
	forgone   // those that it leaves
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	clues := p.clues()
	m := &moves{Planes: solver.NewPlanes(factorFamilies), size: p.rows * p.cols, clues: clues}
	m.rectangles = p.candidates(clues)
	m.Questions = make([][]int, len(clues))
	reaches := make([]cellset.Set, len(clues))
	covering := make([][]int, m.size)
	for node, r := range m.rectangles {
		m.Questions[r.clue] = append(m.Questions[r.clue], node)
		reaches[r.clue] = reaches[r.clue].Or(r.cells)
		for cell := range r.cells.All() {
			covering[cell] = append(covering[cell], node)
		}
	}

	const areaScale = 4 // the trained weights depend on it
	for _, r := range m.rectangles {
		covers := float32(r.area()) / areaScale
		leaves := float32(reaches[r.clue].Len()-r.area()) / areaScale
		m.Node(r.box().Cells(), covers, leaves, solver.Flag(clues[r.clue].area != 0))
	}

	m.ExactlyOne(sameClue, m.Questions...)
	m.ExactlyOne(sameCell, covering...)
	for clue, own := range m.Questions {
		for cell := range reaches[clue].All() {
			ours, others := divide(covering[cell], func(node int) bool { return int(m.rectangles[node].clue) == clue })
			_, leaving := divide(own, func(node int) bool { return m.rectangles[node].cells.Has(cell) })
			m.Tell(contested, others, ours)
			m.Support(forgone, others, leaving)
		}
	}
	return m
}

func divide(nodes []int, test func(int) bool) (passing, failing []int) {
	for _, node := range nodes {
		if test(node) {
			passing = append(passing, node)
		} else {
			failing = append(failing, node)
		}
	}
	return passing, failing
}

// Allows blocks a rectangle that overlaps another, and a last one that leaves a cell bare.
func (m *moves) Allows(made []int, move int) bool {
	var covered cellset.Set
	for _, laid := range made {
		covered = covered.Or(m.rectangles[laid].cells)
	}
	next := m.rectangles[move].cells
	if next.Meets(covered) {
		return false
	}
	isLast := len(made)+1 >= len(m.Questions)
	return !isLast || covered.Or(next).Len() == m.size
}

func (m *moves) Fill(made []int) (fill solver.Fill) {
	for _, move := range slices.Sorted(slices.Values(made)) { // an answer follows the order of the clues
		fill.Boxes = append(fill.Boxes, m.rectangles[move].box())
	}
	return fill
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	for node, r := range m.rectangles {
		if slices.Contains(answer.Boxes, r.box()) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

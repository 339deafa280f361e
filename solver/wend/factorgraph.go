package wend

import (
	"context"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// moves spells one word after another: a move starts a word on a cell, steps
// to a neighbour, or ends the word. After the nodes of those moves come
// auxiliary ones: the dictionary's words that can be traced on the board.
type moves struct {
	*solver.Planes
	puzzle  Puzzle
	strokes []stroke
	nodeOf  map[stroke]int
	leaving [maxCells][]int
	words   []trace
}

// A stroke leads from one cell to another. A word comes from off the board and returns there.
type stroke struct{ from, to int }

const (
	offBoard = -1
	// maxWordNodes bounds the work on a board of a few letters repeated; the commonest words are kept.
	maxWordNodes = 2000
)

// The families of factors.
const (
	sameCell    = iota // the words through a cell, or the moves that leave it
	sameLength         // of words
	moveToWords        // from a move to each word that makes it
	wordsToMove
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p, nodeOf: make(map[stroke]int)}
	l := p.layout()
	for cell := range grid.Bits(l.open) {
		m.addStroke(stroke{from: offBoard, to: cell})
		m.leaving[cell] = []int{m.addStroke(stroke{from: cell, to: offBoard})}
		for next := range grid.Bits(l.around(1 << cell)) {
			m.leaving[cell] = append(m.leaving[cell], m.addStroke(stroke{from: cell, to: next}))
		}
		m.Questions = append(m.Questions, m.leaving[cell])
	}
	m.ExactlyOne(sameCell, m.Questions...)
	m.addWords()
	return m
}

func (m *moves) addStroke(s stroke) int {
	var cells []solver.Cell
	for _, cell := range []int{s.to, s.from} {
		if cell != offBoard {
			cells = append(cells, m.puzzle.cell(cell))
		}
	}
	m.nodeOf[s] = len(m.strokes)
	m.strokes = append(m.strokes, s)
	return m.Node(cells, 1, solver.Flag(s.from == offBoard), solver.Flag(s.to == offBoard))
}

func (m *moves) addWords() {
	p := &m.puzzle
	counter := poll.New(context.Background()) // tracing is bounded by maxTraces
	traces := p.traces(&counter, full)
	m.words = p.usable(traces, full)
	incomplete := len(traces) >= maxTraces || len(m.words) > maxWordNodes
	m.words = m.words[:min(len(m.words), maxWordNodes)]
	var wanted [maxCells + 1]float32
	for _, length := range p.Lengths() {
		wanted[length]++
	}

	through := make([][]int, maxCells)
	ofLength := make([][]int, maxCells+1)
	using := make([][]int, len(m.strokes))
	for i := range m.words {
		w := &m.words[i]
		length := len(w.word)
		size := float32(length) / 4 // the trained weights depend on this scale
		isWanted := min(wanted[length], 1)
		repeats := max(wanted[length]-1, 0)
		node := m.Node(p.pathOf(w), -1, 0, 0, size, isWanted, repeats)
		ofLength[length] = append(ofLength[length], node)
		for cell := range grid.Bits(w.cells) {
			through[cell] = append(through[cell], node)
		}
		for _, move := range m.spell(m.Cells[node]) {
			using[move] = append(using[move], node)
		}
	}
	m.ExactlyOne(sameCell, through...)
	for length, words := range ofLength {
		if wanted[length] == 1 {
			m.ExactlyOne(sameLength, words)
		} else {
			m.Join(sameLength, words)
		}
	}
	for move, words := range using {
		m.Support(moveToWords, []int{move}, words)
		m.Support(wordsToMove, words, []int{move})
	}
	if incomplete { // nothing follows from the absence of a word
		m.Constraints.Needed = nil
		m.Constraints.Supports = nil
	}
}

// spell returns the moves that lay a word along a path.
func (m *moves) spell(path []solver.Cell) (nodes []int) {
	from := offBoard
	for _, cell := range path {
		to := m.puzzle.index(cell)
		nodes = append(nodes, m.nodeOf[stroke{from: from, to: to}])
		from = to
	}
	return append(nodes, m.nodeOf[stroke{from: from, to: offBoard}])
}

func (m *moves) used(made []int) (cells uint64) {
	for _, move := range made {
		if to := m.strokes[move].to; to != offBoard {
			cells |= 1 << to
		}
	}
	return cells
}

// Ask returns the ways on from the last letter or, between words, the cells to start on.
func (m *moves) Ask(made []int) (starts []int) {
	if len(made) > 0 {
		last := m.strokes[made[len(made)-1]]
		if last.to != offBoard {
			return m.leaving[last.to]
		}
	}
	for cell := range grid.Bits(m.puzzle.layout().open &^ m.used(made)) {
		starts = append(starts, m.nodeOf[stroke{from: offBoard, to: cell}])
	}
	return starts
}

// Allows blocks a step onto a used cell, one after which the letters start no word or are more
// than any word left has, and the end of what is no word or has no length that is left.
func (m *moves) Allows(made []int, move int) bool {
	p := &m.puzzle
	s := m.strokes[move]
	finished := m.Fill(made).Paths
	var current []solver.Cell
	if s.from != offBoard {
		current = finished[len(finished)-1]
		finished = finished[:len(finished)-1]
	}
	anyLength := p.LacksGivens()
	left := p.lengthsLeft(finished)

	if s.to == offBoard {
		fits := len(current) >= minLength && (anyLength || slices.Contains(left, len(current)))
		return fits && p.IsWord(p.Word(current))
	}
	roomy := anyLength || slices.ContainsFunc(left, func(length int) bool { return length > len(current) })
	free := m.used(made)&(1<<s.to) == 0
	longer := append(current, p.cell(s.to))
	return roomy && free && p.StartsWord(p.Word(longer))
}

// lengthsLeft lists the puzzle's lengths that some words have not used.
func (p *Puzzle) lengthsLeft(words [][]solver.Cell) []int {
	left := p.Lengths()
	for _, path := range words {
		if i := slices.Index(left, len(path)); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

func (m *moves) Fill(made []int) (fill solver.Fill) {
	for _, move := range made {
		s := m.strokes[move]
		if s.from == offBoard {
			fill.Paths = append(fill.Paths, nil)
		}
		if s.to != offBoard {
			last := len(fill.Paths) - 1
			fill.Paths[last] = append(fill.Paths[last], m.puzzle.cell(s.to))
		}
	}
	return fill
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	for _, path := range answer.Paths {
		nodes = append(nodes, m.spell(path)...)
		spelt := m.puzzle.traceOf(path)
		if i := slices.IndexFunc(m.words, func(w trace) bool { return w.path == spelt.path }); i >= 0 {
			nodes = append(nodes, len(m.strokes)+i)
		}
	}
	return nodes
}

package wend

import (
	"context"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/poll"
)

// moves spells one word after another: a move starts a word on a cell, steps
// to a neighbour, or ends the word. After the nodes of those moves come, to
// think with, the dictionary's words that can be traced on the board.
type moves struct {
	*solver.Planes
	puzzle  Puzzle
	strokes []stroke
	nodeOf  map[stroke]int
	leaving [maxCells][]int
	words   []trace
}

// A stroke leads from one cell to another. A word comes from outside and returns there.
type stroke struct{ from, to int }

const (
	outside = -1
	// maxWordNodes bounds the work on a board of a few letters repeated; the commonest words are kept.
	maxWordNodes = 2000
)

// The families of groups.
const (
	sameCell    = iota // the words through a cell, or the moves that leave it
	sameLength         // of words
	moveToWords        // a word hears each of its moves
	wordsToMove
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p, nodeOf: make(map[stroke]int)}
	l := p.layout()
	for cell := range grid.Bits(l.open) {
		m.addStroke(stroke{outside, cell})
		m.leaving[cell] = []int{m.addStroke(stroke{cell, outside})}
		for next := range grid.Bits(l.around(1 << cell)) {
			m.leaving[cell] = append(m.leaving[cell], m.addStroke(stroke{cell, next}))
		}
		m.Questions = append(m.Questions, m.leaving[cell])
	}
	m.Join(sameCell, m.Questions...)
	m.addWords()
	return m
}

func (m *moves) addStroke(s stroke) int {
	var cells []solver.Cell
	for _, cell := range []int{s.to, s.from} {
		if cell != outside {
			cells = append(cells, m.puzzle.cell(cell))
		}
	}
	m.strokes, m.nodeOf[s] = append(m.strokes, s), len(m.strokes)
	return m.Node(cells, 1, solver.Flag(s.from == outside), solver.Flag(s.to == outside))
}

func (m *moves) addWords() {
	p, counter := &m.puzzle, poll.New(context.Background()) // tracing is bounded by maxTraces
	m.words = p.usable(p.traces(&counter, full), full)
	m.words = m.words[:min(len(m.words), maxWordNodes)]
	var wanted [maxCells + 1]float32
	for _, length := range p.Lengths() {
		wanted[length]++
	}
	through, ofLength, using := make([][]int, maxCells), make([][]int, maxCells+1), make([][]int, len(m.strokes))
	for i := range m.words {
		w := &m.words[i]
		node := m.Node(p.pathOf(w), -1, 0, 0, float32(len(w.word))/4, min(wanted[len(w.word)], 1), max(wanted[len(w.word)]-1, 0))
		ofLength[len(w.word)] = append(ofLength[len(w.word)], node)
		for cell := range grid.Bits(w.cells) {
			through[cell] = append(through[cell], node)
		}
		for _, move := range m.spell(m.Cells[node]) {
			using[move] = append(using[move], node)
		}
	}
	m.Join(sameCell, through...)
	m.Join(sameLength, ofLength...)
	for move, words := range using {
		m.Tell(moveToWords, []int{move}, words)
		m.Tell(wordsToMove, words, []int{move})
	}
}

// spell returns the moves that lay a word along a path.
func (m *moves) spell(path []solver.Cell) (nodes []int) {
	from := outside
	for _, cell := range path {
		to := m.puzzle.index(cell)
		nodes, from = append(nodes, m.nodeOf[stroke{from, to}]), to
	}
	return append(nodes, m.nodeOf[stroke{from, outside}])
}

func (m *moves) used(made []int) (cells uint64) {
	for _, move := range made {
		if to := m.strokes[move].to; to != outside {
			cells |= 1 << to
		}
	}
	return cells
}

// Ask returns the ways on from the last letter or, between words, the cells to start on.
func (m *moves) Ask(made []int) (starts []int) {
	if len(made) > 0 && m.strokes[made[len(made)-1]].to != outside {
		return m.leaving[m.strokes[made[len(made)-1]].to]
	}
	for cell := range grid.Bits(m.puzzle.layout().open &^ m.used(made)) {
		starts = append(starts, m.nodeOf[stroke{outside, cell}])
	}
	return starts
}

// Allows blocks a step onto a used cell, one after which the letters start no word or are more
// than any word left has, and the end of what is no word or has no length that is left.
func (m *moves) Allows(made []int, move int) bool {
	p, s, paths := &m.puzzle, m.strokes[move], m.Fill(made).Paths
	var current []solver.Cell
	if s.from != outside {
		current, paths = paths[len(paths)-1], paths[:len(paths)-1]
	}
	left := p.Lengths()
	unknown := left == nil
	for _, path := range paths {
		if i := slices.Index(left, len(path)); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	if s.to == outside {
		return len(current) >= minLength && p.IsWord(p.Word(current)) && (unknown || slices.Contains(left, len(current)))
	}
	roomy := unknown || slices.ContainsFunc(left, func(length int) bool { return length > len(current) })
	return roomy && m.used(made)&(1<<s.to) == 0 && p.StartsWord(p.Word(append(current, p.cell(s.to))))
}

func (m *moves) Fill(made []int) (fill solver.Fill) {
	for _, move := range made {
		s := m.strokes[move]
		if s.from == outside {
			fill.Paths = append(fill.Paths, nil)
		}
		if last := len(fill.Paths) - 1; s.to != outside {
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

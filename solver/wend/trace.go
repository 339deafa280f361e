package wend

import (
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// maxTraces bounds the memory for a board of a few letters repeated. A daily board has hundreds.
const maxTraces = 1 << 16

// A trace is a word along a path of the board.
type trace struct {
	cells uint64
	word  string
	path  string // a byte for each cell
	entry lexicon.Entry
}

func (p *Puzzle) pathOf(t *trace) []solver.Cell {
	path := make([]solver.Cell, len(t.path))
	for i := range path {
		path[i] = p.cell(int(t.path[i]))
	}
	return path
}

// traceOf is the inverse of pathOf, but for the entry.
func (p *Puzzle) traceOf(path []solver.Cell) trace {
	t := trace{word: p.Word(path)}
	steps := make([]byte, len(path))
	for i, cell := range path {
		t.cells |= 1 << p.index(cell)
		steps[i] = byte(p.index(cell))
	}
	t.path = string(steps)
	return t
}

// A layout is the open cells of a board, with what it takes to move a set of them by one step.
type layout struct {
	open, notFirst, notLast uint64 // the last two by column
	cols                    int
}

func (p *Puzzle) layout() layout {
	l := layout{cols: p.cols}
	for i, value := range p.cells[:p.rows*p.cols] {
		if value != Blocked {
			l.open |= 1 << i
		}
		if i%p.cols > 0 {
			l.notFirst |= 1 << i
			l.notLast |= 1 << (i - 1)
		}
	}
	return l
}

// around returns the open cells one step from a set.
func (l *layout) around(cells uint64) uint64 {
	return (cells&l.notLast<<1 | cells&l.notFirst>>1 | cells<<l.cols | cells>>l.cols) & l.open
}

// pocket returns the part of a set that hangs together with its first cell.
func (l *layout) pocket(cells uint64) uint64 {
	pocket := cells & -cells
	for {
		grown := pocket | l.around(pocket)&cells
		if grown == pocket {
			return pocket
		}
		pocket = grown
	}
}

type tracer struct {
	*Puzzle
	layout
	counter    *poll.Counter
	limit      lexicon.Rank
	word, path [maxCells]byte
	found      []trace
}

// traces lists the words up to a rank that can be traced on the board. A word that
// can run through the same cells in several ways, as a palindrome does, is listed for each.
func (p *Puzzle) traces(counter *poll.Counter, limit lexicon.Rank) []trace {
	t := tracer{Puzzle: p, layout: p.layout(), counter: counter, limit: limit}
	for cell := range grid.Bits(t.open) {
		t.extend(english.Root(), 0, cell)
	}
	return t.found
}

func (t *tracer) extend(node lexicon.Node, used uint64, cell int) {
	length := bits.OnesCount64(used) + 1
	letter := symbols[t.cells[cell]]
	t.word[length-1] = letter
	t.path[length-1] = byte(cell)
	node = english.Next(node, letter)
	used |= 1 << cell

	letters := t.word[:length]
	added := len(t.added) > 0 && startsAny(t.added, string(letters))
	if !node.Leads(t.limit) && !added || len(t.found) == maxTraces {
		return
	}
	// The dictionary soon ends a path. An added word may not, so those steps count as moves.
	if added && !t.counter.Move() {
		return
	}

	entry := english.Entry(node)
	if added && slices.Contains(t.added, string(letters)) {
		entry = lexicon.Entry(lexicon.Level10)
	}
	if entry.Within(t.limit) && !slices.Contains(t.ruledOut, string(letters)) {
		both := string(letters) + string(t.path[:length]) // one allocation for the two
		t.found = append(t.found, trace{cells: used, word: both[:length], path: both[length:], entry: entry})
	}
	for next := range grid.Bits(t.around(1<<cell) &^ used) {
		t.extend(node, used, next)
	}
}

// usable keeps the traces up to a rank that have one of the puzzle's lengths, commonest first,
// and one only of those that spell the same word on the same cells.
func (p *Puzzle) usable(traces []trace, limit lexicon.Rank) []trace {
	type place struct {
		cells uint64
		word  string
	}
	lengths := p.Lengths()
	seen := make(map[place]bool)
	var kept []trace
	for _, t := range traces {
		if !t.entry.Within(limit) || lengths != nil && !slices.Contains(lengths, len(t.word)) {
			continue
		}
		key := place{cells: t.cells, word: t.word}
		if !seen[key] {
			seen[key] = true
			kept = append(kept, t)
		}
	}
	slices.SortStableFunc(kept, func(a, b trace) int { return cost(a.entry) - cost(b.entry) })
	return kept
}

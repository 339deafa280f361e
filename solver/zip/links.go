package zip

import (
	"math/bits"

	"puzzle-arena/solver/internal/cellset"
)

// A heading is up, right, down or left, in the order of Cell.Neighbours.
type heading = int

const (
	up heading = iota
	right
	down
	left
)

func opposite(h heading) heading { return h ^ 2 }

// exits is a set of headings.
type exits uint8

func (e exits) has(h heading) bool { return e>>h&1 != 0 }
func (e exits) count() int         { return bits.OnesCount8(uint8(e)) }
func (e exits) first() heading     { return bits.TrailingZeros8(uint8(e)) }

// all yields the headings.
func (e exits) all(yield func(heading) bool) {
	for ; e != 0; e &= e - 1 {
		if !yield(e.first()) {
			return
		}
	}
}

// A board is what stays the same while a puzzle that passed Check is solved.
type board struct {
	*Puzzle
	size, last int // the number of cells, and the highest number
	offset     [4]int
	place      [maxCells + 1]uint8 // the cell of each number
	degree     [maxCells]uint8     // the steps that meet in a cell: one at the path's ends, else two
	everywhere cellset.Set
	dark       cellset.Set // the cells of one colour, were the board chequered
}

// offsets gives what a step in each heading adds to a cell's number.
func (p *Puzzle) offsets() [4]int { return [4]int{up: -p.cols, right: 1, down: p.cols, left: -1} }

func (b *board) next(cell int, h heading) int { return cell + b.offset[h&3] }

// links records which steps between neighbours the path takes, and which it still may.
// The taken steps form strands; a cell without any is a strand of its own.
type links struct {
	*board
	open, taken [maxCells]exits
	// These three hold at the ends of a strand only.
	farEnd  [maxCells]uint8
	nearest [maxCells]uint8 // the first number along the strand from this end, or 0
	length  [maxCells]uint8
	// The cells whose step to the right, or down, is open or taken.
	rightward, downward cellset.Set
}

func newLinks(p *Puzzle) links {
	size := p.rows * p.cols
	l := links{board: &board{Puzzle: p, size: size, offset: p.offsets(), everywhere: cellset.Below(size)}}
	for cell := range size {
		at := p.cell(cell)
		number := p.numbers[cell]
		l.place[number] = uint8(cell)
		l.last = max(l.last, int(number))
		l.degree[cell] = 2
		if (at.Row+at.Col)%2 == 0 {
			l.dark = l.dark.Or(cellset.Of(cell))
		}

		l.farEnd[cell] = uint8(cell)
		l.nearest[cell] = number
		l.length[cell] = 1

		l.open[cell] = p.exits(at)
		if l.open[cell].has(right) {
			l.rightward = l.rightward.Or(cellset.Of(cell))
		}
		if l.open[cell].has(down) {
			l.downward = l.downward.Or(cellset.Of(cell))
		}
	}
	l.degree[l.place[1]] = 1
	l.degree[l.place[l.last]] = 1
	return l
}

// wanted returns how many more steps a cell needs.
func (l *links) wanted(cell int) int { return int(l.degree[cell]) - l.taken[cell].count() }

func (l *links) complete() bool { return int(l.length[l.place[1]]) == l.size }

// A flaw is a reason why two strands cannot be joined end to end.
type flaw int

const (
	sound flaw = iota
	closesLoop
	skipsNumber
	endsEarly
)

func (l *links) flaw(a, b int) flaw {
	from, to := l.nearest[a], l.nearest[b]
	switch {
	case int(l.farEnd[a]) == b:
		return closesLoop
	case from == 0 || to == 0:
		return sound
	case from+1 != to && to+1 != from:
		return skipsNumber
	case l.degree[l.farEnd[a]] == 1 && l.degree[l.farEnd[b]] == 1 && int(l.length[a])+int(l.length[b]) < l.size:
		return endsEarly
	}
	return sound
}

// join takes an open step between the ends of two strands, and returns the ends of the new one.
func (l *links) join(a int, h heading) (int, int) {
	b := l.next(a, h)
	l.open[a] &^= 1 << h
	l.open[b] &^= 1 << opposite(h)
	l.taken[a] |= 1 << h
	l.taken[b] |= 1 << opposite(h)

	x, y := l.farEnd[a], l.farEnd[b]
	if l.nearest[x] == 0 {
		l.nearest[x] = l.nearest[b]
	} else if l.nearest[y] == 0 {
		l.nearest[y] = l.nearest[a]
	}
	length := l.length[a] + l.length[b]
	l.length[x], l.length[y] = length, length
	l.farEnd[x], l.farEnd[y] = y, x
	return int(x), int(y)
}

// part drops an open step.
func (l *links) part(a int, h heading) {
	b := l.next(a, h)
	l.open[a] &^= 1 << h
	l.open[b] &^= 1 << opposite(h)
	if h == left || h == right {
		l.rightward = l.rightward.Minus(cellset.Of(min(a, b)))
	} else {
		l.downward = l.downward.Minus(cellset.Of(min(a, b)))
	}
}

// around returns the cells that one open or taken step reaches from a set.
func (l *links) around(s cellset.Set) cellset.Set {
	across := s.And(l.rightward).Plus(1).Or(s.Less(1).And(l.rightward))
	upAndDown := s.And(l.downward).Plus(l.cols).Or(s.Less(l.cols).And(l.downward))
	return across.Or(upAndDown)
}

// flood spreads a set as far as it can go within another.
func (l *links) flood(s, within cellset.Set) cellset.Set {
	for {
		grown := s.Or(l.around(s).And(within))
		if grown == s {
			return s
		}
		s = grown
	}
}

// strand yields the cells along the taken steps from one end of a strand.
func (l *links) strand(end int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		cell := end
		onward := l.taken[end]
		for yield(cell) && onward != 0 {
			h := onward.first()
			cell = l.next(cell, h)
			onward = l.taken[cell] &^ (1 << opposite(h))
		}
	}
}

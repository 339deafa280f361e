package sumbreak

import (
	"iter"
	"math/bits"

	"puzzle-arena/solver"
)

// stride leaves a spare column between the rows of a cellSet, so that a shift never wraps round.
const stride = maxSide + 1

// A cellSet has a bit for each cell. A cell's index is that of its bit.
type cellSet uint32

func indexOf(c solver.Cell) int    { return c.Row*stride + c.Col }
func cellAt(index int) solver.Cell { return solver.Cell{Row: index / stride, Col: index % stride} }
func only(index int) cellSet       { return 1 << index }

func (s cellSet) size() int  { return bits.OnesCount32(uint32(s)) }
func (s cellSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// around returns what lies beside any of the cells, on the board or not.
func (s cellSet) around() cellSet { return s<<1 | s>>1 | s<<stride | s>>stride }

func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := s; left != 0 && yield(left.first()); {
			left &= left - 1
		}
	}
}

func (s cellSet) cells() []solver.Cell {
	var cells []solver.Cell
	for index := range s.all() {
		cells = append(cells, cellAt(index))
	}
	return cells
}

// firstGroup returns the cells that are connected to the first.
func (s cellSet) firstGroup() cellSet {
	group := s & -s
	for {
		wider := group | group.around()&s
		if wider == group {
			return group
		}
		group = wider
	}
}

// A move takes the tile at one index onto that at another.
type move struct{ from, to int }

func (m move) path() []solver.Cell { return []solver.Cell{cellAt(m.from), cellAt(m.to)} }

// A position is a board in play. It is a value.
type position struct {
	n                    [maxSide * stride]int64 // of each tile, and 0 where there is none
	numbers, times, plus cellSet
}

func (p Puzzle) start() position {
	var pos position
	for _, c := range p.cells() {
		pos.put(indexOf(c), p.Tile(c))
	}
	return pos
}

func (p *position) put(index int, tile Tile) {
	cell := only(index)
	p.n[index] = tile.N
	p.numbers &^= cell
	p.times &^= cell
	p.plus &^= cell
	switch tile.Sign {
	case Number:
		p.numbers |= cell
	case Times:
		p.times |= cell
	case Plus:
		p.plus |= cell
	case Empty:
	}
}

func (p *position) tile(index int) Tile {
	tile := Tile{N: p.n[index]}
	switch cell := only(index); {
	case p.numbers&cell != 0:
		tile.Sign = Number
	case p.times&cell != 0:
		tile.Sign = Times
	case p.plus&cell != 0:
		tile.Sign = Plus
	}
	return tile
}

func (p *position) specials() cellSet { return p.times | p.plus }
func (p *position) occupied() cellSet { return p.numbers | p.specials() }
func (p *position) isWon() bool       { return p.numbers.size() == 1 && p.specials() == 0 }

// after returns the position that a legal move leads to.
func (p *position) after(m move) position {
	joined, _ := join(p.tile(m.from), p.tile(m.to))
	next := *p
	next.put(m.from, Tile{})
	next.put(m.to, joined)
	return next
}

// partners returns the tiles that a number can join now.
func (p *position) partners(index int) cellSet {
	beside := only(index).around()
	partners := beside & p.specials()
	for other := range (beside & p.numbers).all() {
		if p.n[other] == p.n[index] {
			partners |= only(other)
		}
	}
	return partners
}

// movesOf yields the ways to join a number: with each partner, on either cell.
func (p *position) movesOf(index int) iter.Seq[move] {
	return func(yield func(move) bool) {
		for partner := range p.partners(index).all() {
			if !yield(move{from: index, to: partner}) || !yield(move{from: partner, to: index}) {
				return
			}
		}
	}
}

// ripe returns the numbers that can get no new partner, since tiles only grow: no neighbour is smaller, and no
// smaller number can land on a special neighbour. Any win joins a ripe number with a partner that it has now,
// and may as well do that first. So a search need try the moves of one ripe number alone. The smallest always is.
func (p *position) ripe() cellSet {
	smallest := p.smallest()
	var ripe cellSet
	for index := range p.numbers.all() {
		if p.n[index] == smallest || p.nothingGrowsBeside(index) {
			ripe |= only(index)
		}
	}
	return ripe
}

func (p *position) nothingGrowsBeside(index int) bool {
	beside := only(index).around()
	for other := range (beside & p.numbers).all() {
		if p.n[other] < p.n[index] {
			return false
		}
	}
	return beside&p.specials() == 0
}

func (p *position) smallest() int64 {
	smallest := int64(0)
	for index := range p.numbers.all() {
		if smallest == 0 || p.n[index] < smallest {
			smallest = p.n[index]
		}
	}
	return smallest
}

func (p *position) sum() int64 {
	var sum int64
	for index := range p.numbers.all() {
		sum += p.n[index]
	}
	return sum
}

// A flaw shows without a search that a position is lost.
type flaw int

const (
	noFlaw   flaw = iota
	split         // the tiles lie in several groups
	stranded      // a ripe number has no partner
	noNumber      // all the tiles are special
	wrongSum      // no special tile is left, and doubling the smallest number never gives the sum
)

// flaw returns the plainest flaw, if there is one, and the cells that show it.
func (p *position) flaw() (flaw, cellSet) {
	tiles := p.occupied()
	group := tiles.firstGroup()
	rest := tiles &^ group
	switch {
	case p.isWon():
		return noFlaw, 0
	case p.numbers == 0:
		return noNumber, tiles
	case rest != 0 && rest.size() < group.size():
		return split, rest
	case rest != 0:
		return split, group
	}
	for index := range p.ripe().all() {
		if p.partners(index) == 0 {
			return stranded, only(index)
		}
	}
	if p.specials() == 0 && oddPart(p.sum()) != oddPart(p.smallest()) {
		return wrongSum, tiles
	}
	return noFlaw, 0
}

func oddPart(n int64) int64 { return n >> bits.TrailingZeros64(uint64(n)) }

func (p *position) isFlawed() bool {
	found, _ := p.flaw()
	return found != noFlaw
}

// narrowest returns the ripe number that has the fewest moves to a position without a flaw, and those moves.
func (p *position) narrowest() (index int, moves []move) {
	index = -1
	for ripe := range p.ripe().all() {
		var open []move
		for m := range p.movesOf(ripe) {
			next := p.after(m)
			if !next.isFlawed() {
				open = append(open, m)
			}
		}
		if index < 0 || len(open) < len(moves) {
			index, moves = ripe, open
		}
		if len(moves) <= 1 {
			break
		}
	}
	return index, moves
}

// hash stands for the position in a search's memory. Among a million, two share one about once in 30 million searches.
func (p *position) hash() uint64 {
	const multiplier = 0x9E3779B97F4A7C15 // odd, with well mixed bits
	hash := uint64(p.numbers)<<32 | uint64(p.specials())
	for index := range p.numbers.all() { // a special tile never changes
		high, low := bits.Mul64(hash, multiplier)
		hash = (high ^ low) + uint64(p.n[index])
	}
	return hash
}

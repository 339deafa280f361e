package alphabeta

import "math/bits"

// A Bound says how a stored score relates to the true one.
type Bound uint8

// The bounds. Exact is both of the others; zero marks an empty entry.
const (
	Lower Bound = 1 << iota
	Upper
	Exact = Lower | Upper
)

// BoundOf returns what a score says that was found in a window.
func BoundOf(score, alpha, beta int) Bound {
	switch {
	case score >= beta:
		return Lower
	case score <= alpha:
		return Upper
	}
	return Exact
}

// An Entry is what is remembered of a position.
type Entry struct {
	Move                 Move
	Score, Static, Depth int
	Bound                Bound
	Principal            bool // the position has been on a best line
}

// Settles reports whether the entry's score answers a search in this window.
func (e Entry) Settles(alpha, beta int) bool {
	return e.Bound == Exact || e.Bound == Lower && e.Score >= beta || e.Bound == Upper && e.Score <= alpha
}

// A slot is a packed Entry.
type slot struct {
	check         uint32
	move          Move
	score, static int16
	depth         int8
	flags         uint8 // from the lowest bit: the bound, whether it is principal, and the age
}

const (
	principalFlag = 1 << 2
	ageShift      = 3
)

// A Table remembers positions by their keys.
type Table struct {
	slots []slot
	age   uint8
}

// NewTable returns an empty table of about so many megabytes. Zero gives one that fits the cache, for very short searches.
func NewTable(megabytes int) Table {
	const slotBytes, fewest = 12, 1 << 12
	return Table{slots: make([]slot, max(megabytes<<20/slotBytes, fewest))}
}

// Forget empties the table, as is needed when the evaluation changes.
func (t *Table) Forget() { clear(t.slots) }

func (t *Table) slot(key uint64) *slot {
	index, _ := bits.Mul64(key, uint64(len(t.slots)))
	return &t.slots[index]
}

// Prefetch starts to bring a position's entry from memory, which takes as long as making a move.
func (t *Table) Prefetch(key uint64) { prefetch(t.slot(key)) }

// Probe returns what is known of a position that is ply deep, or the zero Entry.
func (t *Table) Probe(key uint64, ply int) Entry {
	s := t.slot(key)
	if s.check != uint32(key) {
		return Entry{}
	}
	return Entry{s.move, shiftWin(int(s.score), -ply), int(s.static), int(s.depth), Bound(s.flags) & Exact, s.flags&principalFlag != 0}
}

// Store remembers a position, unless a much deeper result of this search is in its place.
func (t *Table) Store(key uint64, ply int, e Entry) {
	s := t.slot(key)
	if s.flags>>ageShift<<ageShift == t.age<<ageShift && e.Bound != Exact && e.Depth+4 <= int(s.depth) {
		return
	}
	if e.Move == 0 && s.check == uint32(key) {
		e.Move = s.move
	}
	*s = slot{uint32(key), e.Move, int16(shiftWin(e.Score, ply)), int16(e.Static), int8(e.Depth), t.age<<ageShift | uint8(e.Bound)}
	if e.Principal {
		s.flags |= principalFlag
	}
}

// shiftWin counts a forced win from a point so many plies later, since the table serves every ply.
func shiftWin(score, plies int) int {
	switch {
	case score >= Decisive:
		return score + plies
	case score <= -Decisive:
		return score - plies
	}
	return score
}

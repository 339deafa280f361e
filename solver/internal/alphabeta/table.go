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
	Move       Move
	Score      int
	StaticEval int
	Depth      int
	Bound      Bound
	PV         bool // the position has been on a principal variation
}

// Cutoff reports whether the entry's score answers a search in this window.
func (e Entry) Cutoff(alpha, beta int) bool {
	return e.Bound == Exact || e.Bound == Lower && e.Score >= beta || e.Bound == Upper && e.Score <= alpha
}

// A slot is a packed Entry.
type slot struct {
	check      uint32 // the low half of the key; the high half chose the slot
	move       Move
	score      int16
	staticEval int16
	depth      int8
	flags      uint8 // from the lowest bit: the bound, the PV flag, and the age
}

const slotBytes = 12

const (
	pvFlag   = 1 << 2
	ageShift = 3
	ageMask  = 0xff &^ (1<<ageShift - 1)
)

// replaceMargin is the lead in depth that protects an entry. Below it, the newer result is the likelier to be needed.
const replaceMargin = 4

// A Table is a transposition table: it remembers positions by their keys.
type Table struct {
	slots []slot
	age   uint8
}

// NewTable returns an empty table of about so many megabytes.
// Zero gives one that fits the processor's cache, for very short searches.
func NewTable(megabytes int) Table {
	const fewestSlots = 1 << 12
	slots := make([]slot, max(megabytes<<20/slotBytes, fewestSlots))
	if megabytes > 0 {
		useHugePages(slots)
	}
	return Table{slots: slots}
}

// Clear empties the table, as is needed when the evaluation changes.
func (t *Table) Clear() { clear(t.slots) }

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
	return Entry{
		Move:       s.move,
		Score:      shiftMate(int(s.score), -ply),
		StaticEval: int(s.staticEval),
		Depth:      int(s.depth),
		Bound:      Bound(s.flags) & Exact,
		PV:         s.flags&pvFlag != 0,
	}
}

// Store remembers a position, unless a much deeper result of this search is in its place.
func (t *Table) Store(key uint64, ply int, e Entry) {
	s := t.slot(key)
	age := t.age << ageShift
	if s.flags&ageMask == age && e.Bound != Exact && e.Depth+replaceMargin <= int(s.depth) {
		return
	}
	if e.Move == 0 && s.check == uint32(key) {
		e.Move = s.move
	}
	*s = slot{
		check:      uint32(key),
		move:       e.Move,
		score:      int16(shiftMate(e.Score, ply)),
		staticEval: int16(e.StaticEval),
		depth:      int8(e.Depth),
		flags:      age | uint8(e.Bound),
	}
	if e.PV {
		s.flags |= pvFlag
	}
}

// shiftMate counts a forced win from a point so many plies later, since the table serves every ply.
func shiftMate(score, plies int) int {
	switch {
	case score >= Decisive:
		return score + plies
	case score <= -Decisive:
		return score - plies
	}
	return score
}

package zip

import "puzzle-arena/solver/internal/cellset"

// balanced reports whether the two colours of the chequered board need equally
// many steps, as they must, since every step joins a dark cell to a light one.
func (l *links) balanced() bool { return l.surplus(l.everywhere) == 0 }

// surplus returns how many more steps the dark cells of a set still need than its light ones.
func (l *links) surplus(cells cellset.Set) int {
	surplus := 0
	for cell := range cells.All() {
		if l.dark.Has(cell) {
			surplus += l.wanted(cell)
		} else {
			surplus -= l.wanted(cell)
		}
	}
	return surplus
}

// A matching is a choice of open steps that gives every cell as many as it needs,
// loops and order aside. It is bipartite, and is kept from one state to the next.
type matching struct {
	steps [maxCells]exits
	seen  cellset.Set
}

// repair fits the matching to a state, and reports false if the state has none.
func (m *matching) repair(l *links) bool {
	for cell := range l.size {
		m.steps[cell] &= l.open[cell]
		for m.steps[cell].count() > l.wanted(cell) {
			m.flip(l, cell, m.steps[cell].first())
		}
	}
	for cell := range l.dark.All() {
		for m.steps[cell].count() < l.wanted(cell) {
			m.seen = cellset.Set{}
			if !m.augment(l, cell) {
				return false
			}
		}
	}
	return true
}

func (m *matching) flip(l *links, cell int, h heading) {
	m.steps[cell] ^= 1 << h
	m.steps[l.next(cell, h)] ^= 1 << opposite(h)
}

// augment finds one more step for a dark cell.
func (m *matching) augment(l *links, dark int) bool {
	m.seen = m.seen.Or(cellset.Of(dark))
	unused := l.open[dark] &^ m.steps[dark]
	for h := range unused.all {
		if light := l.next(dark, h); m.steps[light].count() < l.wanted(light) {
			m.flip(l, dark, h)
			return true
		}
	}
	for h := range unused.all {
		light := l.next(dark, h)
		for back := range m.steps[light].all {
			rival := l.next(light, back)
			if !m.seen.Has(rival) && m.augment(l, rival) {
				m.flip(l, light, back)
				m.flip(l, dark, h)
				return true
			}
		}
	}
	return false
}

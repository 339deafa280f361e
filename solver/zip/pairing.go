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

// A pairing is a choice of open steps that gives every cell as many as it needs,
// loops and order aside. It is a bipartite matching, kept from one state to the next.
type pairing struct {
	steps [maxCells]exits
	seen  cellset.Set
}

// mend fits the pairing to a state, and reports false if the state has none.
func (p *pairing) mend(l *links) bool {
	for cell := range l.size {
		p.steps[cell] &= l.open[cell]
		for p.steps[cell].count() > l.wanted(cell) {
			p.flip(l, cell, p.steps[cell].first())
		}
	}
	for cell := range l.dark.All() {
		for p.steps[cell].count() < l.wanted(cell) {
			if p.seen = (cellset.Set{}); !p.augment(l, cell) {
				return false
			}
		}
	}
	return true
}

func (p *pairing) flip(l *links, cell int, h heading) {
	p.steps[cell] ^= 1 << h
	p.steps[l.next(cell, h)] ^= 1 << opposite(h)
}

// augment finds one more step for a dark cell.
func (p *pairing) augment(l *links, dark int) bool {
	p.seen = p.seen.Or(cellset.Of(dark))
	unused := l.open[dark] &^ p.steps[dark]
	for h := range unused.all {
		if light := l.next(dark, h); p.steps[light].count() < l.wanted(light) {
			p.flip(l, dark, h)
			return true
		}
	}
	for h := range unused.all {
		light := l.next(dark, h)
		for back := range p.steps[light].all {
			if rival := l.next(light, back); !p.seen.Has(rival) && p.augment(l, rival) {
				p.flip(l, light, back)
				p.flip(l, dark, h)
				return true
			}
		}
	}
	return false
}

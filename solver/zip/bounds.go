package zip

import (
	"puzzle-arena/solver/internal/cellset"
)

// This file holds the whole-board tests by which the search sees that a state is lost.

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

// routable reports whether each number can still be joined to the next, every
// cell lies on one of those ways, and no two of them would have to cross.
func (l *links) routable() bool {
	var (
		stage [maxCells]uint8           // for a cell on a strand with numbers, one of them
		tips  [maxCells + 1]cellset.Set // the loose ends nearest to each number
	)
	plain := l.everywhere
	for cell := range l.size {
		if number := l.nearest[cell]; number != 0 && l.wanted(cell) > 0 {
			tips[number] = tips[number].Or(cellset.Of(cell))
			if stage[cell] == 0 {
				for on := range l.strand(cell) {
					stage[on], plain = number, plain.Minus(cellset.Of(on))
				}
			}
		}
	}
	var reached, room cellset.Set
	for number := 1; number < l.last; number++ {
		if stage[l.place[number]] == stage[l.place[number+1]] {
			continue
		}
		from, to := l.around(tips[number]), l.around(tips[number+1])
		joined := from.Meets(tips[number+1])
		for doors := from.And(plain); !doors.Empty(); doors = doors.Minus(room) {
			if door := doors.First(); !room.Has(door) {
				room = l.flood(cellset.Of(door), plain)
			}
			if room.Meets(to) {
				joined, reached = true, reached.Or(room)
			}
		}
		if !joined {
			return false
		}
	}
	return reached == plain && l.uncrossed(&stage)
}

// uncrossed checks the order of the stages round each face of the graph of open and
// taken steps. A path through every cell meets a face's cells as one growing arc,
// or it would shut some of them off; so the stages rise once and fall once.
func (l *links) uncrossed(stage *[maxCells]uint8) bool {
	var walked [maxCells]exits
	for start, first := range stage[:l.size] {
		if first == 0 {
			continue
		}
		for h := range ((l.open[start] | l.taken[start]) &^ walked[start]).all {
			turns, rising, previous := 0, 0, first
			for cell := start; !walked[cell].has(h); {
				walked[cell] |= 1 << h
				cell, h = l.alongFace(cell, h)
				if now := stage[cell]; now != 0 && now != previous {
					sense := 1
					if now < previous {
						sense = -1
					}
					if sense == -rising {
						turns++
					}
					rising, previous = sense, now
				}
			}
			if turns > 2 {
				return false
			}
		}
	}
	return true
}

// alongFace makes a step, and returns the next one of the face on its left.
func (l *links) alongFace(cell int, h heading) (int, heading) {
	cell = l.next(cell, h)
	ways, leftTurn := l.open[cell]|l.taken[cell], (h+3)&3
	return cell, (leftTurn + ((ways | ways<<4) >> leftTurn).first()) & 3
}

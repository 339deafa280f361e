package zip

import (
	"puzzle-arena/solver/internal/cellset"
)

// An obstacle is a fault in the lie of the strands that no later step can mend.
type obstacle struct {
	kind    obstacleKind
	numbers [4]uint8
	cells   cellset.Set
}

type obstacleKind int

const (
	none      obstacleKind = iota
	blocked                // numbers[0] cannot reach numbers[1], the next
	cutOff                 // no way from one number to the next can take in the cells
	crossing               // the way between the first two numbers must cross that between the others
	contested              // the way between the first two numbers needs the cells, without which the others have none
)

// A survey sorts the cells of an unfinished board by the numbers of their strands.
type survey struct {
	stage [maxCells]uint8           // for a cell on a strand with numbers, one of them
	tips  [maxCells + 1]cellset.Set // the loose ends nearest to each number
	plain cellset.Set               // the cells of the strands without a number
}

func (l *links) survey(s *survey) {
	s.plain = l.everywhere
	for cell := range l.size {
		number := l.nearest[cell]
		if number == 0 || l.wanted(cell) <= 0 {
			continue
		}
		s.tips[number] = s.tips[number].Or(cellset.Of(cell))
		if s.stage[cell] != 0 {
			continue
		}
		for on := range l.strand(cell) {
			s.stage[on] = number
			s.plain = s.plain.Minus(cellset.Of(on))
		}
	}
}

// obstacle looks for one on an unfinished board.
func (l *links) obstacle() obstacle {
	var s survey
	l.survey(&s)
	var reached, room cellset.Set
	for number := 1; number < l.last; number++ {
		if s.stage[l.place[number]] == s.stage[l.place[number+1]] {
			continue
		}
		from := l.around(s.tips[number])
		to := l.around(s.tips[number+1])
		joined := from.Meets(s.tips[number+1])
		for doors := from.And(s.plain); !doors.Empty(); doors = doors.Minus(room) {
			if door := doors.First(); !room.Has(door) {
				room = l.flood(cellset.Of(door), s.plain)
			}
			if room.Meets(to) {
				joined = true
				reached = reached.Or(room)
			}
		}
		if !joined {
			return obstacle{kind: blocked, numbers: [4]uint8{uint8(number), uint8(number + 1)}}
		}
	}
	if lost := s.plain.Minus(reached); !lost.Empty() {
		return obstacle{kind: cutOff, cells: l.flood(cellset.Of(lost.First()), lost)}
	}
	return l.crossing(&s)
}

// numbersBeside lists the numbers whose loose ends have an open step into some cells.
func (l *links) numbersBeside(cells cellset.Set) []int {
	var s survey
	l.survey(&s)
	var numbers []int
	for number := 1; number <= l.last; number++ {
		if l.around(s.tips[number]).Meets(cells) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// crossing checks the order of the stages round the rim, and round each other face of the
// graph of open and taken steps. A path through every cell meets a face's cells as one
// growing arc, or it would shut some of them off; so the stages rise once and fall once.
func (l *links) crossing(s *survey) obstacle {
	var walked [maxCells]exits
	round := make([]uint8, 0, 64)
	for start, stage := range s.stage[:l.size] {
		if stage == 0 {
			continue
		}
		unwalked := (l.open[start] | l.taken[start]) &^ walked[start]
		for h := range unwalked.all {
			round = append(round[:0], stage)
			for cell := start; !walked[cell].has(h); cell, h = l.alongFace(cell, h) {
				walked[cell] |= 1 << h
				if now := s.stage[cell]; now != 0 && now != round[len(round)-1] {
					round = append(round, now)
				}
			}
			if len(round) < 4 { // two stretches that cross have four ends
				continue
			}
			if numbers, ok := interleaved(round); ok {
				return obstacle{kind: crossing, numbers: numbers}
			}
		}
	}
	return obstacle{}
}

// alongFace makes a step, and returns the next one of the face on its left.
func (l *links) alongFace(cell int, h heading) (int, heading) {
	cell = l.next(cell, h)
	ways := l.open[cell] | l.taken[cell]
	leftTurn := (h + 3) & 3
	clockwise := (ways | ways<<4) >> leftTurn // the ways, counted round from the left turn
	return cell, (leftTurn + clockwise.first()) & 3
}

// interleaved looks round a ring for two low numbers and two higher ones that alternate.
func interleaved(ring []uint8) (numbers [4]uint8, found bool) {
	for i, limit := range ring {
		if limit > ring[(i+1)%len(ring)] || limit > ring[(i+len(ring)-1)%len(ring)] {
			continue // only a dip can start a second arc
		}
		arcs := 0
		previous := ring[len(ring)-1]
		for _, number := range ring {
			if previous <= limit && number > limit {
				numbers[arcs] = previous
				numbers[2+arcs] = number
				arcs++
				if arcs == 2 {
					return numbers, true
				}
			}
			previous = number
		}
	}
	return numbers, false
}

// contest looks for a way from one number to the next that must pass through
// some cells, and so leaves no way between two other numbers.
func (l *links) contest() obstacle {
	var s survey
	l.survey(&s)
	var waiting []int // the numbers that need plain cells to reach the next
	for number := 1; number < l.last; number++ {
		if s.stage[l.place[number]] != s.stage[l.place[number+1]] && !l.around(s.tips[number]).Meets(s.tips[number+1]) {
			waiting = append(waiting, number)
		}
	}
	passable := func(number int, cells cellset.Set) bool {
		return l.flood(l.around(s.tips[number]).And(cells), cells).Meets(l.around(s.tips[number+1]))
	}
	for _, number := range waiting {
		var gap cellset.Set
		for cell := range l.flood(s.tips[number], s.plain).And(s.plain).All() {
			if !passable(number, s.plain.Minus(cellset.Of(cell))) {
				gap = gap.Or(cellset.Of(cell))
			}
		}
		for _, other := range waiting {
			if other != number && !gap.Empty() && !passable(other, s.plain.Minus(gap)) {
				numbers := [4]uint8{uint8(number), uint8(number + 1), uint8(other), uint8(other + 1)}
				return obstacle{kind: contested, numbers: numbers, cells: gap}
			}
		}
	}
	return obstacle{}
}

package zip

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
)

// A state is what a player knows part-way through. Its options are the
// steps: two for each cell, to the right and down.
type state struct {
	links
	fault  *solver.Clash  // set once a step was taken that the rules forbid
	closed [2]cellset.Set // the cells whose step to the right, and down, a deduction has ruled out
}

func newState(p *Puzzle) *state { return &state{links: newLinks(p)} }

func (b *board) option(cell int, h heading) int {
	if h == up || h == left {
		cell, h = b.next(cell, h), opposite(h)
	}
	return 2*cell + h - right
}

func (b *board) options(cell int, ways exits) []int {
	var options []int
	for h := range ways.all {
		options = append(options, b.option(cell, h))
	}
	return options
}

func stepOf(option int) (int, heading) { return option / 2, right + option%2 }

func (s *state) Clone() *state {
	clone := *s
	return &clone
}

func (s *state) Options() int { return 2 * s.size }
func (s *state) Solved() bool { return s.complete() }

func (s *state) Open(option int) bool {
	cell, h := stepOf(option)
	return s.open[cell].has(h)
}

func (s *state) Take(option int) {
	a, h := stepOf(option)
	b := s.next(a, h)
	switch {
	case s.taken[a].has(h):
	case !s.open[a].has(h):
		if s.wanted(a) > 0 {
			a, b = b, a
		}
		s.fault = &solver.Clash{Reason: "the path would branch at " + s.cellName(a), Cells: s.cells(a, b)}
	case s.flaw(a, b) != sound:
		s.fault = &solver.Clash{Reason: "the path would " + s.tellFlaw(a, b), Cells: s.strandCells(a, b)}
		s.part(a, h)
	default:
		s.join(a, h)
		for _, cell := range [...]int{a, b} {
			for s.wanted(cell) == 0 && s.open[cell] != 0 {
				s.part(cell, s.open[cell].first())
			}
		}
	}
}

func (s *state) Drop(option int) {
	s.closed[option%2] = s.closed[option%2].Or(cellset.Of(option / 2))
	if s.Open(option) {
		s.part(stepOf(option))
	}
}

func (s *state) Broken() *solver.Clash {
	if s.fault != nil || s.complete() {
		return s.fault
	}
	for cell := range s.size {
		if s.open[cell].count() < s.wanted(cell) {
			return &solver.Clash{Reason: s.cellName(cell) + " would be a dead end", Cells: s.cells(cell)}
		}
	}
	if o := s.obstacle(); o.kind != none {
		return &solver.Clash{Reason: s.tellObstacle(o), Cells: s.obstacleCells(o)}
	}
	return nil
}

// Entries returns the strand that starts on 1, since a player draws no other.
func (s *state) Entries() solver.Fill {
	if start := int(s.place[1]); s.taken[start] != 0 {
		return s.fill(slices.Collect(s.strand(start)))
	}
	return solver.Fill{}
}

func (s *state) Chosen(solution solver.Fill) []int {
	var options []int
	for path := pathOf(solution); len(path) > 1; path = path[1:] {
		h, _ := headingTo(path[0], path[1])
		options = append(options, s.option(s.index(path[0]), h))
	}
	return options
}

var headingNames = [...]string{up: "up", right: "right", down: "down", left: "left"}

// head returns the loose end of the path that starts on 1.
func (s *state) head() int { return int(s.farEnd[s.place[1]]) }

func (s *state) Name(option int) ladder.Name {
	a, h := stepOf(option)
	if b := s.next(a, h); b == s.head() {
		a, h = b, opposite(h)
	}
	noun := fmt.Sprintf("the step %s from %s", headingNames[h], s.cellName(a))
	return ladder.Name{
		Noun:  noun,
		Take:  s.tellMove(a, 1<<h),
		Drop:  say.Sentence("rule out " + noun),
		Cells: s.cells(a, s.next(a, h)),
	}
}

func (b *board) cells(cells ...int) []solver.Cell { return pathOf(b.fill(cells)) }

// strandCells lists the strands that end in the given cells.
func (s *state) strandCells(ends ...int) []solver.Cell {
	var set cellset.Set
	for _, end := range ends {
		for cell := range s.strand(end) {
			set = set.Or(cellset.Of(cell))
		}
	}
	return set.Cells(s.cols)
}

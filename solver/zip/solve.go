package zip

import (
	"context"
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/poll"
)

const (
	firstRound   = 200 // the moves that the search makes before it first starts again
	firstPenalty = 1 << 20
)

// Solve finds the path, and a second one if there is one.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	if p.Check() != nil {
		return solver.Solutions{}, ctx.Err()
	}
	s := newSearch(ctx, &p)
	s.run(math.MaxInt)
	solutions := solver.Solutions{States: s.Moves}
	for _, path := range s.found {
		solutions.Fills = append(solutions.Fills, p.fill(path))
	}
	return solutions, s.Err
}

// A search decides steps anywhere on the board, not only at the path's head, and
// draws all the consequences of each. It decides first where steps have failed of late,
// and starts again now and then, so that a fault in one corner is not found anew
// under every choice made elsewhere.
type search struct {
	poll.Counter
	links
	found   [][]int
	limit   int // the move at which this round ends
	pending cellset.Set
	pairing pairing
	trouble [maxCells]int64
	penalty int64
}

func newSearch(ctx context.Context, p *Puzzle) *search {
	return &search{Counter: poll.New(ctx), links: newLinks(p), penalty: firstPenalty}
}

// run searches for about so many moves at most, and reports whether that settled the matter.
func (s *search) run(budget int) bool {
	if s.pending = s.everywhere; !s.balanced() || !s.settle() {
		return true
	}
	root := s.links
	for round := firstRound; s.Moves < budget && s.Err == nil; round += round / 8 {
		s.links, s.limit = root, s.Moves+round
		if s.explore() || len(s.found) > 1 {
			return true
		}
	}
	return false
}

// explore searches below a settled state, which it uses up. It reports whether it saw all of it.
func (s *search) explore() bool {
	for !s.complete() {
		if !s.Move() || s.Moves > s.limit {
			return false
		}
		cell, h := s.choose()
		before, take := s.links, s.pairing.steps[cell].has(h)
		if s.decide(cell, h, take) && !s.explore() {
			return false
		}
		if s.links = before; !s.decide(cell, h, !take) {
			return true
		}
	}
	if path := slices.Collect(s.strand(int(s.place[1]))); len(s.found) == 0 || !slices.Equal(path, s.found[0]) {
		s.found = append(s.found, path)
	}
	return len(s.found) < 2
}

// choose picks the open step with the most trouble for the freedom of its cell.
// A strand with a number counts as less free, since it has fewer strands to join.
func (s *search) choose() (int, heading) {
	best, bestHeading, bestScore := 0, up, -1.0
	for cell, open := range s.open[:s.size] {
		freedom := open.count() + s.wanted(cell)
		if s.nearest[cell] == 0 {
			freedom *= 4
		}
		for h := range open.all {
			trouble := s.penalty/1000 + s.trouble[cell] + s.trouble[s.next(cell, h)]/2
			if score := float64(trouble) / float64(freedom); score > bestScore {
				best, bestHeading, bestScore = cell, h, score
			}
		}
	}
	return best, bestHeading
}

// blame adds to the trouble of the cells of a step that failed. The penalty grows, so that old failures fade.
func (s *search) blame(a, b int) {
	s.penalty += s.penalty / 50
	s.trouble[a] += s.penalty
	s.trouble[b] += s.penalty
	if s.penalty > firstPenalty*firstPenalty {
		s.penalty /= firstPenalty
		for cell := range s.trouble {
			s.trouble[cell] /= firstPenalty
		}
	}
}

func (s *search) decide(cell int, h heading, take bool) bool {
	s.pending = cellset.Set{}
	if !take {
		s.drop(cell, h)
	}
	if (!take || s.take(cell, h)) && s.settle() {
		return true
	}
	s.blame(cell, s.next(cell, h))
	return false
}

func (s *search) take(a int, h heading) bool {
	b := s.next(a, h)
	if s.wanted(a) == 0 || s.wanted(b) == 0 || s.flaw(a, b) != sound {
		return false
	}
	x, y := s.join(a, h)
	s.pending = s.pending.Or(cellset.Of(a)).Or(cellset.Of(b)).Or(cellset.Of(x)).Or(cellset.Of(y))
	return true
}

func (s *search) drop(a int, h heading) {
	s.part(a, h)
	s.pending = s.pending.Or(cellset.Of(a)).Or(cellset.Of(s.next(a, h)))
}

// settle draws the consequences for the pending cells, and reports whether a path may still exist.
func (s *search) settle() bool {
	for !s.pending.Empty() {
		cell := s.pending.First()
		wanted := s.wanted(cell)
		for h := range s.open[cell].all {
			if other := s.next(cell, h); wanted == 0 || s.wanted(other) == 0 || s.flaw(cell, other) != sound {
				s.drop(cell, h)
			}
		}
		s.pending = s.pending.Minus(cellset.Of(cell))
		switch open := s.open[cell]; {
		case open.count() < wanted:
			return false
		case open.count() == wanted && wanted > 0 && !s.take(cell, open.first()):
			return false
		}
	}
	if s.Watched() {
		s.Show(s.pieces())
	}
	return s.complete() || s.pairing.mend(&s.links) && s.obstacle().kind == none
}

// pieces returns a path for each strand, the one from the number 1 first.
func (s *search) pieces() (fill solver.Fill) {
	first := int(s.place[1])
	add := func(end int) { fill.Paths = append(fill.Paths, s.fill(slices.Collect(s.strand(end))).Paths...) }
	add(first)
	for cell, taken := range s.taken[:s.size] {
		if far := int(s.farEnd[cell]); taken.count() == 1 && cell < far && cell != first && far != first {
			add(cell)
		}
	}
	return fill
}

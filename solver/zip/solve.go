package zip

import (
	"context"
	"math"
	"slices"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

const (
	// firstRound is the moves that the search makes before it first restarts. Each round is
	// longer by one part in roundGrowth, so that some round is long enough to finish.
	firstRound  = 200
	roundGrowth = 8

	// The bump that a failure gives its cells' activity grows by one part in bumpGrowth, so that
	// old failures fade. It starts large enough for whole numbers to show that growth.
	firstBump  = 1 << 20
	bumpGrowth = 50
	// Every step has one part in baseActivity of a bump, so that freedom decides where nothing has failed.
	baseActivity = 1000
	// plainFreedom is how many times as free a strand without a number counts: it has more strands to join.
	plainFreedom = 4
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
	found    [][]int
	limit    int // the move at which this round ends
	pending  cellset.Set
	matching matching
	activity [maxCells]int64 // how much each cell has failed of late
	bump     int64
}

func newSearch(ctx context.Context, p *Puzzle) *search {
	return &search{Counter: poll.New(ctx), links: newLinks(p), bump: firstBump}
}

// run searches for about so many moves at most, and reports whether that settled the matter.
func (s *search) run(budget int) bool {
	s.pending = s.everywhere
	if !s.balanced() || !s.propagate() {
		return true
	}
	root := s.links
	for round := firstRound; s.Moves < budget && s.Err == nil; round += round / roundGrowth {
		s.links = root
		s.limit = s.Moves + round
		if s.explore() || len(s.found) > 1 {
			return true
		}
	}
	return false
}

// explore searches below a propagated state, which it uses up. It reports whether it saw all of it.
func (s *search) explore() bool {
	for !s.complete() {
		if !s.Move() || s.Moves > s.limit {
			return false
		}
		cell, h := s.choose()
		before := s.links
		take := s.matching.steps[cell].has(h)
		if s.decide(cell, h, take) && !s.explore() {
			return false
		}
		s.links = before
		if !s.decide(cell, h, !take) {
			return true
		}
	}

	path := slices.Collect(s.strand(int(s.place[1])))
	if len(s.found) == 0 || !slices.Equal(path, s.found[0]) {
		s.found = append(s.found, path)
	}
	return len(s.found) < 2
}

// choose picks the open step with the most activity for the freedom of its cell.
func (s *search) choose() (bestCell int, bestHeading heading) {
	bestScore := -1.0
	for cell, open := range s.open[:s.size] {
		freedom := open.count() + s.wanted(cell)
		if s.nearest[cell] == 0 {
			freedom *= plainFreedom
		}
		for h := range open.all {
			activity := s.bump/baseActivity + s.activity[cell] + s.activity[s.next(cell, h)]/2
			score := float64(activity) / float64(freedom)
			if score > bestScore {
				bestCell, bestHeading = cell, h
				bestScore = score
			}
		}
	}
	return bestCell, bestHeading
}

// recordFailure bumps the activity of a step's cells, and scales all down before they can overflow.
func (s *search) recordFailure(a, b int) {
	s.bump += s.bump / bumpGrowth
	s.activity[a] += s.bump
	s.activity[b] += s.bump
	if s.bump > firstBump*firstBump {
		s.bump /= firstBump
		for cell := range s.activity {
			s.activity[cell] /= firstBump
		}
	}
}

// decide takes or drops a step, and reports whether a path may still exist.
func (s *search) decide(cell int, h heading, take bool) bool {
	s.pending = cellset.Set{}
	allowed := true
	if take {
		allowed = s.take(cell, h)
	} else {
		s.drop(cell, h)
	}
	if allowed && s.propagate() {
		return true
	}
	s.recordFailure(cell, s.next(cell, h))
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

// propagate draws the consequences for the pending cells, and reports whether a path may still exist.
func (s *search) propagate() bool {
	for !s.pending.Empty() {
		cell := s.pending.First()
		wanted := s.wanted(cell)
		for h := range s.open[cell].all {
			other := s.next(cell, h)
			if wanted == 0 || s.wanted(other) == 0 || s.flaw(cell, other) != sound {
				s.drop(cell, h)
			}
		}
		s.pending = s.pending.Minus(cellset.Of(cell))

		open := s.open[cell]
		if open.count() < wanted {
			return false
		}
		forced := wanted > 0 && open.count() == wanted
		if forced && !s.take(cell, open.first()) {
			return false
		}
	}
	if s.Watched() {
		s.Show(s.pieces())
	}
	if s.complete() {
		return true
	}
	return s.matching.repair(&s.links) && s.obstacle().kind == none
}

// pieces returns a path for each strand, the one from the number 1 first.
func (s *search) pieces() (fill solver.Fill) {
	first := int(s.place[1])
	add := func(end int) {
		strand := slices.Collect(s.strand(end))
		fill.Paths = append(fill.Paths, s.cells(strand...))
	}
	add(first)
	for cell, taken := range s.taken[:s.size] {
		far := int(s.farEnd[cell])
		if taken.count() == 1 && cell < far && cell != first && far != first {
			add(cell)
		}
	}
	return fill
}

package patches

import (
	"context"
	"math"
	"slices"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// maxDeadEnds bounds the memory of a search on a board that has no solution.
const maxDeadEnds = 1 << 18

// Solve finds the tiling, and a second one if there is one.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	if p.Check() != nil {
		return solver.Solutions{}, ctx.Err()
	}
	clues := p.clues()
	s := search{Counter: poll.New(ctx), placed: make([]solver.Box, len(clues))}
	s.cover(cellset.Below(p.rows*p.cols), p.candidates(clues))
	return solver.Solutions{Fills: s.found, States: s.Moves}, s.Err
}

// A search is an exact cover of the cells by candidates, which it keeps grouped by clue.
type search struct {
	poll.Counter
	placed   []solver.Box
	found    []solver.Fill
	stack    []candidate
	deadEnds map[cellset.Set]bool // the free cells alone decide whether the rest can be tiled
	failures [maxCells]int        // how often each cell was left out of reach
}

// cover tiles the free cells with the live candidates, which it uses up.
func (s *search) cover(free cellset.Set, live []candidate) {
	if free.Empty() {
		s.found = append(s.found, solver.Fill{Boxes: slices.Clone(s.placed)})
		return
	}
	live, ok := s.propagate(free, live)
	if !ok || s.deadEnds[free] {
		return
	}

	cell := cellset.Of(s.mostConstrained(free, live))
	before := len(s.found)
	for i := range live {
		if !live[i].cells.Meets(cell) {
			continue
		}
		if len(s.found) > 1 || !s.Move() {
			return
		}
		s.try(live[i], free, live)
	}

	if len(s.found) == before && len(s.deadEnds) < maxDeadEnds {
		if s.deadEnds == nil {
			s.deadEnds = make(map[cellset.Set]bool)
		}
		s.deadEnds[free] = true
	}
}

// try lays a rectangle, covers the rest, and takes it up again.
func (s *search) try(choice candidate, free cellset.Set, live []candidate) {
	mark := len(s.stack)
	for _, other := range live {
		if !other.cells.Meets(choice.cells) {
			s.stack = append(s.stack, other)
		}
	}
	s.placed[choice.clue] = choice.box()
	if s.Watched() {
		unplaced := func(b solver.Box) bool { return b == solver.Box{} }
		s.Show(solver.Fill{Boxes: slices.DeleteFunc(slices.Clone(s.placed), unplaced)})
	}

	s.cover(free.Minus(choice.cells), s.stack[mark:])

	s.stack = s.stack[:mark]
	s.placed[choice.clue] = solver.Box{}
}

// propagate drops the candidates that miss a cell which only their clue reaches, take one that
// another clue is sure of, or keep the areas from adding up. It reports false at a dead end.
func (s *search) propagate(free cellset.Set, live []candidate) ([]candidate, bool) {
	spans := make([]span, 0, 32) // a constant size stays on the stack
	for {
		spans = appendSpans(spans[:0], live)
		sum := sumUp(spans, free)
		if sum.reached != free {
			s.failures[free.Minus(sum.reached).First()]++
			return nil, false
		}
		if sum.spare < 0 || sum.slack < 0 {
			return nil, false
		}
		kept := sum.filter(live, spans)
		if len(kept) == len(live) {
			return live, true
		}
		live = kept
	}
}

// appendSpans adds a span for each clue that has live candidates.
func appendSpans(spans []span, live []candidate) []span {
	for i := range live {
		if i == 0 || live[i].clue != live[i-1].clue {
			spans = append(spans, span{})
		}
		spans[len(spans)-1].widen(&live[i])
	}
	return spans
}

// A summary is what the spans of all the clues come to.
type summary struct {
	reached cellset.Set // by some clue
	shared  cellset.Set // reached by several
	claimed cellset.Set // in some clue's core
	spare   int         // the cells left over if every patch is as small as it can be
	slack   int         // the cells too many if every patch is as large as it can be
}

func sumUp(spans []span, free cellset.Set) summary {
	sum := summary{spare: free.Len(), slack: -free.Len()}
	for i := range spans {
		clue := &spans[i]
		sum.shared = sum.shared.Or(sum.reached.And(clue.reach))
		sum.reached = sum.reached.Or(clue.reach)
		sum.claimed = sum.claimed.Or(clue.core)
		sum.spare -= clue.least
		sum.slack += clue.most
	}
	return sum
}

// filter keeps, in place, the candidates that agree with the summary.
func (sum *summary) filter(live []candidate, spans []span) []candidate {
	kept := live[:0]
	at, previous := -1, -1
	for _, c := range live {
		if int(c.clue) != previous {
			previous = int(c.clue)
			at++
		}
		clue := &spans[at]
		if !c.cells.Covers(clue.reach.Minus(sum.shared)) || c.cells.Meets(sum.claimed.Minus(clue.core)) {
			continue
		}
		if c.area() <= clue.least+sum.spare && c.area() >= clue.most-sum.slack {
			kept = append(kept, c)
		}
	}
	return kept
}

// mostConstrained returns the free cell with the fewest candidates per failure.
func (s *search) mostConstrained(free cellset.Set, live []candidate) int {
	var once, twice cellset.Set
	for i := range live {
		twice = twice.Or(once.And(live[i].cells))
		once = once.Or(live[i].cells)
	}
	if forced := once.Minus(twice); !forced.Empty() {
		return forced.First()
	}
	var counts [maxCells]int
	for i := range live {
		for cell := range live[i].cells.All() {
			counts[cell]++
		}
	}
	best := 0
	fewest := math.Inf(1)
	for cell := range free.All() {
		perFailure := float64(counts[cell]) / float64(1+s.failures[cell])
		if perFailure < fewest {
			best = cell
			fewest = perFailure
		}
	}
	return best
}

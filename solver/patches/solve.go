package patches

import (
	"context"
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/poll"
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
	live, ok := s.narrow(free, live)
	if !ok || s.deadEnds[free] {
		return
	}
	cell, before := cellset.Of(s.tightest(free, live)), len(s.found)
	for _, choice := range live {
		if !choice.cells.Meets(cell) {
			continue
		}
		if len(s.found) > 1 || !s.Move() {
			return
		}
		mark := len(s.stack)
		for _, other := range live {
			if !other.cells.Meets(choice.cells) {
				s.stack = append(s.stack, other)
			}
		}
		s.placed[choice.clue] = choice.box()
		if s.Watched() {
			s.Show(solver.Fill{Boxes: slices.DeleteFunc(slices.Clone(s.placed), func(b solver.Box) bool { return b == solver.Box{} })})
		}
		s.cover(free.Minus(choice.cells), s.stack[mark:])
		s.stack, s.placed[choice.clue] = s.stack[:mark], solver.Box{}
	}
	if len(s.found) == before && len(s.deadEnds) < maxDeadEnds {
		if s.deadEnds == nil {
			s.deadEnds = make(map[cellset.Set]bool)
		}
		s.deadEnds[free] = true
	}
}

// narrow drops the candidates that miss a cell which only their clue reaches, take one that
// another clue is sure of, or keep the areas from adding up. It reports false at a dead end.
func (s *search) narrow(free cellset.Set, live []candidate) ([]candidate, bool) {
	spans := make([]span, 0, 32)
	for {
		spans = spans[:0]
		for i := range live {
			c := &live[i]
			if i == 0 || c.clue != live[i-1].clue {
				spans = append(spans, span{})
			}
			spans[len(spans)-1].widen(c)
		}
		var reached, shared, claimed cellset.Set
		spare, slack := free.Len(), -free.Len()
		for _, clue := range spans {
			shared, reached, claimed = shared.Or(reached.And(clue.reach)), reached.Or(clue.reach), claimed.Or(clue.core)
			spare, slack = spare-clue.least, slack+clue.most
		}
		if reached != free {
			s.failures[free.Minus(reached).First()]++
			return nil, false
		}
		if spare < 0 || slack < 0 {
			return nil, false
		}
		kept, at, previous := live[:0], -1, -1
		for _, c := range live {
			if int(c.clue) != previous {
				at, previous = at+1, int(c.clue)
			}
			clue := &spans[at]
			if c.cells.Covers(clue.reach.Minus(shared)) && !c.cells.Meets(claimed.Minus(clue.core)) &&
				c.area() <= clue.least+spare && c.area() >= clue.most-slack {
				kept = append(kept, c)
			}
		}
		if len(kept) == len(live) {
			return live, true
		}
		live = kept
	}
}

// tightest returns the free cell with the fewest candidates for the trouble that it has given.
func (s *search) tightest(free cellset.Set, live []candidate) int {
	var once, twice cellset.Set
	for i := range live {
		once, twice = once.Or(live[i].cells), twice.Or(once.And(live[i].cells))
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
	best, fewest := 0, math.Inf(1)
	for cell := range free.All() {
		if weighed := float64(counts[cell]) / float64(1+s.failures[cell]); weighed < fewest {
			best, fewest = cell, weighed
		}
	}
	return best
}

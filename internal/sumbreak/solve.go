package sumbreak

import (
	"cmp"
	"context"
	"slices"

	"puzzle-arena/solver"
)

const (
	// defaultBudget bounds a search whose context sets no budget, as a hint's does. It is about two seconds.
	defaultBudget = 1_000_000
	// pollInterval is the moves between two looks at the context.
	pollInterval = 256
)

// Solve returns one winning order of moves, or none if the board is lost. There are nearly always others.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	if p.Check() != nil {
		return solver.Solutions{}, ctx.Err()
	}
	s := newSearch(ctx)
	moves, won := s.win(p.start())
	found := solver.Solutions{States: s.states}
	if won {
		found.Fills = []solver.Fill{fillOf(moves)}
	}
	return found, s.err
}

func fillOf(moves []move) solver.Fill {
	var fill solver.Fill
	for _, m := range moves {
		fill.Paths = append(fill.Paths, m.path())
	}
	return fill
}

// A search looks depth first for wins, all within one budget. Once it has an error, it finds no more.
type search struct {
	ctx    context.Context
	budget int
	states int // moves tried
	err    error
	lost   map[uint64]struct{} // by the positions' hashes
}

func newSearch(ctx context.Context) *search {
	budget := cmp.Or(solver.Budget(ctx), defaultBudget)
	return &search{ctx: ctx, budget: budget, err: ctx.Err(), lost: map[uint64]struct{}{}}
}

// win returns the moves that win from a position. What it returns for the
// position after the first is the rest, so hints go the way of the answer.
func (s *search) win(pos position) ([]move, bool) {
	if s.err != nil || pos.isFlawed() {
		return nil, false
	}
	moves, won := s.winBackwards(pos)
	slices.Reverse(moves)
	return moves, won
}

// winBackwards lists the last move first. The position must have no flaw.
func (s *search) winBackwards(pos position) ([]move, bool) {
	if pos.isWon() {
		return nil, true
	}
	hash := pos.hash()
	if _, known := s.lost[hash]; known {
		return nil, false
	}
	_, moves := pos.narrowest()
	for _, m := range moves {
		if !s.spend() {
			return nil, false
		}
		if rest, won := s.winBackwards(pos.after(m)); won {
			return append(rest, m), true
		}
	}
	s.lost[hash] = struct{}{}
	return nil, false
}

// spend counts a move, and reports whether the search may go on.
func (s *search) spend() bool {
	switch {
	case s.err != nil:
	case s.states == s.budget:
		s.err = solver.ErrBudget
	default:
		s.states++
		if s.states%pollInterval == 0 {
			s.err = s.ctx.Err()
		}
	}
	return s.err == nil
}

package sumbreak

import (
	"context"
	"slices"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// Solve returns one winning order of moves, or none if the board is lost. There are nearly always others.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	if p.Check() != nil {
		return solver.Solutions{}, ctx.Err()
	}
	s := newSearch(ctx)
	moves, won := s.win(p.start())
	found := solver.Solutions{States: s.Moves}
	if won {
		found.Fills = []solver.Fill{fillOf(moves)}
	}
	return found, s.Err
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
	poll.Counter
	lost map[uint64]struct{} // by the positions' hashes
}

func newSearch(ctx context.Context) *search {
	return &search{Counter: poll.New(poll.Bounded(ctx)), lost: map[uint64]struct{}{}}
}

// win returns the moves that win from a position. What it returns for the
// position after the first is the rest, so hints go the way of the answer.
func (s *search) win(pos position) ([]move, bool) {
	if s.Err != nil || pos.isFlawed() {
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
		if !s.Move() {
			return nil, false
		}
		if rest, won := s.winBackwards(pos.after(m)); won {
			return append(rest, m), true
		}
	}
	s.lost[hash] = struct{}{}
	return nil, false
}

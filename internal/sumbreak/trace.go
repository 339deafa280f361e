package sumbreak

import (
	"context"
	"slices"

	"puzzle-arena/solver"
)

// traceBudget is far more than a whole game on the largest board takes to trace.
const traceBudget = 50_000

// MovesTo finds moves that turn the puzzle into a board that is seen later, and reports false if none do.
// It keeps as many as it can of the moves that are known to have been played, since several orders may fit.
func (p Puzzle) MovesTo(later solver.Board, known solver.Fill) (solver.Fill, bool) {
	seen, same := later.(Puzzle)
	if !same || p.Check() != nil {
		return solver.Fill{}, false
	}
	goal := seen.start()
	s := newSearch(solver.WithBudget(context.Background(), traceBudget))
	for kept, pos := range slices.Backward(p.replay(known)) {
		if moves, found := s.trace(pos, &goal); found {
			return solver.Fill{Paths: slices.Concat(known.Paths[:kept], fillOf(moves).Paths)}, true
		}
	}
	return solver.Fill{}, false
}

// trace returns moves from one position to another.
// As in a win, the smallest number that must move may as well go first.
func (s *search) trace(pos position, goal *position) ([]move, bool) {
	if pos == *goal {
		return nil, true
	}
	moving := pos
	for index := range goal.occupied().all() {
		if pos.tile(index) == goal.tile(index) {
			moving.put(index, Tile{})
		}
	}
	if moving.numbers == 0 || goal.occupied()&^pos.occupied() != 0 {
		return nil, false
	}
	for m := range moving.movesOf(moving.ripe().first()) {
		if !s.Move() {
			break
		}
		if rest, found := s.trace(pos.after(m), goal); found {
			return append([]move{m}, rest...), true
		}
	}
	return nil, false
}

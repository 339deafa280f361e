package search

import (
	"cmp"
	"context"
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/checkers/internal/endings"
	"puzzle-arena/solver/duel"
	ab "puzzle-arena/solver/internal/alphabeta"
)

const (
	tableWin = int(duel.TableWin)
	// likelyWin scores a table's win whose way may lead through a third repetition.
	likelyWin = 1000
)

// The plies that the table adds to a line. A drawn one stops before it can go round in a circle.
const (
	wonLinePlies   = 12
	drawnLinePlies = ab.ShortestCycle - 1
)

// searchEnding scores a position of the table. The table does not say how long a win takes,
// so where that could matter the search goes on, for the end of the game alone.
func (s *Searcher) searchEnding(ply, depth, alpha, beta int) int {
	value := s.Endings.Probe(&s.stack[ply].Position)
	win := tableWin - ply
	switch {
	case value.IsWin() && depth > 0 && win < beta:
		return max(win, s.searchNode(ply, depth, max(alpha, win), beta))
	case value.IsWin():
		return win
	case value.IsLoss() && depth > 0 && -win > alpha:
		return min(-win, s.searchNode(ply, depth, alpha, min(beta, -win)))
	case value.IsLoss():
		return -win
	}
	return 0
}

// A rankedMove is a move from a position of the table.
type rankedMove struct {
	code       ab.Move
	score      int // by the table: the quicker a win or the slower a loss, the higher
	evaluation int // which breaks ties
}

// proof returns what is proved of the move.
func (m rankedMove) proof() duel.Proof {
	switch {
	case m.score >= ab.Decisive:
		return duel.ProvedWin
	case m.score <= -ab.Decisive:
		return duel.ProvedLoss
	case m.score == 0:
		return duel.ProvedDraw
	}
	return ""
}

// runEnding plays from a position of the table. It searches only the moves that keep the best result,
// and takes the table's first choice unless the search sees the end of the game.
func (s *Searcher) runEnding(ctx context.Context, root Root, limits duel.Limits) ab.Result {
	ranked := s.rankRootMoves(root)
	best := ranked[0]
	s.rootMoves = nil
	for _, m := range ranked {
		if m.proof() == best.proof() && cmp.Compare(m.score, 0) == cmp.Compare(best.score, 0) {
			s.rootMoves = append(s.rootMoves, m.code)
		}
	}
	if best.score == 0 {
		limits.Depth = 1 // there is no end to look for
	}
	return s.deepen(ctx, root, limits, func(result ab.Result) ab.Result {
		if !seesEnd(result.Score) {
			chosen := slices.IndexFunc(ranked, func(m rankedMove) bool { return m.code == result.Line[0] })
			result.Score = ranked[chosen].score
			result.Line = s.finishLine(root.Position, result.Line[:1])
		}
		result.Depth = max(result.Depth, 1) // even a search that was stopped at once has a score
		result.Proof = best.proof()
		return result
	})
}

// seesEnd reports whether a score counts the plies to the end of the game.
func seesEnd(score int) bool { return max(score, -score) > tableWin }

// rankRootMoves ranks the moves to choose from, with regard to the positions that the game has been through.
func (s *Searcher) rankRootMoves(root Root) []rankedMove {
	// Best play shortens the distance at every move, so it meets no position that is further away than this.
	nearestRepeated := board.FortyMoves + 1
	for _, p := range root.Repeated {
		p.HalfmoveClock = 0
		if value := s.Endings.Probe(&p); value != endings.Draw {
			nearestRepeated = min(nearestRepeated, value.Distance())
		}
	}
	keys := append(slices.Clone(root.Past), root.Position.Key())

	var ranked []rankedMove
	for i, move := range root.Position.Moves(nil) {
		next := root.Position.After(move)
		m := s.rank(ab.Move(i+1), next)
		switch {
		case len(root.Only) > 0 && !slices.Contains(root.Only, m.code):
			continue
		case ab.Repeats(append(keys, next.Key()), 0, next.HalfmoveClock):
			m.score = 0
		case m.score != 0 && next.HalfmoveClock > 0 && s.Endings.Probe(&next).Distance() > nearestRepeated:
			m.score -= cmp.Compare(m.score, 0) * (tableWin - likelyWin)
		}
		ranked = append(ranked, m)
	}
	slices.SortStableFunc(ranked, betterFirst)
	return ranked
}

func betterFirst(a, b rankedMove) int {
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.evaluation, a.evaluation))
}

// rank judges the move that leads to a position.
func (s *Searcher) rank(code ab.Move, next board.Position) rankedMove {
	m := rankedMove{code: code, evaluation: -s.evaluateAfterCaptures(next)}
	value := s.Endings.Probe(&next)
	distance := 1
	if next.HalfmoveClock > 0 {
		distance += value.Distance()
	}
	switch {
	case value.IsLoss():
		m.score = tableWin - distance
	case value.IsWin() && next.Jumpers() != 0:
		m.score = -tableWin // giving a piece away may put zeroing off by a ply, but is no defence
	case value.IsWin():
		m.score = distance - tableWin
	}
	return m
}

func (s *Searcher) evaluateAfterCaptures(p board.Position) int {
	if p.HasNoMove() {
		return -ab.Won
	}
	if p.Jumpers() == 0 {
		return s.Evaluate(&p)
	}
	best := -ab.Won
	for _, capture := range p.Moves(nil) {
		best = max(best, -s.evaluateAfterCaptures(p.After(capture)))
	}
	return best
}

// finishLine follows a line until it has made a move into the table, and goes on from there with best play.
func (s *Searcher) finishLine(p board.Position, line []ab.Move) []ab.Move {
	for i, code := range line {
		p = p.After(p.Moves(nil)[code-1])
		if s.Endings.Covers(&p) {
			return append(line[:i+1], s.bestPlay(p)...)
		}
	}
	return line
}

func (s *Searcher) bestPlay(p board.Position) []ab.Move {
	plies := wonLinePlies
	if s.Endings.Probe(&p) == endings.Draw {
		plies = drawnLinePlies
	}
	var line []ab.Move
	for len(line) < plies && !p.HasNoMove() && p.HalfmoveClock < board.FortyMoves {
		moves := p.Moves(nil)
		ranked := make([]rankedMove, len(moves))
		for i, move := range moves {
			ranked[i] = s.rank(ab.Move(i+1), p.After(move))
		}
		best := slices.MinFunc(ranked, betterFirst)
		line = append(line, best.code)
		p = p.After(moves[best.code-1])
	}
	return line
}

package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// quiesce plays out captures, and answers to check, until the evaluation can be trusted.
func (s *Searcher) quiesce(ply, alpha, beta int) int {
	s.Enter(ply)
	if s.drawn(ply) || ply >= ab.MaxPly-1 {
		return 0
	}
	f := &s.stack[ply]
	known := s.Probe(f.Key, ply)
	if beta-alpha == 1 && known.Settles(alpha, beta) {
		return known.Score
	}
	entry := ab.Entry{Static: s.judge(f, known), Score: max(f.static, ply-ab.Won), Principal: known.Principal}
	if entry.Score < beta {
		entry.Score, entry.Move = s.searchNoisy(ply, max(alpha, entry.Score), beta, board.Move(known.Move))
	}
	if entry.Bound = ab.Upper; entry.Score >= beta {
		entry.Bound = ab.Lower
	}
	if !s.Stopped {
		s.Store(f.Key, ply, entry)
	}
	return entry.Score
}

func (s *Searcher) searchNoisy(ply, alpha, beta int, first board.Move) (best int, bestMove ab.Move) {
	f := &s.stack[ply]
	moves := &f.lists[0]
	if f.Checkers != 0 {
		moves.fill(f.Moves(moves.buffer[:0]), first)
	} else {
		moves.fill(f.NoisyMoves(moves.buffer[:0]), first)
	}
	best = max(f.static, ply-ab.Won)
	if len(moves.moves) == 0 {
		return best, 0
	}
	for place := range moves.moves {
		if moves.unranked(place) {
			s.rank(ply, moves, place)
		}
		m := moves.pick(place)
		if best > -ab.Decisive {
			hopeless := f.Checkers == 0 && m.Promotion() == board.None && f.static+board.Worth[f.Victim(m)]+180 <= alpha && !givesCheck(&f.Position, m)
			if hopeless || !f.Noisy(m) || moves.losing(place) || s.overlooks(ply, m) {
				continue
			}
		}
		if !s.play(ply, m) {
			break
		}
		score := -s.quiesce(ply+1, -beta, -alpha)
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, ab.Move(m); score >= beta {
				break
			}
		}
	}
	return best, bestMove
}

func givesCheck(p *board.Position, m board.Move) bool {
	checks := p.ChecksOn(p.Turn ^ 1)
	return checks.Include(p, m)
}

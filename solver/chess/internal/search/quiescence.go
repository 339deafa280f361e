package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// deltaMargin is what a capture may gain beyond its victim, by the position that it leaves: nearly two pawns.
const deltaMargin = 180

// quiescence plays out captures, and answers to check, until the evaluation can be trusted.
func (s *Searcher) quiescence(ply, alpha, beta int) int {
	s.ClearPV(ply)
	if s.isDraw(ply) || ply >= ab.MaxPly-1 {
		return 0
	}
	f := &s.stack[ply]
	tt := s.Probe(f.Key, ply)
	if beta-alpha == 1 && tt.Cutoff(alpha, beta) {
		return tt.Score
	}

	rawEval := s.setStaticEval(f, tt)
	entry := ab.Entry{StaticEval: rawEval, Score: f.standPat(ply), Bound: ab.Upper, PV: tt.PV}
	if entry.Score < beta {
		entry.Score, entry.Move = s.searchNoisy(ply, max(alpha, entry.Score), beta, board.Move(tt.Move))
	}
	if entry.Score >= beta {
		entry.Bound = ab.Lower
	}
	if !s.Stopped {
		s.Store(f.Key, ply, entry)
	}
	return entry.Score
}

// standPat returns the score of making no capture. In check, where that is no choice, it is the score of being mated.
func (f *frame) standPat(ply int) int { return max(f.staticEval, ab.LossAt(ply)) }

// searchNoisy is the move loop of quiescence.
func (s *Searcher) searchNoisy(ply, alpha, beta int, ttMove board.Move) (bestScore int, bestMove ab.Move) {
	f := &s.stack[ply]
	picker := &f.pickers[0]
	if f.inCheck() {
		picker.fill(f.Moves(picker.buffer[:0]), ttMove)
	} else {
		picker.fill(f.NoisyMoves(picker.buffer[:0]), ttMove)
	}

	bestScore = f.standPat(ply)
	for i := range picker.moves {
		if picker.needsScores(i) {
			s.scoreMoves(ply, picker, i)
		}
		m := picker.pick(i)
		if bestScore > -ab.Decisive { // until a move escapes mate, all are tried
			// Delta pruning.
			fallsShort := !f.inCheck() && m.Promotion() == board.None &&
				f.staticEval+board.PieceValue[f.Victim(m)]+deltaMargin <= alpha
			if fallsShort && !givesCheck(&f.Position, m) {
				continue
			}
			if !f.Noisy(m) || picker.losing(i) || s.overlooks(ply, m) {
				continue
			}
		}

		if !s.makeMove(ply, m) {
			break
		}
		score := -s.quiescence(ply+1, -beta, -alpha)
		bestScore = max(bestScore, score)
		if score > alpha {
			alpha = score
			bestMove = ab.Move(m)
			if score >= beta {
				break
			}
		}
	}
	return bestScore, bestMove
}

func givesCheck(p *board.Position, m board.Move) bool {
	checks := p.CheckInfo(p.Turn ^ 1)
	return checks.GivesCheck(p, m)
}

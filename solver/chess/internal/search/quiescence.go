package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// deltaMargin is what a capture may gain beyond its victim, by the position that it leaves: over a pawn.
const deltaMargin = 150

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
	if !f.inCheck() && tt.Cutoff(entry.Score, entry.Score) && !ab.IsDecisive(tt.Score) {
		entry.Score = tt.Score // a search has shown on which side of the evaluation the truth lies
	}
	if entry.Score < beta {
		entry.Score, entry.Move = s.searchNoisy(ply, entry.Score, alpha, beta, board.Move(tt.Move))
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
func (s *Searcher) searchNoisy(ply, standPat, alpha, beta int, ttMove board.Move) (bestScore int, bestMove ab.Move) {
	f := &s.stack[ply]
	picker := &f.pickers[0]
	if f.inCheck() {
		picker.fill(f.Moves(picker.buffer[:0]), ttMove)
	} else {
		picker.fill(f.NoisyMoves(picker.buffer[:0]), ttMove)
	}

	bestScore = standPat
	alpha = max(alpha, standPat)
	for i := range picker.moves {
		if picker.needsScores(i) {
			s.scoreMoves(ply, picker, i)
		}
		m := picker.pick(i)
		if bestScore > -ab.Decisive { // until a move escapes mate, all are tried
			if !f.Noisy(m) || picker.losing(i) || s.overlooks(ply, m) || f.fallsShort(m, alpha) {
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

// fallsShort is delta pruning: it reports whether an exchange wins too little to reach alpha.
func (f *frame) fallsShort(m board.Move, alpha int) bool {
	needed := alpha - f.staticEval - deltaMargin
	if f.inCheck() || m.Promotion() != board.None || needed < 0 || f.SEEAtLeast(m, needed+1) {
		return false
	}
	checks := f.CheckInfo(f.Turn ^ 1)
	return !checks.GivesCheck(&f.Position, m)
}

package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// Static evaluation correction history.
const (
	correctionKeys = 5  // the pawns, each side's other pieces, the minor pieces with the kings, and the last two moves
	correctionBits = 14 // of a key that choose its counter

	correctionDivisor  = 288            // full counters move the evaluation by nearly three pawns
	correctionWeight   = 2              // of an error, for each ply of the search that found it
	maxCorrectionBonus = maxHistory / 4 // so that no one search decides a counter

	// With fewer pieces, wins and book draws share their keys, and the wins would lift the draws.
	fewestCorrectedPieces = 6
)

// A correctionHistory says how far searches have ended above the evaluation, by side to move and key.
type correctionHistory [2][1 << correctionBits]int16

// findCorrections gives a frame the counters of the positions that are like its own in some way.
// They come from memory while the position is evaluated.
func (h *history) findCorrections(f *frame) {
	const goldenRatio = 0x9e3779b97f4a7c15 // for Fibonacci hashing
	pawns := f.Kinds[board.Pawn]
	keys := [correctionKeys]uint64{
		f.PawnKey,
		uint64(f.Sides[board.White] &^ pawns),
		uint64(f.Sides[board.Black] &^ pawns),
		uint64(f.Kinds[board.Knight] | f.Kinds[board.Bishop] | f.Kinds[board.King]),
		uint64(f.lastMoves),
	}
	for i, key := range &keys {
		index := (key ^ key>>32) * goldenRatio >> (64 - correctionBits)
		f.corrections[i] = &h.corrections[i][f.Turn&1][index]
	}
	ab.PrefetchCounters(f.corrections[:])
}

// correction returns what to add to a position's evaluation.
func (f *frame) correction() int {
	if f.Occupied().Count() < fewestCorrectedPieces {
		return 0
	}
	total := 0
	for _, counter := range &f.corrections {
		total += int(*counter)
	}
	return total / correctionDivisor
}

// updateCorrection learns from a node's score, unless tactics explain it or its bound leaves the evaluation possible.
func (f *frame) updateCorrection(n *node, bound ab.Bound) {
	tactical := f.inCheck() || n.bestMove != 0 && f.Noisy(n.bestMove)
	result := ab.Entry{Score: n.bestScore, Bound: bound}
	if tactical || !result.Cutoff(f.staticEval, f.staticEval) {
		return
	}
	bonus := correctionWeight * (n.bestScore - f.staticEval) * n.depth
	bonus = min(max(bonus, -maxCorrectionBonus), maxCorrectionBonus)
	for _, counter := range &f.corrections {
		addBonus(counter, bonus)
	}
}

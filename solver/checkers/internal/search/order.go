package search

import (
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

// The scores that order moves. Each outweighs any sum of those after it.
const (
	hashMoveScore = 1 << 30
	captureScore  = 1 << 20 // for each piece taken
	maxHistory    = 1 << 14
)

// A cutoff in a deeper search says more. The cap keeps one of them from deciding a counter.
const (
	historyBonusPerPlySquare = 16
	maxHistoryBonus          = maxHistory / 8
)

func (s *Searcher) historyCounter(ply int, m board.Move) *int32 {
	return &s.history[ply%2][m.From.First()][m.To.First()]
}

// orderMoves lists a ply's moves: the hash move first, then the largest captures, then by history.
func (s *Searcher) orderMoves(ply int, ttMove ab.Move) {
	f := &s.stack[ply]
	f.moves = f.Moves(f.moves[:0])
	f.order = f.order[:0]
	for i := range f.moves {
		f.order = append(f.order, ab.Move(i+1))
	}

	score := func(code ab.Move) int {
		if code == ttMove {
			return hashMoveScore
		}
		m := f.moves[code-1]
		return captureScore*m.Taken.Count() + int(*s.historyCounter(ply, m))
	}
	slices.SortFunc(f.order, func(a, b ab.Move) int { return score(b) - score(a) })
}

// updateHistory credits the last of the moves searched, which caused a cutoff, and debits those before it.
func (s *Searcher) updateHistory(ply, depth, moveCount int) {
	f := &s.stack[ply]
	bonus := int32(min(historyBonusPerPlySquare*depth*depth, maxHistoryBonus))
	for i, code := range f.order[:moveCount] {
		counter := s.historyCounter(ply, f.moves[code-1])
		*counter -= *counter * bonus / maxHistory // history gravity keeps it within bounds
		if i == moveCount-1 {
			*counter += bonus
		} else {
			*counter -= bonus
		}
	}
}

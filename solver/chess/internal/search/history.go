package search

import "puzzle-arena/solver/chess/internal/board"

const (
	maxHistory = 1 << 14 // the bound of every counter, with room to spare in 16 bits
	pieceCodes = 13      // each side's six kinds, from 1
	fromToMask = 64*64 - 1

	// A cutoff in a deeper search says more. The cap keeps one of them from moving a counter over an eighth of its way.
	historyBonusPerPly = 250
	historyBonusOffset = -100
	maxHistoryBonus    = 2000
)

// A pieceToHistory has a counter for each piece and the square that it moves to.
type pieceToHistory [pieceCodes][64]int16

// history is how moves have fared, and how wrong the evaluation has been.
type history struct {
	butterfly     [2][64 * 64][4]int16           // by side, from and to, and which of the two are attacked
	captures      [board.King + 1]pieceToHistory // by victim
	continuations [pieceCodes][64]pieceToHistory // by the piece and square of an earlier move
	corrections   [correctionKeys]correctionHistory
}

func movedPiece(p *board.Position, m board.Move) uint8 {
	return p.Squares[m.From()] + board.King*p.Turn
}

// noContinuation stands in at the root and after a null move. No piece has the code 0.
func (h *history) noContinuation() *pieceToHistory { return &h.continuations[0][0] }

func (h *history) captureHistory(f *frame, m board.Move) *int16 {
	return &h.captures[f.Victim(m)][movedPiece(&f.Position, m)][m.To()]
}

// quietCounters returns a move's counters in the butterfly, countermove and follow-up histories.
func (s *Searcher) quietCounters(ply int, m board.Move) (butterfly, countermove, followUp *int16) {
	f := &s.stack[ply]
	piece := movedPiece(&f.Position, m)
	threats := f.attacked>>m.From()&1 | f.attacked>>m.To()&1<<1
	butterfly = &s.butterfly[f.Turn&1][m&fromToMask][threats]
	countermove = &f.continuation[piece][m.To()]
	followUp = &s.stack[max(ply-1, 0)].continuation[piece][m.To()]
	return butterfly, countermove, followUp
}

func (s *Searcher) quietHistory(ply int, m board.Move) int {
	butterfly, countermove, followUp := s.quietCounters(ply, m)
	return int(*butterfly) + int(*countermove) + int(*followUp)
}

// addBonus applies history gravity: it moves a counter by a bonus, and less so as it nears its bound.
func addBonus(counter *int16, bonus int) {
	*counter += int16(bonus - int(*counter)*max(bonus, -bonus)/maxHistory)
}

// updateHistories credits the last of the moves searched, which caused a cutoff, and debits those before it.
func (s *Searcher) updateHistories(n *node, searched []board.Move) {
	f := &s.stack[n.ply]
	quietCutoff := !f.Noisy(n.bestMove)
	if quietCutoff {
		f.killer = n.bestMove
	}
	for _, m := range searched {
		bonus := min(historyBonusPerPly*n.depth+historyBonusOffset, maxHistoryBonus)
		if m != n.bestMove {
			bonus = -bonus
		}
		if f.Noisy(m) {
			addBonus(s.captureHistory(f, m), bonus)
		} else if quietCutoff {
			butterfly, countermove, followUp := s.quietCounters(n.ply, m)
			addBonus(butterfly, bonus)
			addBonus(countermove, bonus)
			addBonus(followUp, bonus)
		}
	}
}

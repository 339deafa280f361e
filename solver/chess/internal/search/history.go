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

	// A quiet move is credited too with what it did to the evaluation, by the hundredth, up to most of a pawn.
	evalGainWeight = 12
	maxEvalGain    = 80

	pawnHistorySize = 1 << 8 // a search meets few pawn structures
)

// A pieceToHistory has a counter for each piece and the square that it moves to.
type pieceToHistory [pieceCodes][64]int16

// history is how moves have fared, and how wrong the evaluation has been.
type history struct {
	butterfly     [2][64 * 64][4]int16            // by side, from and to, and which of the two are attacked
	captures      [board.King + 1]pieceToHistory  // by victim
	continuations [pieceCodes][64]pieceToHistory  // by the piece and square of an earlier move
	pawns         [pawnHistorySize]pieceToHistory // by the pawn structure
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

func (h *history) butterflyHistory(f *frame, m board.Move) *int16 {
	threats := f.attacked>>m.From()&1 | f.attacked>>m.To()&1<<1
	return &h.butterfly[f.Turn&1][m&fromToMask][threats]
}

// prepareQuiets finds what a frame's quiet moves are judged by: the threats, the last two moves and the pawns.
func (s *Searcher) prepareQuiets(ply int) {
	f := &s.stack[ply]
	f.attacked = f.AttackedBy(f.Turn ^ 1)
	f.followUp = s.stack[max(ply-1, 0)].continuation
	f.pawnHistory = &s.pawns[f.PawnKey%pawnHistorySize]
}

func (h *history) quietHistory(f *frame, m board.Move) int {
	piece, to := movedPiece(&f.Position, m), m.To()
	continuations := int(f.continuation[piece][to]) + int(f.followUp[piece][to])
	return int(*h.butterflyHistory(f, m)) + continuations + int(f.pawnHistory[piece][to])/2
}

func (h *history) creditQuiet(f *frame, m board.Move, bonus int) {
	piece, to := movedPiece(&f.Position, m), m.To()
	addBonus(h.butterflyHistory(f, m), bonus)
	addBonus(&f.continuation[piece][to], bonus)
	addBonus(&f.followUp[piece][to], bonus)
	addBonus(&f.pawnHistory[piece][to], bonus)
}

func historyBonus(depth int) int {
	return min(historyBonusPerPly*depth+historyBonusOffset, maxHistoryBonus)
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
		bonus := historyBonus(n.depth)
		if m != n.bestMove {
			bonus = -bonus
		}
		if f.Noisy(m) {
			addBonus(s.captureHistory(f, m), bonus)
		} else if quietCutoff {
			s.creditQuiet(f, m, bonus)
		}
	}
}

// creditEvalGain credits the quiet move that led to a ply with the change in the evaluation.
func (s *Searcher) creditEvalGain(ply int) {
	f, before := &s.stack[ply], &s.stack[max(ply-1, 0)]
	if !f.afterQuiet || f.inCheck() || before.inCheck() {
		return
	}
	gain := min(max(-f.staticEval-before.staticEval, -maxEvalGain), maxEvalGain)
	addBonus(s.butterflyHistory(before, f.lastMove), evalGainWeight*gain)
}

// creditUnanswered credits the quiet move that led to a node which was expected to refute it, and failed low.
func (s *Searcher) creditUnanswered(n *node) {
	f := &s.stack[n.ply]
	if f.afterQuiet && (n.cutNode || n.pvNode) {
		s.creditQuiet(&s.stack[n.ply-1], f.lastMove, historyBonus(n.depth)/2)
	}
}

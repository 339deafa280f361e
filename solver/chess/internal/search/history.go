package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

const (
	maxHistory     = 16384
	pieceCodes     = 13 // each side's six kinds, from 1
	correctionUnit = 128
)

type pieceSquares [pieceCodes][64]int16

// history is how moves have fared, and how wrong the evaluation has been.
type history struct {
	quiets      [2][64 * 64]int16
	captures    [board.King + 1]pieceSquares // by victim
	replies     [pieceCodes][64]pieceSquares // by the move before; [0][0] is for none
	corrections [2][1 << 13]int16            // by pawn structure
}

func pieceOf(p *board.Position, m board.Move) uint8 { return p.Squares[m.From()] + 6*p.Turn }

func (h *history) captureHistory(f *frame, m board.Move) *int16 {
	return &h.captures[f.Victim(m)][pieceOf(&f.Position, m)][m.To()]
}

// quietCounters returns a move's records: by its squares, as a reply, and as a follow-up to the side's last move.
func (s *Searcher) quietCounters(ply int, m board.Move) (own, reply, followUp *int16) {
	f := &s.stack[ply]
	piece := pieceOf(&f.Position, m)
	return &s.quiets[f.Turn&1][m&4095], &f.replies[piece][m.To()], &s.stack[max(ply-1, 0)].replies[piece][m.To()]
}

func (s *Searcher) quietHistory(ply int, m board.Move) int {
	own, reply, followUp := s.quietCounters(ply, m)
	return int(*own) + int(*reply) + int(*followUp)
}

// nudge moves a counter by a bonus, and less so as it nears its bound.
func nudge(counter *int16, bonus int) {
	*counter += int16(bonus - int(*counter)*max(bonus, -bonus)/maxHistory)
}

// reward credits the last of the moves tried, which refuted the node, and debits those before it.
func (s *Searcher) reward(n *node, tried []board.Move) {
	f := &s.stack[n.ply]
	quiet := !f.Noisy(n.bestMove)
	if quiet {
		f.killer = n.bestMove
	}
	for _, m := range tried {
		bonus := min(250*n.depth-100, 2000)
		if m != n.bestMove {
			bonus = -bonus
		}
		if f.Noisy(m) {
			nudge(s.captureHistory(f, m), bonus)
		} else if quiet {
			own, reply, followUp := s.quietCounters(n.ply, m)
			nudge(own, bonus)
			nudge(reply, bonus)
			nudge(followUp, bonus)
		}
	}
}

func (h *history) correctionOf(f *frame) *int16 {
	return &h.corrections[f.Turn&1][f.PawnKey%uint64(len(h.corrections[0]))]
}

// correction is how far searches have ended above the evaluation, with these pawns.
func (h *history) correction(f *frame) int { return int(*h.correctionOf(f)) / (2 * correctionUnit) }

func (h *history) correct(f *frame, n *node, bound ab.Bound) {
	tactical := f.Checkers != 0 || n.bestMove != 0 && f.Noisy(n.bestMove)
	if !tactical && (ab.Entry{Score: n.best, Bound: bound}).Settles(f.static, f.static) {
		nudge(h.correctionOf(f), min(max(2*(n.best-f.static)*n.depth, -maxHistory/4), maxHistory/4))
	}
}

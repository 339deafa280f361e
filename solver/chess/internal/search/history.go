package search

import (
	"puzzle-arena/solver/chess/internal/board"
	ab "puzzle-arena/solver/internal/alphabeta"
)

const (
	maxHistory     = 16384
	pieceCodes     = 13 // each side's six kinds, from 1
	correctionUnit = 128
	correctionBits = 14
	aspects        = 4
)

type pieceSquares [pieceCodes][64]int16

// history is how moves have fared, and how wrong the evaluation has been.
type history struct {
	quiets      [2][64 * 64][4]int16                   // by whether the move's squares are attacked
	captures    [board.King + 1]pieceSquares           // by victim
	replies     [pieceCodes][64]pieceSquares           // by the move before; [0][0] is for none
	corrections [aspects][2][1 << correctionBits]int16 // by the side to move
}

func pieceOf(p *board.Position, m board.Move) uint8 { return p.Squares[m.From()] + 6*p.Turn }

func (h *history) captureHistory(f *frame, m board.Move) *int16 {
	return &h.captures[f.Victim(m)][pieceOf(&f.Position, m)][m.To()]
}

// quietCounters returns a move's records: by its squares, as a reply, and as a follow-up to the side's last move.
func (s *Searcher) quietCounters(ply int, m board.Move) (own, reply, followUp *int16) {
	f := &s.stack[ply]
	piece := pieceOf(&f.Position, m)
	danger := f.attacked>>m.From()&1 | f.attacked>>m.To()&1<<1
	return &s.quiets[f.Turn&1][m&4095][danger], &f.replies[piece][m.To()], &s.stack[max(ply-1, 0)].replies[piece][m.To()]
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

// correctionsOf returns the records for a position's pawns, for each side's other pieces, and for the minor pieces and kings.
func (h *history) correctionsOf(f *frame) (records [aspects]*int16) {
	const spread = 0x9e3779b97f4a7c15
	pawns, minors := f.Kinds[board.Pawn], f.Kinds[board.Knight]|f.Kinds[board.Bishop]|f.Kinds[board.King]
	for aspect, key := range [aspects]uint64{f.PawnKey, uint64(f.Sides[board.White] &^ pawns), uint64(f.Sides[board.Black] &^ pawns), uint64(minors)} {
		records[aspect] = &h.corrections[aspect][f.Turn&1][(key^key>>32)*spread>>(64-correctionBits)]
	}
	return records
}

// correction is how far searches have ended above the evaluation, in positions that are like this one in some way.
func (h *history) correction(f *frame) int {
	total := 0
	for _, record := range h.correctionsOf(f) {
		total += int(*record)
	}
	return total / (2 * correctionUnit)
}

func (h *history) correct(f *frame, n *node, bound ab.Bound) {
	tactical := f.Checkers != 0 || n.bestMove != 0 && f.Noisy(n.bestMove)
	if tactical || !(ab.Entry{Score: n.best, Bound: bound}).Settles(f.static, f.static) {
		return
	}
	for _, record := range h.correctionsOf(f) {
		nudge(record, min(max(2*(n.best-f.static)*n.depth, -maxHistory/4), maxHistory/4))
	}
}

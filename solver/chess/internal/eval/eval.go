// Package eval judges a chess position. It counts terms for each side, such as a knight on
// its square or a safe check, and a small network says how far they move the material count.
// The terms are written here; what they are worth, alone and together, is learned.
package eval

import (
	"puzzle-arena/nn"
	b "puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
)

const maxScore = 20_000

// Material counts the pieces alone, for the side to move.
func Material(p *b.Position) (score int) {
	for kind := b.Pawn; kind < b.King; kind++ {
		score += b.PieceValue[kind] * (p.Pieces(p.Turn, kind).Count() - p.Pieces(p.Turn^1, kind).Count())
	}
	return score
}

// An Evaluator serves one goroutine. It keeps the sums of where the pieces stand, and updates
// them by what differs from the position before. The other terms change with any move, and are summed anew.
type Evaluator struct {
	weights *Weights
	last    b.Position
	placed  [2]row
	armies  [2]army
}

// NewEvaluator returns an evaluator with these weights.
func (w *Weights) NewEvaluator() *Evaluator { return &Evaluator{weights: w} }

// Evaluate returns a position's score for the side to move.
func (e *Evaluator) Evaluate(p *b.Position) int {
	var sums [2]row
	for side := range b.Side(2) {
		changes := &e.armies[side].tally
		changes.size = 0
		changes.move(side, &e.last, p)
		accumulate(&e.placed[side], &e.placed[side], &e.weights.rows, changes.list())
	}
	e.last = *p
	survey(p, &e.armies)
	for side := range sums {
		accumulate(&sums[side], &e.placed[side], &e.weights.rows, e.armies[side].list())
	}
	score := Material(p) + int(activate(&sums[p.Turn&1], &sums[p.Turn&1^1], &e.weights.head))/activationScale
	leader, sign := p.Turn, 1
	if score < 0 {
		leader, sign = leader^1, -1
	}
	return min(max(score*winnable(p, leader)/fullScale+sign*cornering(p, leader), -maxScore), maxScore)
}

// move lists the placements of a side that end and begin between two positions. The first may be an empty board.
func (t *tally) move(side b.Side, from, to *b.Position) {
	changed := from.Sides[side] ^ to.Sides[side]
	for kind := b.Pawn; kind <= b.King; kind++ {
		changed |= from.Kinds[kind] ^ to.Kinds[kind]
	}
	before, after := viewpoint(from, side), viewpoint(to, side)
	if before != after {
		changed = ^b.Bitboard(0)
	}
	t.place(from, changed&from.Sides[side], before, -1)
	t.place(to, changed&to.Sides[side], after, 1)
}

// viewpoint returns the mask that turns a square so that the side plays up the board, with its king on the right.
func viewpoint(p *b.Position, side b.Side) b.Square {
	return 56*side + 7*b.Square(one(p.Pieces(side, b.King)&queenside != 0))
}

func (t *tally) place(p *b.Position, pieces b.Bitboard, view b.Square, count int) {
	for ; pieces != 0; pieces = pieces.Rest() {
		sq := pieces.First()
		t.add(placement+64*int(p.Squares[sq]-b.Pawn)+int(sq^view), count)
	}
}

// A Describer turns positions into the network's examples. It serves one goroutine.
type Describer struct{ armies [2]army }

// Describe fills in all of an example but its target, reusing its lists.
func (d *Describer) Describe(p *b.Position, example *nn.SparseExample) {
	survey(p, &d.armies)
	for place, side := range [2]b.Side{p.Turn, p.Turn ^ 1} {
		d.armies[side].place(p, p.Sides[side], viewpoint(p, side), 1)
		example.Sides[place] = append(example.Sides[place][:0], d.armies[side].list()...)
	}
	example.Prior = float32(Material(p)) / duel.ScorePerLogit
}

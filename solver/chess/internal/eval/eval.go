// Package eval judges a chess position. It counts terms for each side, such as a knight on
// its square or a safe check, and a small network says how far they move the material count.
// The terms are written here; what they are worth, alone and together, is learned.
package eval

import (
	"puzzle-arena/nn"
	b "puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
)

// maxScore keeps every evaluation clear of the scores of mates.
const maxScore = 20_000

// Material counts the pieces alone, for the side to move.
func Material(p *b.Position) (score int) {
	for kind := b.Pawn; kind < b.King; kind++ {
		score += b.PieceValue[kind] * (p.Pieces(p.Turn, kind).Count() - p.Pieces(p.Turn^1, kind).Count())
	}
	return score
}

// An Evaluator serves one goroutine. It keeps an accumulator of where each side's pieces stand,
// and updates it by what differs from the position before.
// The other terms change with any move, and are summed anew.
type Evaluator struct {
	weights      *Weights
	last         b.Position
	accumulators [2]row
	sides        [2]sideInfo
}

// NewEvaluator returns an evaluator with these weights.
func (w *Weights) NewEvaluator() *Evaluator { return &Evaluator{weights: w} }

// Evaluate returns a position's score for the side to move.
func (e *Evaluator) Evaluate(p *b.Position) int {
	for side := range b.Side(2) {
		changes := &e.sides[side].termList
		changes.size = 0
		changes.addChanges(side, &e.last, p)
		accumulate(&e.accumulators[side], &e.accumulators[side], &e.weights.rows, changes.list())
	}
	e.last = *p

	var sums [2]row
	countTerms(p, &e.sides)
	for side := range sums {
		accumulate(&sums[side], &e.accumulators[side], &e.weights.rows, e.sides[side].list())
	}
	output := activate(&sums[p.Turn&1], &sums[p.Turn&1^1], &e.weights.head)
	score := Material(p) + int(output)/activationScale

	if score >= 0 {
		score = score*scaleFactor(p, p.Turn)/fullScale + mopUp(p, p.Turn)
	} else {
		score = score*scaleFactor(p, p.Turn^1)/fullScale - mopUp(p, p.Turn^1)
	}
	return min(max(score, -maxScore), maxScore)
}

// addChanges lists the placements of a side that end and begin between two positions.
// The first may be an empty board.
func (t *termList) addChanges(side b.Side, from, to *b.Position) {
	changed := from.Sides[side] ^ to.Sides[side]
	for kind := b.Pawn; kind <= b.King; kind++ {
		changed |= from.Kinds[kind] ^ to.Kinds[kind]
	}
	before, after := orientation(from, side), orientation(to, side)
	if before != after {
		changed = ^b.Bitboard(0)
	}
	t.addPlacements(from, changed&from.Sides[side], before, -1)
	t.addPlacements(to, changed&to.Sides[side], after, 1)
}

// orientation returns the mask that turns a square so that the side plays up the board, with its king on the right.
func orientation(p *b.Position, side b.Side) b.Square {
	onQueenside := b.Square(oneIf(p.Pieces(side, b.King)&queenside != 0))
	return b.FlipRanks*side + b.FlipFiles*onQueenside
}

func (t *termList) addPlacements(p *b.Position, pieces b.Bitboard, view b.Square, count int) {
	for ; pieces != 0; pieces = pieces.Rest() {
		sq := pieces.First()
		t.add(placement+64*int(p.Squares[sq]-b.Pawn)+int(sq^view), count)
	}
}

// An Encoder turns positions into the network's examples. It serves one goroutine.
type Encoder struct{ sides [2]sideInfo }

// Encode fills in all of an example but its target, reusing its lists.
func (e *Encoder) Encode(p *b.Position, example *nn.SparseExample) {
	countTerms(p, &e.sides)
	for place, side := range [2]b.Side{p.Turn, p.Turn ^ 1} {
		e.sides[side].addPlacements(p, p.Sides[side], orientation(p, side), 1)
		example.Sides[place] = append(example.Sides[place][:0], e.sides[side].list()...)
	}
	example.Prior = float32(Material(p)) / duel.ScorePerLogit
}

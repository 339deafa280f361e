// Package value is a network that corrects the evaluation tables for what their terms cannot say.
package value

import (
	"errors"
	"math/bits"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/duel"
)

// The network's shape.
const (
	Inputs = 12 * 64
	Head   = "value"
	width  = 32
)

// unit scales the weights to integers, so that updates leave no rounding behind.
const unit = 1 << 12

// Spec describes one dense layer, and a head that adds to the tables' logit.
func Spec() nn.Spec {
	return nn.Spec{
		Inputs: Inputs,
		Layers: []nn.Layer{{Kernel: 1, Channels: width, Plain: true}},
		Heads:  []nn.Head{{Name: Head, Classes: 1, Kind: nn.Chance}},
	}
}

// A Description is the squares of each kind of piece, the mover's first. The
// board is turned so that the mover plays up it, with the king on files e to h.
type Description [Inputs / 64]uint64

// Describe returns what the network sees of a position.
func Describe(p *board.Position) (d Description) {
	queenside := p.King(p.Turn)%8 < 4
	for i := range d {
		squares := uint64(p.Pieces(p.Turn^board.Side(i/6), board.Pawn+board.Kind(i%6)))
		if queenside {
			squares = bits.Reverse64(squares) // which turns the ranks over too
		}
		if queenside != (p.Turn == board.Black) {
			squares = bits.ReverseBytes64(squares)
		}
		d[i] = squares
	}
	return d
}

// Write sets a description's inputs among zeros.
func (d *Description) Write(inputs []float32) {
	for i, word := range d {
		for ; word != 0; word &= word - 1 {
			inputs[64*i+bits.TrailingZeros64(word)] = 1
		}
	}
}

// A row holds the first layer's units two to a word, so that one addition sums both.
type row [width / 2]int64

func newRow(values []float32) (r row) {
	for i := range r {
		r[i] = int64(values[2*i+1]*unit)<<32 + int64(values[2*i]*unit)
	}
	return r
}

// A Judge evaluates positions for one goroutine. Those of a search differ in few
// pieces, so it keeps the first layer's sums and adds only the rows that changed.
type Judge struct {
	tables  *eval.Weights
	first   [Inputs]row
	out     [width]int64
	outBias int64

	recent [2]struct { // by the side to move
		Description
		sums row
	}
}

// NewJudge copies a network's weights as they are now.
func NewJudge(tables *eval.Weights, net *nn.ConvNet) (*Judge, error) {
	spec := net.Spec()
	if spec.Inputs != Inputs || !slices.Equal(spec.Layers, Spec().Layers) ||
		len(spec.Heads) != 1 || spec.Heads[0].Name != Head || len(spec.Heads[0].Layers) > 0 {
		return nil, errors.New("the network is not one that judges chess")
	}
	j := &Judge{tables: tables, outBias: int64(net.Parameter("head." + Head + ".bias")[0] * unit * unit)}
	first, out := net.Parameter("trunk.0.weight"), net.Parameter("head."+Head+".weight")
	for i := range j.first {
		j.first[i] = newRow(first[i*width:])
	}
	for i := range j.out {
		j.out[i] = int64(out[i*len(out)/width] * unit)
	}
	bias := newRow(net.Parameter("trunk.0.bias"))
	j.recent[0].sums, j.recent[1].sums = bias, bias
	return j, nil
}

// Evaluate returns a position's score for the side to move.
func (j *Judge) Evaluate(p *board.Position) int {
	score := j.tables.Evaluate(p)
	if Judges(p) {
		score += j.correction(p)
	}
	return score
}

// Judges reports whether the network has a say. Against a bare king it would only blur the way to mate.
func Judges(p *board.Position) bool {
	return p.Sides[board.White].Rest() != 0 && p.Sides[board.Black].Rest() != 0
}

func (j *Judge) correction(p *board.Position) int {
	const most = 2000
	d, m := Describe(p), &j.recent[p.Turn&1]
	for i, word := range &d {
		for changed := word ^ m.Description[i]; changed != 0; changed &= changed - 1 {
			square := bits.TrailingZeros64(changed)
			sign := int64(word>>square&1)*2 - 1
			for k, pair := range &j.first[64*i+square] {
				m.sums[k] += sign * pair
			}
		}
	}
	m.Description = d
	logit := j.outBias
	for k, pair := range &m.sums {
		logit += max(int64(int32(pair)), 0)*j.out[2*k] + max((pair+1<<31)>>32, 0)*j.out[2*k+1]
	}
	return min(max(int(logit*duel.ScorePerLogit/(unit*unit)), -most), most)
}

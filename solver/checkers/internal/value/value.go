// Package value is the network that evaluates a checkers position, and its training by self-play.
package value

import (
	"errors"
	"math/bits"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
)

// Width is the first layer's in the built-in network.
const Width = 64

const (
	head        = "value"
	secondWidth = 16
	unit        = 1 << 14 // the first layer is summed in integers, so that updates leave no rounding behind
	maxScore    = 5000    // keeps every evaluation far from the scores of forced wins
)

// Spec describes two dense layers and a head that gives the share of the point.
func Spec(width int) nn.Spec {
	return nn.Spec{
		Inputs: inputs,
		Layers: []nn.Layer{
			{Kernel: 1, Channels: width, Plain: true},
			{Kernel: 1, Channels: secondWidth, Plain: true},
		},
		Heads: []nn.Head{{Name: head, Classes: 1, Kind: nn.Chance}},
	}
}

// An Evaluator runs the network for one goroutine. The positions of a search differ in few
// inputs, so it keeps the first layer's sums and adds only the rows that changed.
type Evaluator struct {
	first      []int32 // by input, then unit
	second     [][secondWidth]float32
	secondBias [secondWidth]float32
	out        [secondWidth]float32
	outBias    float32

	// Each side sees the board its own way round, so there is one accumulator for each.
	recent [2]accumulator
}

type accumulator struct {
	features
	sums []int32
}

// NewEvaluator copies a network's weights as they are now.
func NewEvaluator(net *nn.ConvNet) (*Evaluator, error) {
	bias := net.Parameter("trunk.0.bias")
	if !hasShape(net.Spec(), len(bias)) {
		return nil, errors.New("the network is not one that judges checkers")
	}

	e := &Evaluator{
		first:   quantize(net.Parameter("trunk.0.weight")),
		outBias: net.Parameter("head." + head + ".bias")[0],
	}
	for row := range slices.Chunk(net.Parameter("trunk.1.weight"), secondWidth) {
		e.second = append(e.second, [secondWidth]float32(row))
	}
	copy(e.secondBias[:], net.Parameter("trunk.1.bias"))
	out := net.Parameter("head." + head + ".weight")
	for i := range e.out {
		e.out[i] = out[i*len(out)/secondWidth]
	}
	for i := range e.recent {
		e.recent[i].sums = quantize(bias)
	}
	return e, nil
}

func hasShape(spec nn.Spec, width int) bool {
	plainHead := len(spec.Heads) == 1 && spec.Heads[0].Name == head && len(spec.Heads[0].Layers) == 0
	return plainHead && spec.Inputs == inputs && slices.Equal(spec.Layers, Spec(width).Layers)
}

func quantize(values []float32) []int32 {
	scaled := make([]int32, len(values))
	for i, v := range values {
		scaled[i] = int32(v * unit)
	}
	return scaled
}

// Evaluate returns a position's score for the side to move.
func (e *Evaluator) Evaluate(p *board.Position) int {
	hidden := e.secondBias
	for i, sum := range e.sums(encode(p)) {
		if sum <= 0 {
			continue
		}
		x := float32(sum) / unit
		row := &e.second[i]
		for k := 0; k < secondWidth; k += 4 {
			hidden[k] += x * row[k]
			hidden[k+1] += x * row[k+1]
			hidden[k+2] += x * row[k+2]
			hidden[k+3] += x * row[k+3]
		}
	}
	logit := e.outBias
	for k, x := range &hidden {
		if x > 0 {
			logit += x * e.out[k]
		}
	}
	return min(max(int(logit*duel.ScorePerLogit), -maxScore), maxScore)
}

// sums brings the latest accumulator up to date, or the other one if the latest is far from this position.
func (e *Evaluator) sums(f features) []int32 {
	const far = 14 // inputs; so many seldom change in a move, but do when the other side looks
	distance := 0
	for i, word := range f {
		distance += bits.OnesCount64(word ^ e.recent[0].features[i])
	}
	if distance > far {
		e.recent[0], e.recent[1] = e.recent[1], e.recent[0]
	}
	acc := &e.recent[0]
	for i, word := range f {
		for changed := word ^ acc.features[i]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed)
			row := e.first[(64*i+bit)*len(acc.sums):]
			sign := int32(word>>bit&1)*2 - 1 // 1 for an input that came on, -1 for one that went off
			accumulate(acc.sums, row, sign)
		}
	}
	acc.features = f
	return acc.sums
}

// accumulate is unrolled, as the compiler does not do that. A layer's width is a multiple of four.
func accumulate(sums, row []int32, sign int32) {
	for len(sums) >= 4 && len(row) >= 4 {
		sums[0] += sign * row[0]
		sums[1] += sign * row[1]
		sums[2] += sign * row[2]
		sums[3] += sign * row[3]
		sums, row = sums[4:], row[4:]
	}
}

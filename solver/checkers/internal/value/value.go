// Package value is the network that judges a checkers position, and its training by self-play.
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
	maxScore    = 5000
)

// Spec describes two dense layers and a head that gives the share of the point.
func Spec(width int) nn.Spec {
	return nn.Spec{
		Inputs: inputs,
		Layers: []nn.Layer{{Kernel: 1, Channels: width, Plain: true}, {Kernel: 1, Channels: secondWidth, Plain: true}},
		Heads:  []nn.Head{{Name: head, Classes: 1, Kind: nn.Chance}},
	}
}

// A Judge runs the network for one goroutine. The positions of a search differ in few
// inputs, so it keeps the first layer's sums and adds only the rows that changed.
type Judge struct {
	first      []int32 // by input, then unit
	second     [][secondWidth]float32
	secondBias [secondWidth]float32
	out        [secondWidth]float32
	outBias    float32

	// Each side sees the board its own way round, so there is one memory for each.
	recent [2]memory
}

type memory struct {
	description
	sums []int32
}

// NewJudge copies a network's weights as they are now.
func NewJudge(net *nn.ConvNet) (*Judge, error) {
	spec, bias := net.Spec(), net.Parameter("trunk.0.bias")
	if want := Spec(len(bias)); spec.Inputs != inputs || !slices.Equal(spec.Layers, want.Layers) ||
		len(spec.Heads) != 1 || spec.Heads[0].Name != head || len(spec.Heads[0].Layers) > 0 {
		return nil, errors.New("the network is not one that judges checkers")
	}
	j := &Judge{first: fixed(net.Parameter("trunk.0.weight")), outBias: net.Parameter("head." + head + ".bias")[0]}
	for row := range slices.Chunk(net.Parameter("trunk.1.weight"), secondWidth) {
		j.second = append(j.second, [secondWidth]float32(row))
	}
	copy(j.secondBias[:], net.Parameter("trunk.1.bias"))
	out := net.Parameter("head." + head + ".weight")
	for i := range j.out {
		j.out[i] = out[i*len(out)/secondWidth]
	}
	j.recent[0].sums, j.recent[1].sums = fixed(bias), fixed(bias)
	return j, nil
}

func fixed(values []float32) []int32 {
	scaled := make([]int32, len(values))
	for i, v := range values {
		scaled[i] = int32(v * unit)
	}
	return scaled
}

// Evaluate returns a position's score for the side to move.
func (j *Judge) Evaluate(p *board.Position) int {
	hidden := j.secondBias
	for i, sum := range j.sums(describe(p)) {
		if sum <= 0 {
			continue
		}
		x, row := float32(sum)/unit, &j.second[i]
		for k := 0; k < secondWidth; k += 4 {
			hidden[k] += x * row[k]
			hidden[k+1] += x * row[k+1]
			hidden[k+2] += x * row[k+2]
			hidden[k+3] += x * row[k+3]
		}
	}
	logit := j.outBias
	for k, x := range &hidden {
		if x > 0 {
			logit += x * j.out[k]
		}
	}
	return min(max(int(logit*duel.ScorePerLogit), -maxScore), maxScore)
}

// sums brings the latest memory up to date, or the other one if the latest is far from this position.
func (j *Judge) sums(d description) []int32 {
	const far = 14
	distance := 0
	for i, word := range d {
		distance += bits.OnesCount64(word ^ j.recent[0].description[i])
	}
	if distance > far {
		j.recent[0], j.recent[1] = j.recent[1], j.recent[0]
	}
	m := &j.recent[0]
	for i, word := range d {
		for changed := word ^ m.description[i]; changed != 0; changed &= changed - 1 {
			bit := bits.TrailingZeros64(changed)
			accumulate(m.sums, j.first[(64*i+bit)*len(m.sums):], int32(word>>bit&1)*2-1)
		}
	}
	m.description = d
	return m.sums
}

func accumulate(sums, row []int32, sign int32) {
	for len(sums) >= 4 && len(row) >= 4 {
		sums[0] += sign * row[0]
		sums[1] += sign * row[1]
		sums[2] += sign * row[2]
		sums[3] += sign * row[3]
		sums, row = sums[4:], row[4:]
	}
}

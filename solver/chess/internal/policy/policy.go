// Package policy is the network that guesses the best move of a chess position without searching.
package policy

import (
	"errors"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
)

// The shape of the built-in network.
const (
	Width  = 32
	Blocks = 2
)

// Spec describes a ResNet of so many channels and blocks, with a scorer of moves on top.
func Spec(width, blocks int) nn.RankerSpec {
	spec := nn.RankerSpec{
		Inputs:   planes,
		Trunk:    []nn.Layer{{Kernel: 1, Channels: width}},
		Pointers: pointers,
		Features: features,
		Scorer:   []nn.Layer{{Kernel: 1, Channels: 2 * width}, {Kernel: 1, Channels: 2 * width, Residual: 1}},
	}
	// The 3×3 layer is most of the cost, so it gets half the width, to the nearest multiple of 16.
	bottleneck := (width + 16) / 32 * 16
	for range blocks {
		spec.Trunk = append(spec.Trunk,
			nn.Layer{Kernel: 3, Channels: bottleneck},
			nn.Layer{Kernel: 1, Channels: width, Residual: 2},
		)
	}
	return spec
}

// A Policy serves one goroutine.
type Policy struct {
	net   *nn.Ranker
	batch batch
}

// New checks that a network takes chess positions.
func New(net *nn.Ranker) (*Policy, error) {
	spec := net.Spec()
	if spec.Inputs != planes || spec.Pointers != pointers || spec.Features != features {
		return nil, errors.New("the network is not a chess policy")
	}
	return &Policy{net: net}, nil
}

// Predict writes the chance that each of a position's legal moves is the best.
func (p *Policy) Predict(position *board.Position, moves []board.Move, chances []float32) {
	p.batch.reset()
	p.batch.add(position, moves)
	found, _ := p.net.Predict(p.batch.RankerBatch) // New has checked its shape
	copy(chances, found)
}

// A batch keeps its buffers from one use to the next.
type batch struct{ nn.RankerBatch }

func (b *batch) reset() {
	b.Input = nn.Tensor{H: 8, W: 8, C: planes, Data: b.Input.Data[:0]}
	b.Counts = b.Counts[:0]
	b.Positions = b.Positions[:0]
	b.Features = b.Features[:0]
	b.Labels = b.Labels[:0]
}

func (b *batch) add(p *board.Position, moves []board.Move) {
	v := newView(p)
	v.writePlanes(extend(&b.Input.Data, 64*planes))
	b.Input.N++
	b.Counts = append(b.Counts, len(moves))
	for _, m := range moves {
		b.Positions = append(b.Positions, int(m.From()^v.flip), int(m.To()^v.flip), int(p.King(v.them)^v.flip))
		v.writeMove(extend(&b.Features, features), m)
	}
}

// extend lengthens a slice by n zeros, and returns them.
func extend(data *[]float32, n int) []float32 {
	at := len(*data)
	*data = slices.Grow(*data, n)[:at+n]
	clear((*data)[at:])
	return (*data)[at:]
}

package nn

import (
	"errors"
	"fmt"
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// A GridSpec describes a GridNet.
type GridSpec struct {
	Task     string `json:"task"`     // names the graphs that it is meant for
	Families int    `json:"families"` // of groups in those graphs
	Width    int    `json:"width"`    // of a node's memory; a multiple of 16
	Blocks   int    `json:"blocks"`   // in one loop
}

// A GridNet judges which nodes of a graph hold. Every node keeps a memory and
// runs the same small block on it, loop after loop, hearing the nodes with
// which it shares a group. So one network takes boards of every size, cannot
// tell one digit or region from another, and can think for longer on a hard puzzle.
type GridNet struct {
	weights
	spec   GridSpec
	blocks []gridBlock
	head   layer.Conv
}

type gridBlock struct {
	embed, say         layer.Conv
	recall, hear, keep graph.Span
	norm               layer.Norm
}

// NewGridNet returns a network with random weights.
func NewGridNet(spec GridSpec, seed uint64) (*GridNet, error) {
	n, err := declareGridNet(spec)
	if err == nil {
		n.randomise(seed)
	}
	return n, err
}

func declareGridNet(spec GridSpec) (*GridNet, error) {
	if !within(spec.Families, maxLayers) || !within(spec.Blocks, maxLayers) {
		return nil, errors.New("a GridNet needs a block, and a family of groups")
	}
	if err := checkWidth(spec.Width); err != nil {
		return nil, err
	}
	n := &GridNet{spec: spec}
	width, hidden, messages := spec.Width, 2*spec.Width, spec.messages()
	for i := range spec.Blocks {
		name := fmt.Sprint("block.", i, ".")
		matrix := func(part string, in, out int, gain float64) graph.Span {
			return n.declare(parameter{name: name + part, shape: []int{in, out}, spread: gain / math.Sqrt(float64(in)), hidden: true})
		}
		n.blocks = append(n.blocks, gridBlock{
			embed:  n.conv(name+"embed", 1, nodeInputs, hidden, 2),
			say:    n.conv(name+"say", 1, width, messages, 1),
			recall: matrix("recall", width, hidden, 1),
			hear:   matrix("hear", messages, hidden, 0.4),
			keep:   matrix("keep", hidden, width, 0.7),
			norm:   n.norm(name+"norm", width, false),
		})
	}
	n.head = n.output("head", width, 1)
	return n, nil
}

// messages returns how many numbers a node says in one block.
func (s GridSpec) messages() int { return layer.Padded(s.Families * kernel.MessageSize) }

// Spec returns the network's description.
func (n *GridNet) Spec() GridSpec { return n.spec }

// embed returns what each block makes of the nodes' features, which is the same in every loop.
func (n *GridNet) embed(f *graph.Flow, v *view) []layer.Tensor {
	features := v.rows(v.features).enter(f)
	embedded := make([]layer.Tensor, len(n.blocks))
	for i, b := range n.blocks {
		embedded[i] = b.embed.Apply(f, features)
	}
	return embedded
}

// loop returns the nodes' memory after one more loop.
func (n *GridNet) loop(f *graph.Flow, v *view, embedded []layer.Tensor, memory layer.Tensor) layer.Tensor {
	for i, b := range n.blocks {
		heard := layer.Relay(f, b.say.Apply(f, memory), &v.wiring)
		hidden := layer.Mix(f, embedded[i], layer.Term{X: memory, Weights: b.recall}, layer.Term{X: heard, Weights: b.hear})
		memory = b.norm.Apply(f, layer.Mix(f, memory, layer.Term{X: layer.Rectify(f, hidden), Weights: b.keep}))
	}
	return memory
}

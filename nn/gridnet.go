package nn

import (
	"errors"
	"fmt"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// A GridSpec describes a GridNet.
type GridSpec struct {
	Task     string `json:"task"`     // names the graphs that it is meant for
	Families int    `json:"families"` // of groups in those graphs
	Width    int    `json:"width"`    // of a node's hidden state; a multiple of 16
	Blocks   int    `json:"blocks"`   // in one loop
}

// messageWidth returns how many numbers a node sends in one block.
func (s GridSpec) messageWidth() int { return layer.Padded(s.Families * kernel.MessageSize) }

// A GridNet is a recurrent graph network that predicts which nodes of a graph hold.
// Every node keeps a hidden state and runs the same small block on it, loop after loop,
// with messages from the nodes with which it shares a group. So one network takes boards of
// every size, cannot tell one digit or region from another, and can run for longer on a hard puzzle.
type GridNet struct {
	weights
	spec   GridSpec
	blocks []gridBlock
	head   layer.Conv
}

// A gridBlock sends messages, and then updates the hidden state by a two-layer network with a residual and a norm.
type gridBlock struct {
	embed        layer.Conv // features to the inner layer
	send         layer.Conv // state to messages
	fromState    graph.Span // state to the inner layer
	fromMessages graph.Span // received messages to the inner layer
	toState      graph.Span // the inner layer to the state
	norm         layer.Norm
}

// The gains of the first weights. The features start strongest, since at first the state is empty.
const (
	embedGain   = 2
	messageGain = 0.4
	updateGain  = 0.7
)

// NewGridNet returns a network with random weights.
func NewGridNet(spec GridSpec, seed uint64) (*GridNet, error) {
	n, err := declareGridNet(spec)
	if err != nil {
		return nil, err
	}
	n.randomise(seed)
	return n, nil
}

func declareGridNet(spec GridSpec) (*GridNet, error) {
	if !within(spec.Families, maxLayers) || !within(spec.Blocks, maxLayers) {
		return nil, errors.New("a GridNet needs a block, and a family of groups")
	}
	if err := checkWidth(spec.Width); err != nil {
		return nil, err
	}

	n := &GridNet{spec: spec}
	inner := 2 * spec.Width
	for i := range spec.Blocks {
		prefix := fmt.Sprint("block.", i, ".") // weight files fix the tensors' names
		n.blocks = append(n.blocks, gridBlock{
			embed:        n.conv(prefix+"embed", 1, nodeInputs, inner, embedGain),
			send:         n.conv(prefix+"say", 1, spec.Width, spec.messageWidth(), 1),
			fromState:    n.matrix(prefix+"recall", 1, spec.Width, inner),
			fromMessages: n.matrix(prefix+"hear", messageGain, spec.messageWidth(), inner),
			toState:      n.matrix(prefix+"keep", updateGain, inner, spec.Width),
			norm:         n.norm(prefix+"norm", spec.Width, false),
		})
	}
	n.head = n.output("head", spec.Width, 1)
	return n, nil
}

// Spec returns the network's description.
func (n *GridNet) Spec() GridSpec { return n.spec }

// embed returns what each block makes of the nodes' features, which is the same in every loop.
func (n *GridNet) embed(tape *graph.Tape, rows *nodeRows) []layer.Tensor {
	features := rows.input(tape, rows.features)
	embedded := make([]layer.Tensor, len(n.blocks))
	for i, b := range n.blocks {
		embedded[i] = b.embed.Apply(tape, features)
	}
	return embedded
}

// loop returns the nodes' hidden state after one more loop.
func (n *GridNet) loop(tape *graph.Tape, rows *nodeRows, embedded []layer.Tensor, hidden layer.Tensor) layer.Tensor {
	for i, b := range n.blocks {
		sent := b.send.Apply(tape, hidden)
		received := layer.PassMessages(tape, sent, &rows.groups)

		inner := layer.AddLinear(tape, embedded[i],
			layer.Linear{X: hidden, Weights: b.fromState},
			layer.Linear{X: received, Weights: b.fromMessages})
		inner = layer.ReLU(tape, inner)

		hidden = layer.AddLinear(tape, hidden, layer.Linear{X: inner, Weights: b.toState})
		hidden = b.norm.Apply(tape, hidden)
	}
	return hidden
}

package nn

import (
	"fmt"

	"puzzle-arena/nn/internal/layer"
)

// A ConvNet is a fully convolutional network: it takes inputs of any size.
type ConvNet struct {
	weights
	spec  Spec
	trunk stack
	heads []headLayers
}

// NewConvNet returns a network with random weights.
func NewConvNet(spec Spec, seed uint64) (*ConvNet, error) {
	n, err := declareConvNet(spec)
	if err != nil {
		return nil, err
	}
	n.randomise(seed)
	return n, nil
}

func declareConvNet(spec Spec) (*ConvNet, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	n := &ConvNet{spec: spec}
	var channels int
	n.trunk, channels = n.stack("trunk", spec.Layers, spec.Inputs)
	for _, head := range spec.Heads {
		n.heads = append(n.heads, n.headLayers("head."+head.Name, head, channels))
	}
	return n, nil
}

// Spec returns the network's description.
func (n *ConvNet) Spec() Spec { return n.spec }

// Side returns the length of a side of the trunk's output for a side of the input; 0 if that is too short.
func (n *ConvNet) Side(side int) int { return n.trunk.side(side) }

func (n *ConvNet) outputShape(head headLayers, in Tensor) layer.Shape {
	return layer.Shape{
		N: in.N,
		H: head.stack.height(n.trunk.height(in.H)),
		W: head.stack.side(n.Side(in.W)),
		C: head.Classes,
	}
}

func (n *ConvNet) checkInput(in Tensor) error {
	if in.C != n.spec.Inputs || in.N < 0 || len(in.Data) != in.shape().Size() {
		return fmt.Errorf("the network takes %d channels, not %d numbers as %d×%d×%d×%d",
			n.spec.Inputs, len(in.Data), in.N, in.H, in.W, in.C)
	}
	for _, head := range n.heads {
		out := n.outputShape(head, in)
		if out.H == 0 || out.W == 0 {
			return fmt.Errorf("an input of %d×%d is too small for the network", in.H, in.W)
		}
	}
	return nil
}

// shardFloats is about how many activations of one layer a pass should hold, to stay in the cache.
const shardFloats = 96 << 10

// shardSize returns how many examples of in go through the network together.
func (n *ConvNet) shardSize(in Tensor) int {
	h, w := in.H, in.W
	largest := 1
	for _, stage := range n.trunk {
		h, w = stage.conv.Height(h), stage.conv.Side(w)
		largest = max(largest, h*w*stage.Channels)
	}
	return max(shardFloats/largest, 1)
}

// Predict returns each head's output by its name. It is safe for concurrent use.
func (n *ConvNet) Predict(in Tensor) (map[string]Tensor, error) {
	if err := n.checkInput(in); err != nil {
		return nil, err
	}
	outputs := make(map[string]Tensor, len(n.heads))
	for _, head := range n.heads {
		shape := n.outputShape(head, in)
		outputs[head.Name] = NewTensor(shape.N, shape.H, shape.W, shape.C)
	}

	tape := borrowTape()
	defer tapes.Put(tape)
	size := n.shardSize(in)
	for from := 0; from < in.N; from += size {
		to := min(from+size, in.N)
		tape.Begin(n.block)
		features := n.trunk.apply(tape, in.examples(from, to).input(tape))
		for _, head := range n.heads {
			raw := head.apply(tape, features)
			out := outputs[head.Name].examples(from, to)
			head.activate(out.Data, tape.Data(raw.Value), raw.C)
		}
	}
	return outputs, nil
}

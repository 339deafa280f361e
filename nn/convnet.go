package nn

import (
	"fmt"
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Tensor holds N examples of H rows and W columns, with the C channels of a position side by side.
type Tensor struct {
	N, H, W, C int
	Data       []float32
}

// NewTensor returns a tensor of zeros.
func NewTensor(n, h, w, c int) Tensor { return Tensor{n, h, w, c, make([]float32, n*h*w*c)} }

// At returns the channels of one position.
func (t Tensor) At(n, y, x int) []float32 { return t.Data[((n*t.H+y)*t.W+x)*t.C:][:t.C] }

// Example returns all the numbers of one example.
func (t Tensor) Example(n int) []float32 { return t.examples(n, n+1).Data }

func (t Tensor) examples(from, to int) Tensor {
	size := t.H * t.W * t.C
	return Tensor{to - from, t.H, t.W, t.C, t.Data[from*size : to*size]}
}

func (t Tensor) enter(f *graph.Flow) layer.Tensor {
	return layer.Tensor{Shape: layer.Shape{N: t.N, H: t.H, W: t.W, C: t.C}, Value: f.Input(t.Data)}
}

// A ConvNet is a fully convolutional network: it takes inputs of any size.
type ConvNet struct {
	weights
	spec  Spec
	trunk stack
	heads []headLayers
}

type stage struct {
	Layer
	conv layer.Conv
	norm layer.Norm
}

type stack []stage

type headLayers struct {
	Head
	stack  stack
	output layer.Conv
}

// NewConvNet returns a network with random weights.
func NewConvNet(spec Spec, seed uint64) (*ConvNet, error) {
	n, err := declareConvNet(spec)
	if err == nil {
		n.randomise(seed)
	}
	return n, err
}

func declareConvNet(spec Spec) (*ConvNet, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	n := &ConvNet{spec: spec}
	var channels int
	n.trunk, channels = n.declareStack("trunk", spec.Layers, spec.Inputs)
	for _, head := range spec.Heads {
		own, width := n.declareStack("head."+head.Name, head.Layers, channels)
		n.heads = append(n.heads, headLayers{head, own, n.output("head."+head.Name, width, head.Classes)})
	}
	return n, nil
}

func (n *ConvNet) declareStack(prefix string, layers []Layer, channels int) (stack, int) {
	var stages stack
	for i, l := range layers {
		name := fmt.Sprint(prefix, ".", i)
		s := stage{Layer: l, conv: n.conv(name, l.Kernel, channels, l.Channels, math.Sqrt2)}
		s.conv.Stride, s.conv.Valid = max(l.Stride, 1), l.Valid
		if !l.Plain {
			s.norm = n.norm(name, l.Channels, true)
		}
		stages, channels = append(stages, s), l.Channels
	}
	return stages, channels
}

func (s stack) apply(f *graph.Flow, x layer.Tensor) layer.Tensor {
	inputs := make([]layer.Tensor, len(s))
	for i, stage := range s {
		inputs[i] = x
		if x = stage.conv.Apply(f, x); stage.Plain {
			x = layer.Rectify(f, x)
		} else {
			x = stage.norm.Apply(f, x)
		}
		if stage.Residual > 0 {
			x = layer.Add(f, x, inputs[i+1-stage.Residual])
		}
	}
	return x
}

func (s stack) side(side int) int {
	for _, stage := range s {
		side = stage.conv.Side(side)
	}
	return side
}

// Spec returns the network's description.
func (n *ConvNet) Spec() Spec { return n.spec }

// Side returns the length of a side of the trunk's output for a side of the input; 0 if that is too short.
func (n *ConvNet) Side(side int) int { return n.trunk.side(side) }

func (n *ConvNet) outputShape(head headLayers, in Tensor) Tensor {
	return Tensor{N: in.N, H: head.stack.side(n.Side(in.H)), W: head.stack.side(n.Side(in.W)), C: head.Classes}
}

func (n *ConvNet) checkInput(in Tensor) error {
	if in.C != n.spec.Inputs || in.N < 0 || len(in.Data) != in.N*in.H*in.W*in.C {
		return fmt.Errorf("the network takes %d channels, not %d numbers as %d×%d×%d×%d", n.spec.Inputs, len(in.Data), in.N, in.H, in.W, in.C)
	}
	for _, head := range n.heads {
		if out := n.outputShape(head, in); out.H == 0 || out.W == 0 {
			return fmt.Errorf("an input of %d×%d is too small for the network", in.H, in.W)
		}
	}
	return nil
}

// shardFloats is about how many activations of one layer a pass should hold, to stay in the cache.
const shardFloats = 96 << 10

// shardSize returns how many examples of in go through the network together.
func (n *ConvNet) shardSize(in Tensor) int {
	h, w, largest := in.H, in.W, 1
	for _, stage := range n.trunk {
		h, w = stage.conv.Side(h), stage.conv.Side(w)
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
	f := flows.Get().(*graph.Flow)
	defer flows.Put(f)
	for from, size := 0, n.shardSize(in); from < in.N; from += size {
		to := min(from+size, in.N)
		f.Begin(n.block)
		features := n.trunk.apply(f, in.examples(from, to).enter(f))
		for _, head := range n.heads {
			raw := head.apply(f, features)
			head.finish(outputs[head.Name].examples(from, to).Data, f.Data(raw.Value), raw.C)
		}
	}
	return outputs, nil
}

func (h headLayers) apply(f *graph.Flow, features layer.Tensor) layer.Tensor {
	return h.output.Apply(f, h.stack.apply(f, features))
}

// finish turns raw outputs, padded to width, into what the head's kind promises.
func (h headLayers) finish(out, raw []float32, width int) {
	unpad(out, raw, h.Classes, width)
	switch h.Kind {
	case Class:
		layer.Softmax(out, h.Classes)
	case Chance:
		for i, logit := range out {
			out[i] = layer.Sigmoid(logit)
		}
	case Choice, Value:
	}
}

func unpad(out, raw []float32, classes, width int) {
	for i := range len(out) / classes {
		copy(out[i*classes:][:classes], raw[i*width:])
	}
}

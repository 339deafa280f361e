package nn

import (
	"fmt"
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A stack is layers that follow each other, with the places of their weights.
type stack []stage

type stage struct {
	Layer
	conv layer.Conv
	norm layer.Norm
}

// stack declares layers that take so many channels, and returns the channels that come out of them.
func (w *weights) stack(prefix string, layers []Layer, channels int) (stack, int) {
	const reluGain = math.Sqrt2 // He initialisation: a ReLU halves the mean square
	var stages stack
	for i, l := range layers {
		name := fmt.Sprint(prefix, ".", i)
		s := stage{Layer: l, conv: w.oblongConv(name, l.Rows, l.Kernel, channels, l.Channels, reluGain)}
		s.conv.Stride = max(l.Stride, 1)
		s.conv.Valid = l.Valid
		if !l.Plain {
			s.norm = w.norm(name, l.Channels, true)
		}
		stages = append(stages, s)
		channels = l.Channels
	}
	return stages, channels
}

func (s stack) apply(tape *graph.Tape, x layer.Tensor) layer.Tensor {
	inputs := make([]layer.Tensor, len(s))
	for i, stage := range s {
		inputs[i] = x
		x = stage.conv.Apply(tape, x)
		if stage.Plain {
			x = layer.ReLU(tape, x)
		} else {
			x = stage.norm.Apply(tape, x)
		}
		if stage.Residual > 0 {
			x = layer.Add(tape, x, inputs[i+1-stage.Residual])
		}
	}
	return x
}

// side returns the length of the output for a side of the input.
func (s stack) side(side int) int {
	for _, stage := range s {
		side = stage.conv.Side(side)
	}
	return side
}

// height is side for the input's height.
func (s stack) height(height int) int {
	for _, stage := range s {
		height = stage.conv.Height(height)
	}
	return height
}

// headLayers are a head's own layers and its last convolution.
type headLayers struct {
	Head
	stack  stack
	output layer.Conv
}

func (w *weights) headLayers(name string, head Head, channels int) headLayers {
	own, width := w.stack(name, head.Layers, channels)
	return headLayers{Head: head, stack: own, output: w.output(name, width, head.Classes)}
}

func (h headLayers) apply(tape *graph.Tape, features layer.Tensor) layer.Tensor {
	return h.output.Apply(tape, h.stack.apply(tape, features))
}

// activate turns raw outputs, padded to width, into what the head's kind promises.
func (h headLayers) activate(out, raw []float32, width int) {
	for i := range len(out) / h.Classes {
		copy(out[i*h.Classes:][:h.Classes], raw[i*width:])
	}
	switch h.Kind {
	case Class, Sequence:
		layer.Softmax(out, h.Classes)
	case Chance:
		for i, logit := range out {
			out[i] = layer.Sigmoid(logit)
		}
	case Choice, Value:
	}
}

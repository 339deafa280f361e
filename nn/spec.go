package nn

import (
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/nn/internal/kernel"
)

// A Spec describes a ConvNet: a trunk of layers, and heads that each read its last one.
type Spec struct {
	Inputs int     `json:"inputs"` // channels
	Layers []Layer `json:"layers"`
	Heads  []Head  `json:"heads"`
}

// A Layer is a convolution, an RMS norm over the channels of each position, and a ReLU.
type Layer struct {
	Kernel   int `json:"kernel"`
	Stride   int `json:"stride,omitempty"` // 0 means 1
	Channels int `json:"channels"`         // a multiple of 16

	// Rows makes the kernel so high, and Kernel wide. It is then not padded above
	// or below, so one as high as its input leaves a single row.
	Rows int `json:"rows,omitempty"`
	// Valid leaves out the padding with which a side comes out as
	// side/Stride, rounded up. A valid layer as large as its input is a dense layer.
	Valid bool `json:"valid,omitempty"`
	// Residual adds to the result the input of the last so many layers, this one included.
	Residual int `json:"residual,omitempty"`
	// Plain leaves out the norm.
	Plain bool `json:"plain,omitempty"`
}

// A Head gives Classes numbers for each position, by a 1×1 convolution.
type Head struct {
	Name    string   `json:"name"`
	Classes int      `json:"classes"`
	Kind    HeadKind `json:"kind,omitempty"`
	Layers  []Layer  `json:"layers,omitempty"` // its own, after the trunk
	Weight  float32  `json:"weight,omitempty"` // of its loss; 0 means 1
}

// A HeadKind says what a head predicts, and how it is trained.
type HeadKind string

// The kinds of head.
const (
	// Class predicts probabilities by a softmax at each position. It learns from Target.Labels.
	Class HeadKind = ""
	// Choice predicts logits, for one softmax over the allowed outputs of all
	// positions. It learns from Target.Labels and Target.Allowed.
	Choice HeadKind = "choice"
	// Value predicts numbers. It learns Target.Values by their squared error.
	Value HeadKind = "value"
	// Chance predicts probabilities by a sigmoid. It learns Target.Values by their cross-entropy.
	Chance HeadKind = "chance"
	// Sequence predicts probabilities as Class does, along one row of positions, and class 0 is the blank.
	// It learns Target.Sequences by connectionist temporal classification (CTC).
	Sequence HeadKind = "sequence"
)

// Bounds that keep a damaged weight file from asking for absurd sizes.
const (
	maxChannels = 1 << 16
	maxKernel   = 64
	maxLayers   = 256
)

func within(n, most int) bool { return n >= 1 && n <= most }

func checkWidth(channels int) error {
	if !within(channels, maxChannels) || channels%kernel.Panel != 0 {
		return fmt.Errorf("the width must be a positive multiple of %d, not %d", kernel.Panel, channels)
	}
	return nil
}

func (s Spec) check() error {
	if !within(s.Inputs, maxChannels) || !within(len(s.Heads), maxLayers) {
		return errors.New("a network needs input channels and a head")
	}
	channels, err := checkLayers(s.Layers, s.Inputs)
	if err != nil {
		return err
	}

	named := make(map[string]bool)
	for _, head := range s.Heads {
		if named[head.Name] || !within(head.Classes, maxChannels) {
			return fmt.Errorf("head %q needs classes and a name of its own", head.Name)
		}
		named[head.Name] = true
		if !slices.Contains([]HeadKind{Class, Choice, Value, Chance, Sequence}, head.Kind) {
			return fmt.Errorf("head %q is of the unknown kind %q", head.Name, head.Kind)
		}
		if _, err := checkLayers(head.Layers, channels); err != nil {
			return fmt.Errorf("head %q: %w", head.Name, err)
		}
	}
	return nil
}

// checkLayers returns the channels that come out of the layers.
func checkLayers(layers []Layer, channels int) (int, error) {
	if len(layers) > maxLayers {
		return 0, fmt.Errorf("%d layers are too many", len(layers))
	}
	inputs := []int{channels}
	for i, l := range layers {
		if !within(l.Kernel, maxKernel) || !within(l.Stride+1, maxKernel) || !within(l.Rows+1, maxKernel) {
			return 0, fmt.Errorf("layer %d has a kernel of %d and a stride of %d", i, l.Kernel, l.Stride)
		}
		if err := checkWidth(l.Channels); err != nil {
			return 0, fmt.Errorf("layer %d: %w", i, err)
		}
		if l.Residual != 0 && !residualFits(layers[:i+1], inputs) {
			return 0, fmt.Errorf("layer %d is residual, but what it adds has another shape", i)
		}
		inputs = append(inputs, l.Channels)
	}
	return inputs[len(layers)], nil
}

// residualFits reports whether the last layer's output has the shape of what it adds.
// Inputs has the channels that go into each layer.
func residualFits(layers []Layer, inputs []int) bool {
	last := layers[len(layers)-1]
	if !within(last.Residual, len(layers)) {
		return false
	}
	first := len(layers) - last.Residual
	return inputs[first] == last.Channels && keepSize(layers[first:])
}

func keepSize(layers []Layer) bool {
	for _, l := range layers {
		if l.Stride > 1 || l.Rows > 1 || (l.Valid && l.Kernel > 1) {
			return false
		}
	}
	return true
}

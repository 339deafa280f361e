package nn

import (
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// A MixSpec describes a MixNet.
type MixSpec struct {
	Task    string `json:"task"`    // names the boards that it is meant for
	Planes  int    `json:"planes"`  // the inputs of a cell
	Classes int    `json:"classes"` // its outputs
	Width   int    `json:"width"`   // a multiple of 16
	Blocks  int    `json:"blocks"`
}

// A MixNet is the convolutional GridNet of the model card Kedhareswer/puzzle-arena on
// Hugging Face: a 3×3 stem, some MixBlocks and a 1×1 head. It takes boards of any size.
type MixNet struct {
	weights
	spec       MixSpec
	stem, head layer.Conv
	blocks     []mixBlock
}

// A mixBlock adds a 3×3 convolution to a 1×1 convolution over the cell and the means
// of its row, column and region. A feed-forward layer twice as wide follows.
type mixBlock struct {
	mixNorm, feedNorm layer.GroupNorm
	local, up, down   layer.Conv
	ofCell, ofMeans   graph.Span // the two parts of the 1×1 convolution
}

// The families of units whose means a block takes.
const (
	rowUnits = iota
	columnUnits
	regionUnits
	unitFamilies
)

const (
	normGroups = 8
	// The gains of the first weights. Few planes are set in a cell, so the stem's is large.
	stemGain   = 2
	branchGain = 0.5
)

// NewMixNet returns a network with random weights.
func NewMixNet(spec MixSpec, seed uint64) (*MixNet, error) {
	n, err := declareMixNet(spec)
	if err != nil {
		return nil, err
	}
	n.randomise(seed)
	return n, nil
}

func declareMixNet(spec MixSpec) (*MixNet, error) {
	if !within(spec.Planes, maxChannels) || !within(spec.Classes, maxChannels) || !within(spec.Blocks, maxLayers) {
		return nil, errors.New("a convolutional GridNet needs a plane, a class and a block")
	}
	if err := checkWidth(spec.Width); err != nil {
		return nil, err
	}

	n := &MixNet{spec: spec}
	n.stem = n.conv("stem", 3, spec.Planes, spec.Width, stemGain)
	for i := range spec.Blocks {
		n.blocks = append(n.blocks, n.declareBlock(fmt.Sprint("block.", i, ".")))
	}
	n.head = n.output("head", spec.Width, spec.Classes)
	return n, nil
}

func (n *MixNet) declareBlock(prefix string) mixBlock {
	width := n.spec.Width
	groupNorm := func(name string) layer.GroupNorm {
		norm := n.norm(prefix+name, width, false)
		return layer.GroupNorm{Groups: normGroups, Gain: norm.Gain, Shift: norm.Shift}
	}
	mix := n.matrix(prefix+"mix", 1, (1+unitFamilies)*width, width)
	square := width * width
	return mixBlock{
		ofCell:   graph.Span{Offset: mix.Offset, Size: square},
		ofMeans:  graph.Span{Offset: mix.Offset + square, Size: unitFamilies * square},
		mixNorm:  groupNorm("mix_norm"),
		local:    n.conv(prefix+"local", 3, width, width, branchGain),
		feedNorm: groupNorm("feed_norm"),
		up:       n.conv(prefix+"up", 1, width, 2*width, 1),
		down:     n.conv(prefix+"down", 1, 2*width, width, branchGain),
	}
}

// Spec returns the network's description.
func (n *MixNet) Spec() MixSpec { return n.spec }

// A MixBoard is what a MixNet reads. Its cells come row by row.
type MixBoard = struct {
	Rows, Cols int
	Planes     []float32 // those of a cell side by side
	Regions    []int     // of each cell, numbered from 0
}

func (n *MixNet) checkBoard(b MixBoard) error {
	cells := b.Rows * b.Cols
	if min(b.Rows, b.Cols) < 1 || len(b.Planes) != cells*n.spec.Planes {
		return fmt.Errorf("the network reads %d planes, which the board does not have", n.spec.Planes)
	}
	if len(b.Regions) != cells || slices.Min(b.Regions) < 0 || slices.Max(b.Regions) >= cells {
		return errors.New("each cell needs a region, whose number is less than the number of cells")
	}
	return nil
}

// Logits returns the outputs of each cell, side by side.
func (n *MixNet) Logits(board MixBoard) ([]float32, error) {
	if err := n.checkBoard(board); err != nil {
		return nil, err
	}
	tape := borrowTape()
	defer tapes.Put(tape)
	tape.Begin(n.block)

	out := n.forward(tape, []MixBoard{board})
	logits := make([]float32, out.Positions()*n.spec.Classes)
	layer.Unpad(logits, tape.Data(out.Value), n.spec.Classes, out.C)
	return logits, nil
}

// forward takes boards of one size through the network.
func (n *MixNet) forward(tape *graph.Tape, boards []MixBoard) layer.Tensor {
	in := Tensor{N: len(boards), H: boards[0].Rows, W: boards[0].Cols, C: n.spec.Planes}
	in.Data = tape.Get(in.shape().Size())
	for i, board := range boards {
		copy(in.Example(i), board.Planes)
	}
	units := unitsOf(boards)

	x := n.stem.Apply(tape, in.input(tape))
	for _, b := range n.blocks {
		x = b.apply(tape, x, units)
	}
	return n.head.Apply(tape, x)
}

func (b mixBlock) apply(tape *graph.Tape, x layer.Tensor, units []kernel.Units) layer.Tensor {
	normed := b.mixNorm.Apply(tape, x)
	mixed := b.local.ApplyWithCentre(tape, normed, b.ofCell)
	mixed = layer.AddMeans(tape, mixed, normed, units, b.ofMeans)
	x = layer.Add(tape, x, layer.GELU(tape, mixed))

	inner := b.up.Apply(tape, b.feedNorm.Apply(tape, x))
	inner = layer.GELU(tape, inner)
	return layer.Add(tape, x, b.down.Apply(tape, inner))
}

func unitsOf(boards []MixBoard) []kernel.Units {
	units := make([]kernel.Units, unitFamilies)
	for i, b := range boards {
		firstRegion := len(units[regionUnits].Sizes())
		for cell, region := range b.Regions {
			units[rowUnits].Add(i*b.Rows + cell/b.Cols)
			units[columnUnits].Add(i*b.Cols + cell%b.Cols)
			units[regionUnits].Add(firstRegion + region)
		}
	}
	return units
}

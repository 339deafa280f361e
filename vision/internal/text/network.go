// Package text reads lines of print: it finds them on a plain ground, scales each to one height,
// and spells it with a convolutional network that was trained by CTC.
package text

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// The network's name, its line in the list of models, and the length of its training.
const (
	ModelName = "reader-text"
	About     = "reads a line of text, for the word games' clues"
	Steps     = 8000
)

const headName = "characters"

// Spec folds a strip into one row of frames, 4 pixels apart, each of which sees about three characters either way.
var Spec = nn.Spec{
	Inputs: 1,
	Layers: []nn.Layer{
		{Kernel: 4, Stride: 2, Channels: 32},
		{Kernel: 3, Stride: 2, Channels: 48},
		{Kernel: 3, Channels: 48, Residual: 1},
		{Kernel: 3, Rows: stripHeight / 4, Channels: 128},
		{Kernel: 3, Rows: 1, Channels: 128, Residual: 1},
		{Kernel: 5, Rows: 1, Channels: 128, Residual: 1},
		{Kernel: 5, Rows: 1, Channels: 128, Residual: 1},
	},
	Heads: []nn.Head{{Name: headName, Classes: len(alphabet), Kind: nn.Sequence}},
}

// The size of a training batch.
const (
	batchLines = 24
	batchWidth = 256
)

// Examples loads the installed fonts, and returns the batches of rendered lines for any seed.
func Examples(context.Context) (func(seed uint64) training.BatchFunc, error) {
	setter, err := render.InstalledTypesetter()
	if err != nil {
		return nil, err
	}
	batch := func(rng *rand.Rand, _ int) (nn.Batch, error) { return newBatch(setter, rng), nil }
	return func(uint64) training.BatchFunc { return batch }, nil
}

func newBatch(setter *render.Typesetter, rng *rand.Rand) nn.Batch {
	input := nn.NewTensor(batchLines, stripHeight, batchWidth, 1)
	var target nn.Target
	for n := range batchLines {
		spelling := drawExample(input.Example(n), setter, rng)
		target.Sequences = append(target.Sequences, classesOf(spelling))
	}
	return nn.Batch{Input: input, Targets: map[string]nn.Target{headName: target}}
}

// drawExample fills a strip with a line, measured about as badly as a real one may be, and returns its text.
func drawExample(strip []float32, setter *render.Typesetter, rng *rand.Rand) string {
	spread := func(most float64) float64 { return most * (rng.Float64() - rng.Float64()) }
	zoom := 1 + spread(0.25)
	margin := stripMargin + spread(stripMargin/2)
	room := (batchWidth - margin - stripMargin/2) / (stripAscent * stripStretch * zoom)
	line := setter.Line(rng, room)

	ink := InkOf(line.Image, line.Image.Rect, line.Ground)
	measure := measure{ascent: line.Ascent / zoom, baseline: line.Baseline + spread(0.15)*line.Ascent}
	left := line.Left - margin*measure.columnStep()
	ink.resample(strip, left, measure)

	gain := float32(0.9 + spread(0.3))
	for i := range strip {
		strip[i] *= gain
	}
	return line.Text
}

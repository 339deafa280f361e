// Package nn holds the networks, their training and their weight files. It knows no game.
//
// A [ConvNet] is a stack of convolutions described by data. A [GridNet] loops one
// block over the constraints of a puzzle, and a [MixNet] is the convolutional design
// that it is compared with. A [Ranker] chooses among moves, and a [SparseNet] evaluates
// a position. All serve any number of callers at once, and train by a [Job].
package nn

import (
	"sync"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// Kernels names the instructions that networks run on here: "AVX-512", "AVX2", "NEON" or "Go".
func Kernels() string { return kernel.Name() }

// tapes holds the buffers of finished predictions for the next ones.
var tapes = sync.Pool{New: func() any { return new(graph.Tape) }}

func borrowTape() *graph.Tape { return tapes.Get().(*graph.Tape) }

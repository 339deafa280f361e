package graph

import (
	"math/bits"
	"slices"

	"puzzle-arena/nn/internal/kernel"
)

// A Pool lends buffers for the length of a pass, and keeps them for the next.
type Pool struct {
	all, free [][]float32
	offsets   kernel.Offsets
	derived   map[derivation][]float32
}

// Get returns a buffer of n floats, with any content.
func (p *Pool) Get(n int) []float32 {
	// The buffer freed last is the likeliest to be in the cache.
	for i, buffer := range slices.Backward(p.free) {
		if n <= cap(buffer) && cap(buffer) <= 2*n+kernel.Panel {
			p.free = slices.Delete(p.free, i, i+1)
			return buffer[:n]
		}
	}

	// Few distinct capacities let passes of varying size share their buffers.
	powerOfTwo := 1 << bits.Len(uint(n-1))
	buffer := make([]float32, n, max(powerOfTwo, kernel.Panel))
	p.all = append(p.all, buffer)
	return buffer
}

// Zeros returns a buffer of n zeros.
func (p *Pool) Zeros(n int) []float32 {
	buffer := p.Get(n)
	clear(buffer)
	return buffer
}

// Put hands a buffer back before the pass ends.
func (p *Pool) Put(buffer []float32) { p.free = append(p.free, buffer) }

// Offsets returns room for n offsets, until the pass ends.
func (p *Pool) Offsets(n int) kernel.Offsets {
	used := len(p.offsets)
	if used+n > cap(p.offsets) {
		p.offsets = make(kernel.Offsets, 0, 2*(used+n))
		used = 0
	}
	p.offsets = p.offsets[:used+n]
	return p.offsets[used:]
}

// Matrix views data as rows of the given width.
func (p *Pool) Matrix(data []float32, width int) kernel.Scattered {
	return kernel.Scattered{
		Data: data,
		Rows: p.Offsets(len(data) / width).Steps(width),
		Cols: p.Offsets(width).Steps(1),
	}
}

// A derivation names one form of one weight tensor.
type derivation struct {
	weights *float32
	form    string
}

// Derived returns n numbers that derive works out from some weights, and keeps them until WeightsChanged.
func (p *Pool) Derived(weights []float32, form string, n int, derive func(into []float32)) []float32 {
	if p.derived == nil {
		p.derived = make(map[derivation][]float32)
	}
	key := derivation{weights: &weights[0], form: form}
	if len(p.derived[key]) == 0 {
		p.derived[key] = slices.Grow(p.derived[key], n)[:n]
		derive(p.derived[key])
	}
	return p.derived[key]
}

// Transposed returns the transpose of a weight matrix, as Derived does.
func (p *Pool) Transposed(weights []float32, width int) []float32 {
	return p.Derived(weights, "transposed", len(weights), func(into []float32) {
		kernel.Transpose(into, weights, width)
	})
}

// WeightsChanged drops what Derived has kept.
func (p *Pool) WeightsChanged() {
	for key, kept := range p.derived {
		p.derived[key] = kept[:0]
	}
}

// Reset takes every buffer back.
func (p *Pool) Reset() {
	p.free = append(p.free[:0], p.all...)
	slices.Reverse(p.free) // the next pass asks in the same order
	p.offsets = p.offsets[:0]
}

package kernel

import "testing"

// The sizes are those of a 3×3 convolution of 64 channels on four 9×9 boards.
const (
	benchRows  = 4 * 9 * 9
	benchWidth = 64
	benchDepth = 3 * 3 * benchWidth
)

// benchSets times a call on each set of kernels. If it knows the call's operations, it reports their rate.
func benchSets(b *testing.B, operations int, call func()) {
	for _, s := range sets {
		b.Run(s.name(), func(b *testing.B) {
			with(s, func() {
				for b.Loop() {
					call()
				}
			})
			if operations > 0 {
				b.ReportMetric(float64(operations)*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOP/s")
			}
		})
	}
}

func BenchmarkMatMul(b *testing.B) {
	f := newFixture()
	left := dense(f.noise(benchRows*benchDepth), benchDepth)
	right := f.noise(benchDepth * benchWidth)
	product := dense(f.noise(benchRows*benchWidth), benchWidth)
	bias := f.noise(benchWidth)
	benchSets(b, 2*benchRows*benchDepth*benchWidth, func() {
		MatMul(product, left, right, benchWidth, benchWidth, bias)
	})
}

func BenchmarkOtherKernels(b *testing.B) {
	const size = benchRows * benchWidth
	f := newFixture()
	x, dy := f.positive(size), f.noise(size)
	out := f.noise(size)
	weights := f.noise(size)
	mean, square := f.noise(size), f.positive(size)
	scales := f.positive(benchRows)
	gain, shift := f.noise(benchWidth), f.noise(benchWidth)
	dGain, dShift := f.noise(benchWidth), f.noise(benchWidth)
	groups := f.groups(benchRows)
	step := AdamStep{Beta1: 0.9, Beta2: 0.99, Rate: 0.01, Keep: 0.99}
	var terms []Term
	for _, row := range f.Perm(benchRows)[:60] {
		terms = append(terms, Term{Index: uint16(row), Count: 1})
	}

	for _, kernel := range []struct {
		name string
		call func()
	}{
		{"Norm", func() { Norm(out, scales, x, gain, shift, true) }},
		{"NormBackward", func() { NormBackward(out, dGain, dShift, dy, scales, x, gain, shift, true) }},
		{"SumRows", func() { SumRows(out[:benchWidth], x, terms) }},
		{"SumRowsBackward", func() { SumRowsBackward(out, gain, terms) }},
		{"PassMessages", func() { PassMessages(out[:groups.extent], x, groups) }},
		{"PassMessagesBackward", func() { PassMessagesBackward(out[:groups.extent], dy, x, groups) }},
		{"Blend", func() { Blend(out, 0.5, x, 0.5) }},
		{"Sum", func() { Sum(out, x, dy) }},
		{"Dot", func() { Dot(x, dy) }},
		{"ColumnSums", func() { ColumnSums(dShift, x) }},
		{"Mask", func() { Mask(out, x, dy) }},
		{"GELU", func() { GELU(out, dy) }},
		{"GELUBackward", func() { GELUBackward(out, x, dy) }},
		{"Exp", func() { Exp(out) }},
		{"Adam", func() { Adam(weights, mean, square, dy, step) }},
	} {
		b.Run(kernel.name, func(b *testing.B) { benchSets(b, 0, kernel.call) })
	}
}

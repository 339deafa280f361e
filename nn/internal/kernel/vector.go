//go:build amd64 || arm64

package kernel

/*
#cgo CFLAGS: -O2
#include "dispatch.h"
*/
import "C"

import "unsafe"

// A vector set runs the C kernels of one instruction set. They take whole
// panels; the Go twin does the few elements that are left over.
type vector struct {
	instructions string
	lanes        C.int // the floats in a vector
}

func (v vector) name() string { return v.instructions }

func floats(x []float32) *C.float { return (*C.float)(unsafe.SliceData(x)) }
func ints(o Offsets) *C.int       { return (*C.int)(unsafe.SliceData(o)) }
func cTerms(t []Term) *C.term     { return (*C.term)(unsafe.Pointer(unsafe.SliceData(t))) }

// size is not a C long, which has 32 bits on Windows.
func size(n int) C.ptrdiff_t { return C.ptrdiff_t(n) }

// inPanels returns how many elements of x lie in whole panels.
func inPanels(x []float32) int { return len(x) - len(x)%Panel }

func (v vector) matMul(c, a Scattered, b []float32, stride, width int, bias []float32) {
	C.matmul(v.lanes, floats(c.Data), ints(c.Rows), floats(a.Data), ints(a.Rows), size(len(a.Rows)),
		ints(a.Cols), size(len(a.Cols)), floats(b), size(stride), size(width), floats(bias))
}

func (v vector) norm(y, scales, x, gain, shift []float32, relu bool) {
	C.norm(v.lanes, floats(y), floats(scales), floats(x), floats(gain), floats(shift),
		size(len(scales)), size(len(gain)), normEpsilon, C.bool(relu))
}

func (v vector) normBackward(dx, dGain, dShift, dy, scales, x, gain, shift []float32, relu bool) {
	C.norm_backward(v.lanes, floats(dx), floats(dGain), floats(dShift), floats(dy), floats(scales), floats(x),
		floats(gain), floats(shift), size(len(scales)), size(len(gain)), C.bool(relu))
}

func (v vector) sumRows(sum, rows []float32, terms []Term) {
	C.sum_rows(v.lanes, floats(sum), floats(rows), size(len(sum)), cTerms(terms), size(len(terms)))
}

func (v vector) sumRowsBackward(dRows, dSum []float32, terms []Term) {
	C.sum_rows_backward(v.lanes, floats(dRows), floats(dSum), size(len(dSum)), cTerms(terms), size(len(terms)))
}

func (vector) passMessages(received, sent []float32, g *Groups) {
	C.pass_messages(floats(received), floats(sent), ints(g.packed), size(len(g.packed)), floats(g.scratch))
}

func (vector) passMessagesBackward(dSent, dReceived, sent []float32, g *Groups) {
	C.pass_messages_backward(floats(dSent), floats(dReceived), floats(sent),
		ints(g.packed), size(len(g.packed)), floats(g.scratch))
}

func (v vector) blend(y []float32, keep float32, x []float32, take float32) {
	n := inPanels(y)
	C.blend(v.lanes, floats(y), C.float(keep), floats(x), C.float(take), size(n))
	plain{}.blend(y[n:], keep, x[n:], take)
}

func (v vector) sum(z, x, y []float32) {
	n := inPanels(z)
	C.sum(v.lanes, floats(z), floats(x), floats(y), size(n))
	plain{}.sum(z[n:], x[n:], y[n:])
}

func (v vector) dot(x, y []float32) float32 {
	n := inPanels(x)
	total := float32(C.dot(v.lanes, floats(x), floats(y), size(n)))
	return total + plain{}.dot(x[n:], y[n:])
}

func (v vector) columnSums(sums, x []float32) {
	C.column_sums(v.lanes, floats(sums), floats(x), size(len(x)/len(sums)), size(len(sums)))
}

func (v vector) mask(y, x, by []float32) {
	n := inPanels(y)
	C.mask(v.lanes, floats(y), floats(x), floats(by), size(n))
	plain{}.mask(y[n:], x[n:], by[n:])
}

func (v vector) exp(x []float32) {
	n := inPanels(x)
	C.exponentials(v.lanes, floats(x), expLimit, size(n))
	plain{}.exp(x[n:])
}

func (v vector) adam(weights, mean, square, grad []float32, s AdamStep) {
	n := inPanels(weights)
	C.adam(v.lanes, floats(weights), floats(mean), floats(square), floats(grad),
		C.float(s.Beta1), C.float(s.Beta2), C.float(s.Rate), C.float(s.Keep), adamEpsilon, size(n))
	plain{}.adam(weights[n:], mean[n:], square[n:], grad[n:], s)
}

func (v vector) gelu(y, x []float32) {
	n := inPanels(y)
	C.gelu(v.lanes, floats(y), floats(x), size(n))
	plain{}.gelu(y[n:], x[n:])
}

func (v vector) geluBackward(dx, dy, x []float32) {
	n := inPanels(dx)
	C.gelu_backward(v.lanes, floats(dx), floats(dy), floats(x), size(n))
	plain{}.geluBackward(dx[n:], dy[n:], x[n:])
}

func (v vector) columnMoments(sums, products, x, y []float32) {
	C.column_moments(v.lanes, floats(sums), floats(products), floats(x), floats(y),
		size(len(x)/len(sums)), size(len(sums)))
}

func (v vector) combineColumns(z, x, y []float32, c Combination) {
	C.combine_columns(v.lanes, floats(z), floats(x), floats(c.X), floats(y), floats(c.Y), floats(c.Shift),
		size(len(z)/len(c.Shift)), size(len(c.Shift)))
}

func (v vector) poolRows(pooled, x []float32, units Offsets, width int) {
	C.pool_rows(v.lanes, floats(pooled), floats(x), ints(units), size(len(units)), size(width))
}

func (v vector) spreadRows(z, x, pooled []float32, units Offsets, width int) {
	C.spread_rows(v.lanes, floats(z), floats(x), floats(pooled), ints(units), size(len(units)), size(width))
}

func (v vector) toPoints(points, pixels []float32, t Tiling, width int) {
	C.to_points(v.lanes, floats(points), floats(pixels), ints(t.Places), size(t.tiles()), C.int(t.Side),
		floats(t.Matrix), size(width))
}

func (v vector) fromPoints(pixels, points []float32, t Tiling, width int) {
	C.from_points(v.lanes, floats(pixels), floats(points), ints(t.Places), size(t.tiles()), C.int(t.Side),
		floats(t.Matrix), size(width))
}

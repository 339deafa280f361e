package kernel

/*
#cgo CFLAGS: -O2
#include "dispatch.h"
#include "relay.h"
*/
import "C"

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// vector runs the C kernels that work on so many floats at once. They take
// whole panels; the Go twin does the few elements that are left over.
type vector C.int

func vectorSets() []set {
	var found []set
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX2 {
		found = append(found, vector(16))
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		found = append(found, vector(8))
	}
	return found
}

func (v vector) name() string {
	if v == 16 {
		return "AVX-512"
	}
	return "AVX2"
}

func floats(x []float32) *C.float { return (*C.float)(unsafe.SliceData(x)) }
func ints(o Offsets) *C.int       { return (*C.int)(unsafe.SliceData(o)) }
func whole(x []float32) int       { return len(x) - len(x)%Panel }

func (v vector) product(c, a Scattered, b []float32, stride, width int, start []float32) {
	C.product(C.int(v), floats(c.Data), ints(c.Rows), floats(a.Data), ints(a.Rows), C.long(len(a.Rows)),
		ints(a.Cols), C.long(len(a.Cols)), floats(b), C.long(stride), C.long(width), floats(start))
}

func (v vector) norm(y, scales, x, gain, shift []float32, rectify bool) {
	C.norm(C.int(v), floats(y), floats(scales), floats(x), floats(gain), floats(shift),
		C.long(len(scales)), C.long(len(gain)), normFloor, C.bool(rectify))
}

func (v vector) normBack(dx, dGain, dShift, dy, scales, x, gain, shift []float32, rectify bool) {
	C.norm_back(C.int(v), floats(dx), floats(dGain), floats(dShift), floats(dy), floats(scales), floats(x),
		floats(gain), floats(shift), C.long(len(scales)), C.long(len(gain)), C.bool(rectify))
}

func (v vector) blend(y []float32, keep float32, x []float32, take float32) {
	n := whole(y)
	C.blend(C.int(v), floats(y), C.float(keep), floats(x), C.float(take), C.long(n))
	plain{}.blend(y[n:], keep, x[n:], take)
}

func (v vector) sum(z, x, y []float32) {
	n := whole(z)
	C.sum(C.int(v), floats(z), floats(x), floats(y), C.long(n))
	plain{}.sum(z[n:], x[n:], y[n:])
}

func (v vector) dot(x, y []float32) float32 {
	n := whole(x)
	return float32(C.dot(C.int(v), floats(x), floats(y), C.long(n))) + plain{}.dot(x[n:], y[n:])
}

func (v vector) columnSums(sums, x []float32) {
	C.column_sums(C.int(v), floats(sums), floats(x), C.long(len(x)/len(sums)), C.long(len(sums)))
}

func picks(terms []Term) *C.term { return (*C.term)(unsafe.Pointer(unsafe.SliceData(terms))) }

func (v vector) sumRows(sum, rows []float32, terms []Term) {
	C.sum_rows(C.int(v), floats(sum), floats(rows), C.long(len(sum)), picks(terms), C.long(len(terms)))
}

func (v vector) sumRowsBack(dRows, dSum []float32, terms []Term) {
	C.sum_rows_back(C.int(v), floats(dRows), floats(dSum), C.long(len(dSum)), picks(terms), C.long(len(terms)))
}

func (v vector) gate(y, x, by []float32) {
	n := whole(y)
	C.gate(C.int(v), floats(y), floats(x), floats(by), C.long(n))
	plain{}.gate(y[n:], x[n:], by[n:])
}

func (v vector) exp(x []float32) {
	n := whole(x)
	C.exponentials(C.int(v), floats(x), expLimit, C.long(n))
	plain{}.exp(x[n:])
}

func (v vector) adam(weights, mean, square, grad []float32, s AdamStep) {
	n := whole(weights)
	C.adam(C.int(v), floats(weights), floats(mean), floats(square), floats(grad),
		C.float(s.Beta1), C.float(s.Beta2), C.float(s.Rate), C.float(s.Keep), adamFloor, C.long(n))
	plain{}.adam(weights[n:], mean[n:], square[n:], grad[n:], s)
}

func (vector) relay(heard, said []float32, w *Wiring) {
	C.relay(floats(heard), floats(said), ints(w.groups), C.long(len(w.groups)), floats(w.scratch))
}

func (vector) relayBack(dSaid, dHeard, said []float32, w *Wiring) {
	C.relay_back(floats(dSaid), floats(dHeard), floats(said), ints(w.groups), C.long(len(w.groups)), floats(w.scratch))
}

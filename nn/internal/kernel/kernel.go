// Package kernel holds the inner loops of the networks. Each has a vector body
// in C, for AVX-512 and for AVX2, and a plain Go twin; the widest that the
// processor runs is chosen at start-up. The functions here check the bounds
// that the C bodies take on trust.
package kernel

import "slices"

// Panel is the number of columns that kernels work on at once. The width of a
// matrix is a multiple of it.
const Panel = 16

// A set is one implementation of every kernel.
type set interface {
	name() string
	product(c, a Scattered, b []float32, stride, width int, start []float32)
	norm(y, scales, x, gain, shift []float32, rectify bool)
	normBack(dx, dGain, dShift, dy, scales, x, gain, shift []float32, rectify bool)
	blend(y []float32, keep float32, x []float32, take float32)
	sum(z, x, y []float32)
	dot(x, y []float32) float32
	columnSums(sums, x []float32)
	sumRows(sum, rows []float32, terms []Term)
	sumRowsBack(dRows, dSum []float32, terms []Term)
	gate(y, x, by []float32)
	exp(x []float32)
	relay(heard, said []float32, w *Wiring)
	relayBack(dSaid, dHeard, said []float32, w *Wiring)
	adam(weights, mean, square, grad []float32, s AdamStep)
}

// sets lists what this processor runs, fastest first.
var (
	sets   = append(vectorSets(), plain{})
	active = sets[0]
)

// Name says which kernels are in use: "AVX-512", "AVX2" or "Go".
func Name() string { return active.name() }

// Offsets are positions in a slice, none negative and the last the greatest.
type Offsets []int32

// Steps fills o with 0, step, 2×step and so on, and returns it.
func (o Offsets) Steps(step int) Offsets {
	for i := range o {
		o[i] = int32(i * step)
	}
	return o
}

func (o Offsets) last() int { return int(o[len(o)-1]) }

// A Scattered matrix has its element (i, j) at Data[Rows[i]+Cols[j]]. The
// windows of a convolution form such a matrix without being copied, and
// swapping Rows and Cols transposes it.
type Scattered struct {
	Data       []float32
	Rows, Cols Offsets
}

// T returns the transpose of m.
func (m Scattered) T() Scattered { return Scattered{m.Data, m.Cols, m.Rows} }

// Product multiplies a by b, whose rows are width long and stride apart. Each
// row of c becomes start plus its row of the product. With a nil start the
// product is added to c, whose rows may then overlap. The elements of a row of
// c are adjacent: c.Cols is not used.
func Product(c, a Scattered, b []float32, stride, width int, start []float32) {
	if width%Panel != 0 || len(c.Rows) != len(a.Rows) || start != nil && len(start) < width {
		panic("kernel: the shapes of a product do not agree")
	}
	_, _, _ = c.Data[c.Rows.last()+width-1], a.Data[a.Rows.last()+a.Cols.last()], b[(len(a.Cols)-1)*stride+width-1]
	active.product(c, a, b, stride, width, start)
}

// normFloor keeps the scale of a row of zeros finite.
const normFloor = 1e-5

// Norm scales each row of x to a root mean square of 1, applies a gain and a
// shift per column and, if asked, clears what is negative. It keeps each row's
// scale for NormBack.
func Norm(y, scales, x, gain, shift []float32, rectify bool) {
	checkRows(len(scales), len(gain), x, y)
	active.norm(y, scales, x, gain, shift[:len(gain)], rectify)
}

// NormBack writes the gradients of Norm.
func NormBack(dx, dGain, dShift, dy, scales, x, gain, shift []float32, rectify bool) {
	checkRows(len(scales), len(gain), x, dx, dy)
	checkRows(1, len(gain), dGain, dShift, shift)
	clear(dGain)
	clear(dShift)
	active.normBack(dx, dGain, dShift, dy, scales, x, gain, shift, rectify)
}

func checkRows(rows, width int, matrices ...[]float32) {
	if width%Panel != 0 || slices.ContainsFunc(matrices, func(m []float32) bool { return len(m) != rows*width }) {
		panic("kernel: the shapes of matrices do not agree")
	}
}

// Blend sets y to keep×y + take×x.
func Blend(y []float32, keep float32, x []float32, take float32) {
	active.blend(y, keep, x[:len(y)], take)
}

// Scale multiplies x by a factor.
func Scale(x []float32, factor float32) { active.blend(x, factor, x, 0) }

// Sum sets z to x + y.
func Sum(z, x, y []float32) { active.sum(z, x[:len(z)], y[:len(z)]) }

// Dot returns the inner product of x and y.
func Dot(x, y []float32) float32 { return active.dot(x, y[:len(x)]) }

// ColumnSums adds up the rows of x, which are as long as sums.
func ColumnSums(sums, x []float32) {
	checkRows(len(x)/len(sums), len(sums), x)
	clear(sums)
	active.columnSums(sums, x)
}

// A Term picks a row of a matrix, so many times.
type Term struct {
	Index uint16
	Count int16
}

// SumRows sets sum to the total of the rows that the terms pick, which are as long as it is.
func SumRows(sum, rows []float32, terms []Term) {
	checkTerms(len(sum), rows, terms)
	active.sumRows(sum, rows, terms)
}

// SumRowsBack adds the gradient of SumRows to dRows.
func SumRowsBack(dRows, dSum []float32, terms []Term) {
	checkTerms(len(dSum), dRows, terms)
	active.sumRowsBack(dRows, dSum, terms)
}

func checkTerms(width int, rows []float32, terms []Term) {
	var last uint16
	for _, term := range terms {
		last = max(last, term.Index)
	}
	if width%(2*Panel) != 0 || (int(last)+1)*width > len(rows) {
		panic("kernel: the terms do not fit the matrix")
	}
}

// Gate sets y to x where by is positive and to 0 elsewhere: a rectifier, or its gradient.
func Gate(y, x, by []float32) { active.gate(y, x[:len(y)], by[:len(y)]) }

// expLimit bounds the arguments of Exp, which keeps its results clear of denormals and infinity.
const expLimit = 60

// Exp replaces each element of x by its exponential.
func Exp(x []float32) { active.exp(x) }

// An AdamStep holds the coefficients of one AdamW update.
type AdamStep struct {
	Beta1, Beta2 float32
	Rate         float32 // with both bias corrections folded in
	Keep         float32 // what weight decay leaves
}

const adamFloor = 1e-8

// Adam updates weights and the running mean and mean square of their gradient.
func Adam(weights, mean, square, grad []float32, s AdamStep) {
	n := len(weights)
	active.adam(weights, mean[:n], square[:n], grad[:n], s)
}

// Transpose writes the transpose of src, whose rows are width long, to dst.
func Transpose(dst, src []float32, width int) {
	height := len(src) / width
	for top := 0; top < height; top += Panel {
		bottom := min(top+Panel, height)
		for col := range width {
			run := dst[col*height+top : col*height+bottom]
			for i := range run {
				run[i] = src[(top+i)*width+col]
			}
		}
	}
}

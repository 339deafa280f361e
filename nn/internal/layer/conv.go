package layer

import (
	"cmp"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Conv is a convolution with a bias, square unless it has Rows. Its weights are laid out as
// kernel rows × kernel columns × input channels × output channels.
type Conv struct {
	Kernel, Stride int
	Rows           int  // of a kernel that is not square; it is never padded above or below
	Valid          bool // no padding
	Weights, Bias  graph.Span
}

// padding returns the zeros added before and after each side. With them a side
// comes out as side/Stride long, rounded up, and windows lie the same way
// whatever the size of the input.
func (c Conv) padding() (before, after int) {
	if c.Valid {
		return 0, 0
	}
	before = max(c.Kernel-c.Stride+1, 0) / 2
	return before, c.Kernel - 1 - before
}

// Side returns the length of the output for an input side; 0 if no window fits.
func (c Conv) Side(side int) int {
	before, after := c.padding()
	return max(side+before+after-c.Kernel+c.Stride, 0) / c.Stride
}

// rows returns the kernel's height.
func (c Conv) rows() int { return cmp.Or(c.Rows, c.Kernel) }

// verticalPadding returns the zeros added above and below.
func (c Conv) verticalPadding() (above, below int) {
	if c.Rows > 0 {
		return 0, 0
	}
	return c.padding()
}

// Height is Side for the input's height.
func (c Conv) Height(height int) int {
	above, below := c.verticalPadding()
	return max(height+above+below-c.rows()+c.Stride, 0) / c.Stride
}

// Apply adds the layer to a pass.
func (c Conv) Apply(tape *graph.Tape, x Tensor) Tensor {
	out := Shape{N: x.N, H: c.Height(x.H), W: c.Side(x.W), C: c.Bias.Size}

	// Training alone uses Winograd's method: it rounds a little worse, and a prediction must not depend on its batch.
	var op graph.Op
	if tape.Recording() && suitsWinograd(c, x.Shape, out) {
		op = &winograd{in: x.Shape, out: out}
	} else {
		op = newConv(c, x.Shape, out)
	}
	return apply(tape, op, out, x.Value, tape.Weight(c.Weights), tape.Weight(c.Bias))
}

// ApplyWithCentre adds a 1×1 convolution to one that keeps the shape of x.
// Winograd's method takes it into the kernel's middle tap, where it costs nothing.
func (c Conv) ApplyWithCentre(tape *graph.Tape, x Tensor, centre graph.Span) Tensor {
	if !tape.Recording() || !suitsWinograd(c, x.Shape, x.Shape) {
		return AddLinear(tape, c.Apply(tape, x), Linear{X: x, Weights: centre})
	}
	op := &winograd{in: x.Shape, out: x.Shape}
	return apply(tape, op, x.Shape, x.Value, tape.Weight(c.Weights), tape.Weight(c.Bias), tape.Weight(centre))
}

// A conv is the direct convolution. Its inputs are x, the weights and the bias.
type conv struct {
	Conv
	in, padded, out Shape
	corners, taps   kernel.Offsets // in the padded input: where each window starts, and its elements from there
}

func newConv(c Conv, in, out Shape) *conv {
	before, after := c.padding()
	above, below := c.verticalPadding()
	padded := in
	padded.H += above + below
	padded.W += before + after
	return &conv{Conv: c, in: in, padded: padded, out: out}
}

func (c *conv) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	weights, bias := in[1], in[2]
	c.locateWindows(pool)
	windows := c.windows(pool, in[0])
	kernel.MatMul(pool.Matrix(out, c.out.C), windows, weights, c.out.C, c.out.C, bias)
	c.release(pool, windows)
}

func (c *conv) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	dWeights, dBias := dIn[1], dIn[2]
	kernel.ColumnSums(dBias, dOut)

	windows := c.windows(pool, in[0])
	zeros := pool.Zeros(c.out.C)
	kernel.MatMul(pool.Matrix(dWeights, c.out.C), windows.T(), dOut, c.out.C, c.out.C, zeros)
	c.release(pool, windows)
	pool.Put(zeros)

	if dIn[0] != nil {
		c.inputGradient(pool, dIn[0], pool.Matrix(dOut, c.out.C), pool.Transposed(in[1], c.out.C))
	}
}

// inputGradient adds each output's gradient to its window of dx, a row of the kernel at a time.
func (c *conv) inputGradient(pool *graph.Pool, dx []float32, dOut kernel.Scattered, transposed []float32) {
	dPadded := dx
	if c.pads() {
		dPadded = pool.Get(c.padded.Size())
	}
	clear(dPadded)

	rowLength := c.Kernel * c.in.C
	for row := range c.rows() {
		first := row * rowLength
		target := kernel.Scattered{Data: dPadded[c.taps[first]:], Rows: c.corners}
		kernel.MatMul(target, dOut, transposed[first:], len(c.taps), rowLength, nil)
	}

	if c.pads() {
		c.eachRow(dx, dPadded, func(bare, padded []float32) { copy(bare, padded) })
		pool.Put(dPadded)
	}
}

func (c *conv) pads() bool { return c.padded != c.in }

func (c *conv) locateWindows(pool *graph.Pool) {
	c.corners = pool.Offsets(c.out.Positions())[:0]
	for n := range c.out.N {
		for y := range c.out.H {
			left := c.padded.offset(n, y*c.Stride, 0)
			for x := range c.out.W {
				c.corners = append(c.corners, int32(left+x*c.Stride*c.in.C))
			}
		}
	}

	c.taps = pool.Offsets(c.rows() * c.Kernel * c.in.C)[:0]
	for y := range c.rows() {
		left := c.padded.offset(0, y, 0)
		for i := range c.Kernel * c.in.C {
			c.taps = append(c.taps, int32(left+i))
		}
	}
}

// windows returns the matrix with a row for each window of x.
func (c *conv) windows(pool *graph.Pool, x []float32) kernel.Scattered {
	data := x
	if c.pads() {
		data = pool.Zeros(c.padded.Size())
		c.eachRow(x, data, func(bare, padded []float32) { copy(padded, bare) })
	}
	return kernel.Scattered{Data: data, Rows: c.corners, Cols: c.taps}
}

func (c *conv) release(pool *graph.Pool, windows kernel.Scattered) {
	if c.pads() {
		pool.Put(windows.Data)
	}
}

// eachRow pairs each row of a tensor with its place inside the padding.
func (c *conv) eachRow(bare, padded []float32, visit func(bare, padded []float32)) {
	before, _ := c.padding()
	above, _ := c.verticalPadding()
	length := c.in.W * c.in.C
	for n := range c.in.N {
		for y := range c.in.H {
			bareRow := bare[c.in.offset(n, y, 0):][:length]
			paddedRow := padded[c.padded.offset(n, y+above, before):][:length]
			visit(bareRow, paddedRow)
		}
	}
}

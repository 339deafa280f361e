package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Conv is a square convolution with a bias. Its weights are laid out as
// kernel rows × kernel columns × input channels × output channels.
type Conv struct {
	Kernel, Stride int
	Valid          bool // no border of zeros
	Weights, Bias  graph.Span
}

// border returns the zeros added before and after each side. With them a side
// comes out as side/Stride long, rounded up, and windows lie the same way
// whatever the size of the input.
func (c Conv) border() (before, after int) {
	if c.Valid {
		return 0, 0
	}
	before = max(c.Kernel-c.Stride+1, 0) / 2
	return before, c.Kernel - 1 - before
}

// Side returns the length of the output for an input side; 0 if no window fits.
func (c Conv) Side(side int) int {
	before, after := c.border()
	return max(side+before+after-c.Kernel+c.Stride, 0) / c.Stride
}

// Apply adds the layer to a pass.
func (c Conv) Apply(f *graph.Flow, x Tensor) Tensor {
	before, after := c.border()
	op := &conv{Conv: c, in: x.Shape, framed: x.Shape, out: Shape{x.N, c.Side(x.H), c.Side(x.W), c.Bias.Size}}
	op.framed.H += before + after
	op.framed.W += before + after
	var fastest graph.Op = op
	// Training alone takes the short cut: it rounds a little worse, and a prediction must not depend on its batch.
	if short := (&winograd{in: op.in, out: op.out}); f.Recording() && c.Kernel == 3 && c.Stride == 1 && !c.Valid && short.pays() {
		fastest = short
	}
	return Tensor{op.out, f.Apply(fastest, op.out.Size(), x.Value, f.Weight(c.Weights), f.Weight(c.Bias))}
}

type conv struct {
	Conv
	in, framed, out Shape
	corners, taps   kernel.Offsets // in the framed input: where each window starts, and its elements from there
}

func (c *conv) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	c.locateWindows(pool)
	windows := c.windows(pool, in[0])
	kernel.MatMul(pool.Matrix(out, c.out.C), windows, in[1], c.out.C, c.out.C, in[2])
	c.release(pool, windows)
}

func (c *conv) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, in [][]float32) {
	kernel.ColumnSums(dIn[2], dOut)
	windows, zeros := c.windows(pool, in[0]), pool.Zeros(c.out.C)
	kernel.MatMul(pool.Matrix(dIn[1], c.out.C), windows.T(), dOut, c.out.C, c.out.C, zeros)
	c.release(pool, windows)
	pool.Put(zeros)
	if dIn[0] != nil {
		c.spread(pool, dIn[0], pool.Matrix(dOut, c.out.C), pool.Transposed(in[1], c.out.C))
	}
}

// spread adds each output's gradient to its window of dx, a row of the kernel at a time.
func (c *conv) spread(pool *graph.Pool, dx []float32, dOut kernel.Scattered, flipped []float32) {
	dFramed := dx
	if c.framed != c.in {
		dFramed = pool.Get(c.framed.Size())
	}
	clear(dFramed)
	run := c.Kernel * c.in.C
	for row := range c.Kernel {
		target := kernel.Scattered{Data: dFramed[c.taps[row*run]:], Rows: c.corners}
		kernel.MatMul(target, dOut, flipped[row*run:], len(c.taps), run, nil)
	}
	if c.framed != c.in {
		c.eachRow(dx, dFramed, func(bare, framed []float32) { copy(bare, framed) })
		pool.Put(dFramed)
	}
}

func (c *conv) locateWindows(pool *graph.Pool) {
	rowStep := c.framed.W * c.in.C
	c.corners = pool.Offsets(c.out.Positions())[:0]
	for n := range c.out.N {
		for y := range c.out.H {
			left := (n*c.framed.H + y*c.Stride) * rowStep
			for x := range c.out.W {
				c.corners = append(c.corners, int32(left+x*c.Stride*c.in.C))
			}
		}
	}
	c.taps = pool.Offsets(c.Kernel * c.Kernel * c.in.C)[:0]
	for y := range c.Kernel {
		for i := range c.Kernel * c.in.C {
			c.taps = append(c.taps, int32(y*rowStep+i))
		}
	}
}

// windows returns the matrix with a row for each window of x.
func (c *conv) windows(pool *graph.Pool, x []float32) kernel.Scattered {
	data := x
	if c.framed != c.in {
		data = pool.Zeros(c.framed.Size())
		c.eachRow(x, data, func(bare, framed []float32) { copy(framed, bare) })
	}
	return kernel.Scattered{Data: data, Rows: c.corners, Cols: c.taps}
}

func (c *conv) release(pool *graph.Pool, windows kernel.Scattered) {
	if c.framed != c.in {
		pool.Put(windows.Data)
	}
}

// eachRow pairs each row of a tensor with its place inside the border.
func (c *conv) eachRow(bare, framed []float32, visit func(bare, framed []float32)) {
	before, _ := c.border()
	length := c.in.W * c.in.C
	for n := range c.in.N {
		for y := range c.in.H {
			at := ((n*c.framed.H+y+before)*c.framed.W + before) * c.in.C
			visit(bare[(n*c.in.H+y)*length:][:length], framed[at:][:length])
		}
	}
}

package kernel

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
func (m Scattered) T() Scattered { return Scattered{Data: m.Data, Rows: m.Cols, Cols: m.Rows} }

// MatMul multiplies a by b, whose rows are width long and stride apart. Each
// row of c becomes bias plus its row of the product. With a nil bias the
// product is added to c, whose rows may then overlap. The elements of a row of
// c are adjacent: c.Cols is not used.
func MatMul(c, a Scattered, b []float32, stride, width int, bias []float32) {
	shortBias := bias != nil && len(bias) < width
	if width%Panel != 0 || len(c.Rows) != len(a.Rows) || shortBias {
		panic("kernel: the shapes of a product do not agree")
	}

	// The last element of each matrix must exist.
	_ = c.Data[c.Rows.last()+width-1]
	_ = a.Data[a.Rows.last()+a.Cols.last()]
	_ = b[(len(a.Cols)-1)*stride+width-1]

	active.matMul(c, a, b, stride, width, bias)
}

func (plain) matMul(c, a Scattered, b []float32, stride, width int, bias []float32) {
	for i, row := range a.Rows {
		out := c.Data[c.Rows[i]:][:width]
		copy(out, bias)
		for j, col := range a.Cols {
			factor := a.Data[row+col]
			for k, v := range b[j*stride:][:len(out)] {
				out[k] += factor * v
			}
		}
	}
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

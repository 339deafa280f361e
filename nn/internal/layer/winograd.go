package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// Winograd's method gets a tile of 3×3 outputs of a 3×3 convolution from 25 products
// in place of 81. A patch of 5×5 inputs and the weights are each transformed to 25
// points, multiplied point by point, and transformed back to the tile.
const (
	tileSide  = 3
	patchSide = kernel.PointSide
	points    = kernel.Points
	biasPoint = patchSide + 1 // adds to every output of a tile with a factor of 1
	centreTap = 4             // of a kernel's 9
	outside   = -1
)

// The transforms in one dimension evaluate at 0, 1, -1, 2 and infinity. Each has a row for each point.
var (
	patchMatrix = []float32{
		2, -1, -2, 1, 0,
		0, -2, -1, 1, 0,
		0, 2, -3, 1, 0,
		0, -1, 0, 1, 0,
		0, 2, -1, -2, 1,
	}
	tileMatrix = []float32{
		1, 0, 0,
		1, 1, 1,
		1, -1, 1,
		1, 2, 4,
		0, 0, 1,
	}
	weightsMatrix = []float32{
		1. / 2, 0, 0,
		-1. / 2, -1. / 2, -1. / 2,
		-1. / 6, 1. / 6, -1. / 6,
		1. / 6, 1. / 3, 2. / 3,
		0, 0, 1,
	}
)

// The transforms cost time of their own, which only a wide and large layer makes up for.
const (
	minWinogradChannels = 48
	minWinogradTiles    = 24
	maxWinogradCover    = 1.7 // the tiles' area for each position, since tiles may hang over the edge
)

func suitsWinograd(c Conv, in, out Shape) bool {
	if c.Kernel != 3 || c.Rows > 0 || c.Stride != 1 || c.Valid || in.C%kernel.Panel != 0 {
		return false
	}
	tiles := tileCount(in)
	covered := tiles * tileSide * tileSide
	return min(in.C, out.C) >= minWinogradChannels &&
		tiles >= minWinogradTiles &&
		float64(covered) <= maxWinogradCover*float64(in.Positions())
}

func tileCount(s Shape) int {
	down := (s.H + tileSide - 1) / tileSide
	across := (s.W + tileSide - 1) / tileSide
	return s.N * down * across
}

// A winograd is a padded 3×3 convolution with a stride of 1. Its inputs are x, the weights,
// the bias and, if it has four, the weights of a 1×1 convolution that is added to it.
type winograd struct {
	in, out         Shape
	patches, tiles  kernel.Tiling
	inputs, weights []float32 // as points, kept for Backward
}

func (w *winograd) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	w.patches = tiling(pool, w.in, patchSide, patchMatrix)
	w.tiles = tiling(pool, w.out, tileSide, tileMatrix)
	w.inputs = pool.Get(points * tileCount(w.in) * w.in.C)
	kernel.ToPoints(w.inputs, in[0], w.patches)
	w.weights = pool.Derived(in[1], "points", points*w.in.C*w.out.C, func(into []float32) {
		kernel.ToPoints(into, withCentre(pool, in), kernelTiling(pool))
	})

	products := pool.Get(points * tileCount(w.in) * w.out.C)
	product, inputs := w.firstPoint(pool, products, w.out.C), w.firstPoint(pool, w.inputs, w.in.C)
	zeros := pool.Zeros(w.out.C)
	for p := range points {
		bias := zeros
		if p == biasPoint {
			bias = in[2]
		}
		kernel.MatMul(atPoint(product, p), atPoint(inputs, p), part(w.weights, p, points), w.out.C, w.out.C, bias)
	}

	kernel.FromPoints(out, products, w.tiles)
	pool.Put(products)
	pool.Put(zeros)
}

func (w *winograd) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	kernel.ColumnSums(dIn[2], dOut)

	dProducts := pool.Get(points * tileCount(w.in) * w.out.C)
	kernel.ToPoints(dProducts, dOut, w.tiles)
	firstProduct, firstInputs := w.firstPoint(pool, dProducts, w.out.C), w.firstPoint(pool, w.inputs, w.in.C)
	zeros := pool.Zeros(max(w.in.C, w.out.C))
	dWeights := pool.Get(len(w.weights))
	for p := range points {
		inputs, dProduct := atPoint(firstInputs, p), atPoint(firstProduct, p)
		dPoint := pool.Matrix(part(dWeights, p, points), w.out.C)
		kernel.MatMul(dPoint, inputs.T(), dProduct.Data, points*w.out.C, w.out.C, zeros)

		// The gradient of the point's inputs takes their place.
		transposed := pool.Transposed(part(w.weights, p, points), w.out.C)
		kernel.MatMul(inputs, dProduct, transposed, w.in.C, w.in.C, zeros)
	}

	kernel.FromPoints(dIn[1], dWeights, kernelTiling(pool))
	if len(dIn) > 3 {
		copy(dIn[3], part(dIn[1], centreTap, tileSide*tileSide))
	}
	if dIn[0] != nil {
		kernel.FromPoints(dIn[0], w.inputs, w.patches)
	}
	for _, buffer := range [][]float32{w.inputs, dProducts, dWeights, zeros} {
		pool.Put(buffer)
	}
}

// withCentre returns a winograd's weights, with those of its 1×1 convolution added to their middle tap.
func withCentre(pool *graph.Pool, in [][]float32) []float32 {
	if len(in) <= 3 {
		return in[1]
	}
	weights := pool.Get(len(in[1]))
	copy(weights, in[1])
	centre := part(weights, centreTap, tileSide*tileSide)
	kernel.Sum(centre, centre, in[3])
	return weights
}

// kernelTiling takes the weights as one square, whose pixels are the matrices of the taps.
func kernelTiling(pool *graph.Pool) kernel.Tiling {
	return kernel.Tiling{Side: tileSide, Places: pool.Offsets(tileSide * tileSide).Steps(1), Matrix: weightsMatrix}
}

// firstPoint returns the matrix with a row for the first point of each tile.
func (w *winograd) firstPoint(pool *graph.Pool, data []float32, width int) kernel.Scattered {
	return kernel.Scattered{
		Data: data,
		Rows: pool.Offsets(tileCount(w.in)).Steps(points * width),
		Cols: pool.Offsets(width).Steps(1),
	}
}

// atPoint moves what firstPoint returns to another point.
func atPoint(first kernel.Scattered, point int) kernel.Scattered {
	first.Data = first.Data[point*len(first.Cols):]
	return first
}

// part returns one of so many equal parts of a buffer.
func part(buffer []float32, i, parts int) []float32 {
	size := len(buffer) / parts
	return buffer[i*size:][:size]
}

// tiling returns the squares of a side around each tile.
func tiling(pool *graph.Pool, s Shape, side int, matrix []float32) kernel.Tiling {
	margin := (side - tileSide) / 2
	places := pool.Offsets(tileCount(s) * side * side)[:0]
	for n := range s.N {
		for top := -margin; top+margin < s.H; top += tileSide {
			for left := -margin; left+margin < s.W; left += tileSide {
				places = appendSquare(places, s, n, top, left, side)
			}
		}
	}
	return kernel.Tiling{Side: side, Places: places, Matrix: matrix}
}

func appendSquare(places []int32, s Shape, n, top, left, side int) []int32 {
	for y := top; y < top+side; y++ {
		for x := left; x < left+side; x++ {
			place := outside
			if y >= 0 && y < s.H && x >= 0 && x < s.W {
				place = (n*s.H+y)*s.W + x
			}
			places = append(places, int32(place))
		}
	}
	return places
}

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
	patchSide = 5
	points    = patchSide * patchSide
	biasPoint = patchSide + 1 // adds to every output of a tile with a factor of 1
)

// The transforms in one dimension evaluate at 0, 1, -1, 2 and infinity.
var (
	patchToPoints = inTwoDimensions([][]float32{
		{2, -1, -2, 1, 0},
		{0, -2, -1, 1, 0},
		{0, 2, -3, 1, 0},
		{0, -1, 0, 1, 0},
		{0, 2, -1, -2, 1},
	})
	weightsToPoints = inTwoDimensions([][]float32{
		{1. / 2, 0, 0},
		{-1. / 2, -1. / 2, -1. / 2},
		{-1. / 6, 1. / 6, -1. / 6},
		{1. / 6, 1. / 3, 2. / 3},
		{0, 0, 1},
	})
	pointsToTile = inTwoDimensions([][]float32{
		{1, 1, 1, 1, 0},
		{0, 1, -1, 2, 0},
		{0, 1, 1, 4, 1},
	})
)

// inTwoDimensions returns the Kronecker product of a matrix with itself.
func inTwoDimensions(m [][]float32) kernel.Scattered {
	rows, cols := len(m), len(m[0])
	var data []float32
	for row := range rows * rows {
		for col := range cols * cols {
			data = append(data, m[row/rows][col/cols]*m[row%rows][col%cols])
		}
	}
	return kernel.Scattered{
		Data: data,
		Rows: make(kernel.Offsets, rows*rows).Steps(cols * cols),
		Cols: make(kernel.Offsets, cols*cols).Steps(1),
	}
}

// The transforms cost time of their own, which only a wide and large layer makes up for.
const (
	minWinogradChannels = 48
	minWinogradTiles    = 24
	maxWinogradCover    = 1.5 // the tiles' area for each position, since tiles may hang over the edge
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

// A winograd is a padded 3×3 convolution with a stride of 1. Its inputs are x, the weights and the bias.
type winograd struct {
	in, out         Shape
	inputs, weights []float32 // as points, kept for Backward
}

func (w *winograd) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	weights, bias := in[1], in[2]
	w.inputs = transform(pool, patchToPoints, toTiles(pool, in[0], w.in, patchSide))
	w.weights = pool.Derived(weights, "points", points*w.in.C*w.out.C, func(into []float32) {
		transformInto(pool, into, weightsToPoints, weights)
	})

	products := pool.Get(points * tileCount(w.in) * w.out.C)
	zeros := pool.Zeros(w.out.C)
	for p := range points {
		pointBias := zeros
		if p == biasPoint {
			pointBias = bias
		}
		product := pool.Matrix(atPoint(products, p), w.out.C)
		inputs := pool.Matrix(atPoint(w.inputs, p), w.in.C)
		kernel.MatMul(product, inputs, atPoint(w.weights, p), w.out.C, w.out.C, pointBias)
	}

	tiles := transform(pool, pointsToTile, products)
	eachPixel(out, tiles, w.out, tileSide, func(pixel, tiled []float32) { copy(pixel, tiled) })
	pool.Put(tiles)
	pool.Put(zeros)
}

func (w *winograd) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	kernel.ColumnSums(dIn[2], dOut)

	dProducts := transform(pool, pointsToTile.T(), toTiles(pool, dOut, w.out, tileSide))
	zeros := pool.Zeros(max(w.in.C, w.out.C))
	dWeights := pool.Get(len(w.weights))
	for p := range points {
		inputs := pool.Matrix(atPoint(w.inputs, p), w.in.C)
		dProduct := atPoint(dProducts, p)
		kernel.MatMul(pool.Matrix(atPoint(dWeights, p), w.out.C), inputs.T(), dProduct, w.out.C, w.out.C, zeros)

		// The gradient of the point's inputs takes their place.
		transposed := pool.Transposed(atPoint(w.weights, p), w.out.C)
		kernel.MatMul(inputs, pool.Matrix(dProduct, w.out.C), transposed, w.in.C, w.in.C, zeros)
	}

	transformInto(pool, dIn[1], weightsToPoints.T(), dWeights)
	dPatches := transform(pool, patchToPoints.T(), w.inputs)
	if dIn[0] != nil {
		clear(dIn[0])
		eachPixel(dIn[0], dPatches, w.in, patchSide, func(pixel, tiled []float32) { kernel.Blend(pixel, 1, tiled, 1) })
	}
	for _, buffer := range [][]float32{dPatches, dProducts, dWeights, zeros} {
		pool.Put(buffer)
	}
}

// atPoint returns one point's part of a buffer.
func atPoint(buffer []float32, point int) []float32 {
	size := len(buffer) / points
	return buffer[point*size:][:size]
}

// transformInto multiplies the matrix of a transform with the rows of x.
func transformInto(pool *graph.Pool, out []float32, m kernel.Scattered, x []float32) {
	width := len(x) / len(m.Cols)
	zeros := pool.Zeros(width)
	kernel.MatMul(pool.Matrix(out, width), m, x, width, width, zeros)
	pool.Put(zeros)
}

// transform is transformInto with a new buffer, and hands x back to the pool.
func transform(pool *graph.Pool, m kernel.Scattered, x []float32) []float32 {
	out := pool.Get(len(x) / len(m.Cols) * len(m.Rows))
	transformInto(pool, out, m, x)
	pool.Put(x)
	return out
}

// toTiles returns a row for each place in a square of a side, with that pixel of every tile.
func toTiles(pool *graph.Pool, tensor []float32, s Shape, side int) []float32 {
	tiled := pool.Zeros(side * side * tileCount(s) * s.C)
	eachPixel(tensor, tiled, s, side, func(pixel, tiled []float32) { copy(tiled, pixel) })
	return tiled
}

// eachPixel visits each pixel of the square around each tile, with its place in what toTiles returns.
func eachPixel(tensor, tiled []float32, s Shape, side int, visit func(pixel, tiled []float32)) {
	margin := (side - tileSide) / 2
	tiles := tileCount(s)
	tile := 0
	for n := range s.N {
		for top := -margin; top+margin < s.H; top += tileSide {
			for left := -margin; left+margin < s.W; left += tileSide {
				for y := max(top, 0); y < min(top+side, s.H); y++ {
					for x := max(left, 0); x < min(left+side, s.W); x++ {
						place := (y-top)*side + x - left
						visit(tensor[s.offset(n, y, x):][:s.C], tiled[(place*tiles+tile)*s.C:][:s.C])
					}
				}
				tile++
			}
		}
	}
}

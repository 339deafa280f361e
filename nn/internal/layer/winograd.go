package layer

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// Winograd's method gets a tile of 3×3 outputs of a 3×3 convolution from 25 products
// in place of 81. A patch of 5×5 inputs and the weights are each mapped to 25
// points, multiplied point by point, and mapped back to the tile.
const (
	tileSide, patchSide = 3, 5
	points              = patchSide * patchSide
	biasPoint           = patchSide + 1 // adds to every output of a tile with a factor of 1
)

// The maps in one dimension evaluate at 0, 1, -1, 2 and infinity.
var (
	patchToPoints   = inTwoDimensions([][]float32{{2, -1, -2, 1, 0}, {0, -2, -1, 1, 0}, {0, 2, -3, 1, 0}, {0, -1, 0, 1, 0}, {0, 2, -1, -2, 1}})
	weightsToPoints = inTwoDimensions([][]float32{{1. / 2, 0, 0}, {-1. / 2, -1. / 2, -1. / 2}, {-1. / 6, 1. / 6, -1. / 6}, {1. / 6, 1. / 3, 2. / 3}, {0, 0, 1}})
	pointsToTile    = inTwoDimensions([][]float32{{1, 1, 1, 1, 0}, {0, 1, -1, 2, 0}, {0, 1, 1, 4, 1}})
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
	return kernel.Scattered{Data: data, Rows: make(kernel.Offsets, rows*rows).Steps(cols * cols), Cols: make(kernel.Offsets, cols*cols).Steps(1)}
}

// A winograd is a 3×3 convolution with a stride of 1 and a border of zeros.
type winograd struct {
	in, out         Shape
	inputs, weights []float32 // as points, kept for Backward
}

// pays reports whether the layer is wide and large enough to make up for the maps.
func (w *winograd) pays() bool {
	return min(w.in.C, w.out.C) >= 48 && w.in.C%kernel.Panel == 0 && w.tiles() >= 24 && 2*w.tiles()*tileSide*tileSide <= 3*w.in.Positions()
}

func (w *winograd) tiles() int {
	return w.in.N * ((w.in.H + tileSide - 1) / tileSide) * ((w.in.W + tileSide - 1) / tileSide)
}

func (w *winograd) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	w.inputs = transform(pool, patchToPoints, w.gather(pool, in[0], patchSide))
	w.weights = pool.Derived(in[1], "points", points*w.in.C*w.out.C, func(into []float32) { mapRows(pool, into, weightsToPoints, in[1]) })
	products, zeros := pool.Get(points*w.tiles()*w.out.C), pool.Zeros(w.out.C)
	for p := range points {
		start := zeros
		if p == biasPoint {
			start = in[2]
		}
		kernel.MatMul(pool.Matrix(at(products, p), w.out.C), pool.Matrix(at(w.inputs, p), w.in.C), at(w.weights, p), w.out.C, w.out.C, start)
	}
	tiles := transform(pool, pointsToTile, products)
	w.pair(out, tiles, tileSide, func(pixel, tiled []float32) { copy(pixel, tiled) })
	pool.Put(tiles)
	pool.Put(zeros)
}

func (w *winograd) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	kernel.ColumnSums(dIn[2], dOut)
	dProducts, zeros := transform(pool, pointsToTile.T(), w.gather(pool, dOut, tileSide)), pool.Zeros(max(w.in.C, w.out.C))
	dWeights := pool.Get(len(w.weights))
	for p := range points { // the gradient of each point's inputs takes their place
		inputs, dProduct := pool.Matrix(at(w.inputs, p), w.in.C), at(dProducts, p)
		kernel.MatMul(pool.Matrix(at(dWeights, p), w.out.C), inputs.T(), dProduct, w.out.C, w.out.C, zeros)
		kernel.MatMul(inputs, pool.Matrix(dProduct, w.out.C), pool.Transposed(at(w.weights, p), w.out.C), w.in.C, w.in.C, zeros)
	}
	mapRows(pool, dIn[1], weightsToPoints.T(), dWeights)
	dPatches := transform(pool, patchToPoints.T(), w.inputs)
	if dIn[0] != nil {
		clear(dIn[0])
		w.pair(dIn[0], dPatches, patchSide, func(pixel, tiled []float32) { kernel.Blend(pixel, 1, tiled, 1) })
	}
	for _, buffer := range [][]float32{dPatches, dProducts, dWeights, zeros} {
		pool.Put(buffer)
	}
}

// at returns one point's part of a buffer.
func at(buffer []float32, point int) []float32 {
	size := len(buffer) / points
	return buffer[point*size:][:size]
}

// mapRows multiplies a map with the rows of x.
func mapRows(pool *graph.Pool, out []float32, m kernel.Scattered, x []float32) {
	width := len(x) / len(m.Cols)
	zeros := pool.Zeros(width)
	kernel.MatMul(pool.Matrix(out, width), m, x, width, width, zeros)
	pool.Put(zeros)
}

// transform is mapRows into a new buffer, and hands x back to the pool.
func transform(pool *graph.Pool, m kernel.Scattered, x []float32) []float32 {
	out := pool.Get(len(x) / len(m.Cols) * len(m.Rows))
	mapRows(pool, out, m, x)
	pool.Put(x)
	return out
}

// gather returns a row for each place in a square of a side, with that pixel of every tile.
func (w *winograd) gather(pool *graph.Pool, tensor []float32, side int) []float32 {
	tiled := pool.Zeros(side * side * w.tiles() * len(tensor) / w.in.Positions())
	w.pair(tensor, tiled, side, func(pixel, tiled []float32) { copy(tiled, pixel) })
	return tiled
}

// pair visits each pixel of the square around each tile, with its place in what gather returns.
func (w *winograd) pair(tensor, tiled []float32, side int, visit func(pixel, tiled []float32)) {
	channels, margin, tiles, tile := len(tensor)/w.in.Positions(), (side-tileSide)/2, w.tiles(), 0
	for n := range w.in.N {
		for top := -margin; top+margin < w.in.H; top += tileSide {
			for left := -margin; left+margin < w.in.W; left, tile = left+tileSide, tile+1 {
				for y := max(top, 0); y < min(top+side, w.in.H); y++ {
					for x := max(left, 0); x < min(left+side, w.in.W); x++ {
						place := (y-top)*side + x - left
						visit(tensor[((n*w.in.H+y)*w.in.W+x)*channels:][:channels], tiled[(place*tiles+tile)*channels:][:channels])
					}
				}
			}
		}
	}
}

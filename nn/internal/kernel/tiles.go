package kernel

// Winograd's method turns a square of pixels into a square of points.
const (
	PointSide = 5
	Points    = PointSide * PointSide
)

// A Tiling is some squares of pixels, and the transform between each and its points.
type Tiling struct {
	Side int // 3 or 5
	// Places holds the pixels of each square, row by row. One that lies outside the picture is negative.
	Places []int32
	// Matrix is the transform in one dimension, with a row for each point and a column for each pixel.
	Matrix []float32
}

func (t Tiling) tiles() int { return len(t.Places) / (t.Side * t.Side) }

// width checks the shapes, and returns the length of a pixel or point.
func (t Tiling) width(points, pixels []float32) int {
	width := len(points) / (t.tiles() * Points)
	checkRows(t.tiles()*Points, width, points)
	var last int32
	for _, place := range t.Places {
		last = max(last, place)
	}
	hasKernel := t.Side == 3 || t.Side == 5
	if !hasKernel || len(t.Matrix) != PointSide*t.Side || (int(last)+1)*width > len(pixels) {
		panic("kernel: the tiles do not fit the picture")
	}
	return width
}

// eachPair visits each pixel of each square with each of the square's points, and the factor between them.
func (t Tiling) eachPair(visit func(pixel, point int, factor float32)) {
	for i, place := range t.Places {
		if place < 0 {
			continue
		}
		tile := i / (t.Side * t.Side)
		y, x := i/t.Side%t.Side, i%t.Side
		for point := range Points {
			factor := t.Matrix[point/PointSide*t.Side+y] * t.Matrix[point%PointSide*t.Side+x]
			if factor != 0 {
				visit(int(place), tile*Points+point, factor)
			}
		}
	}
}

// ToPoints writes the points of each square in turn.
func ToPoints(points, pixels []float32, t Tiling) {
	active.toPoints(points, pixels, t, t.width(points, pixels))
}

func (p plain) toPoints(points, pixels []float32, t Tiling, width int) {
	clear(points)
	t.eachPair(func(pixel, point int, factor float32) {
		p.blend(points[point*width:], 1, pixels[pixel*width:][:width], factor)
	})
}

// FromPoints is the transpose of ToPoints. Where squares overlap, a pixel gets their sum.
func FromPoints(pixels, points []float32, t Tiling) {
	clear(pixels)
	active.fromPoints(pixels, points, t, t.width(points, pixels))
}

func (p plain) fromPoints(pixels, points []float32, t Tiling, width int) {
	t.eachPair(func(pixel, point int, factor float32) {
		p.blend(pixels[pixel*width:], 1, points[point*width:][:width], factor)
	})
}

package paint

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Up to this size the rasterizer works in fixed point, which is many times faster than its floating
// point. So larger shapes go tile by tile, and long edges in short steps, lest rounding add up.
const (
	tileSide    = 512
	longestStep = 48
)

// A rasterizer works out what shapes cover, in buffers that it keeps from one to the next.
// rasterx's own scanner would visit the whole image for every shape.
type rasterizer struct {
	vector    vector.Rasterizer
	mask      image.Alpha
	projected Line // the points of the shape in hand, in pixels
}

// A span is a part of a row of pixels, with how much of each a shape covers.
type span struct {
	start    image.Point
	pixels   []uint8 // four bytes each
	coverage []uint8 // from 0 to 255
}

func (s span) pixel(i int) *[4]uint8 { return (*[4]uint8)(s.pixels[4*i:]) }

// cover calls paint for the spans that make up a shape's area, within some pixels.
func (c Canvas) cover(shape Shape, clip image.Rectangle, paint func(span)) {
	area := c.Area(shape).Intersect(clip)
	for top := area.Min.Y; top < area.Max.Y; top += tileSide {
		for left := area.Min.X; left < area.Max.X; left += tileSide {
			tile := image.Rect(left, top, left+tileSide, top+tileSide).Intersect(area)
			start := tile.Min
			for coverage := range slices.Chunk(c.rasterizer.rasterize(shape, tile), tile.Dx()) {
				paint(span{start: start, pixels: c.Image.Pix[c.Image.PixOffset(start.X, start.Y):], coverage: coverage})
				start.Y++
			}
		}
	}
}

// Area returns the part of the image that a shape may touch.
func (c Canvas) Area(shape Shape) image.Rectangle {
	const far = 1 << 16 // a projection that throws a point further, or to NaN, has collapsed
	points := c.rasterizer.projected[:0]
	for _, line := range shape {
		for _, p := range line {
			points = append(points, c.Project(p))
		}
	}
	c.rasterizer.projected = points

	box := Shape{points}.Bounds()
	if box.Min.Len() < far && box.Max.Len() < far {
		return box.pixels().Intersect(c.Image.Rect)
	}
	return image.Rectangle{}
}

// rasterize returns how much of each pixel of a tile is covered by the shape that was last projected, row by row.
func (r *rasterizer) rasterize(shape Shape, tile image.Rectangle) []uint8 {
	r.vector.Reset(tile.Dx(), tile.Dy())
	r.vector.DrawOp = draw.Src
	corner := Pt(float64(tile.Min.X), float64(tile.Min.Y))
	points := r.projected
	for _, line := range shape {
		r.addLine(points[:len(line)], corner)
		points = points[len(line):]
	}

	pixels := tile.Dx() * tile.Dy()
	r.mask.Pix = slices.Grow(r.mask.Pix[:0], pixels)[:pixels]
	r.mask.Stride = tile.Dx()
	r.mask.Rect = r.vector.Bounds()
	r.vector.Draw(&r.mask, r.mask.Rect, image.Opaque, image.Point{})
	return r.mask.Pix
}

func (r *rasterizer) addLine(line Line, corner Point) {
	from := line[0].Sub(corner)
	r.vector.MoveTo(float32(from.X), float32(from.Y))
	for _, to := range line[1:] {
		to = to.Sub(corner)
		for steps := math.Ceil(math.Abs(to.Y-from.Y) / longestStep); steps > 1; steps-- {
			from = from.Towards(to, 1/steps)
			r.vector.LineTo(float32(from.X), float32(from.Y))
		}
		r.vector.LineTo(float32(to.X), float32(to.Y))
		from = to
	}
}

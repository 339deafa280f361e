package paint

import (
	"encoding/binary"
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

type scratch struct {
	rasterizer vector.Rasterizer
	mask       image.Alpha
}

// cover calls touch for each pixel that a shape covers, with a coverage of up to 255.
func (c Canvas) cover(shape Shape, touch func(x, y int, pixel []uint8, coverage uint32)) {
	shape, area := c.inPixels(shape)
	for top := area.Min.Y; top < area.Max.Y; top += tileSide {
		for left := area.Min.X; left < area.Max.X; left += tileSide {
			tile := image.Rect(left, top, left+tileSide, top+tileSide).Intersect(area)
			y := top
			for coverages := range slices.Chunk(c.scratch.rasterize(shape, tile), tile.Dx()) {
				row := c.Image.Pix[c.Image.PixOffset(left, y):]
				for i := 0; i < len(coverages); i++ {
					switch {
					case coverages[i] != 0:
						touch(left+i, y, row[4*i:4*i+4:4*i+4], uint32(coverages[i]))
					case i+8 <= len(coverages) && binary.NativeEndian.Uint64(coverages[i:]) == 0:
						i += 7 // outlines are mostly hollow
					}
				}
				y++
			}
		}
	}
}

// Area returns the part of the image that a shape may touch.
func (c Canvas) Area(shape Shape) image.Rectangle {
	_, area := c.inPixels(shape)
	return area
}

func (c Canvas) inPixels(shape Shape) (Shape, image.Rectangle) {
	const far = 1 << 16 // a projection that throws a point further, or to NaN, has collapsed
	shape = shape.mapped(c.Project)
	box := shape.Bounds()
	if sane := box.Min.Len() < far && box.Max.Len() < far; !sane {
		return nil, image.Rectangle{}
	}
	return shape, image.Rect(int(math.Floor(box.Min.X)), int(math.Floor(box.Min.Y)), int(box.Max.X)+1, int(box.Max.Y)+1).Intersect(c.Image.Rect)
}

// rasterize returns a shape's coverage of each pixel of a tile, row by row.
func (s *scratch) rasterize(shape Shape, tile image.Rectangle) []uint8 {
	s.rasterizer.Reset(tile.Dx(), tile.Dy())
	s.rasterizer.DrawOp = draw.Src
	corner := Pt(float64(tile.Min.X), float64(tile.Min.Y))
	for _, line := range shape {
		from := line[len(line)-1].Sub(corner)
		s.rasterizer.MoveTo(float32(from.X), float32(from.Y))
		for _, to := range line {
			to = to.Sub(corner)
			for steps := math.Ceil(to.Sub(from).Len() / longestStep); steps > 1; steps-- {
				from = from.Towards(to, 1/steps)
				s.rasterizer.LineTo(float32(from.X), float32(from.Y))
			}
			s.rasterizer.LineTo(float32(to.X), float32(to.Y))
			from = to
		}
	}
	pixels := tile.Dx() * tile.Dy()
	s.mask = image.Alpha{Pix: slices.Grow(s.mask.Pix[:0], pixels)[:pixels], Stride: tile.Dx(), Rect: s.rasterizer.Bounds()}
	s.rasterizer.Draw(&s.mask, s.mask.Rect, image.Opaque, image.Point{})
	return s.mask.Pix
}

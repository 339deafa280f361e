package paint

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
)

// A Canvas paints on an image, in units of its own. It and its copies serve one goroutine at a time.
type Canvas struct {
	Image *image.RGBA
	// Project takes a point to the image's pixels. It must keep straight lines straight.
	Project func(Point) Point

	rasterizer *rasterizer
}

// Projected returns a canvas with any projection.
func Projected(img *image.RGBA, project func(Point) Point) Canvas {
	return Canvas{Image: img, Project: project, rasterizer: &rasterizer{}}
}

// Upright returns a canvas whose unit is scale pixels long, with its origin at a place in the image.
func Upright(img *image.RGBA, origin Point, scale float64) Canvas {
	return Projected(img, func(p Point) Point { return origin.Add(p.Mul(scale)) })
}

// Placed returns the same canvas with its origin moved to at, and its unit scale times as long.
func (c Canvas) Placed(at Point, scale float64) Canvas {
	project := c.Project
	c.Project = func(p Point) Point { return project(at.Add(p.Mul(scale))) }
	return c
}

// Pixel returns the width of a pixel at the origin, in the canvas's units.
func (c Canvas) Pixel() float64 { return 1 / c.Project(Pt(1, 0)).Sub(c.Project(Point{})).Len() }

// Fill paints a shape in one colour.
func (c Canvas) Fill(shape Shape, color Color) { c.fill(shape, c.Image.Rect, color) }

// FillWithin paints the part of a shape that lies in the pixels of a rectangle. It is for upright canvases.
func (c Canvas) FillWithin(clip Rect, shape Shape, color Color) {
	c.fill(shape, c.projectRect(clip).pixels(), color)
}

func (c Canvas) fill(shape Shape, clip image.Rectangle, color Color) {
	over := packed(color)
	c.cover(shape, clip, func(s span) {
		for i := 0; i < len(s.coverage); i++ {
			switch {
			case s.coverage[i] != 0:
				mix(s.pixel(i), over, opacity(color, s.coverage[i]))
			case i+8 <= len(s.coverage) && binary.NativeEndian.Uint64(s.coverage[i:]) == 0:
				i += 7 // outlines are mostly hollow
			}
		}
	})
}

// FillWith paints a shape in a colour for each pixel of the image.
func (c Canvas) FillWith(shape Shape, colorAt func(x, y int) Color) {
	c.cover(shape, c.Image.Rect, func(s span) {
		for i, coverage := range s.coverage {
			if coverage != 0 {
				blend(s.pixel(i), colorAt(s.start.X+i, s.start.Y), coverage)
			}
		}
	})
}

// Shade paints a shape in a colour that changes between two points.
func (c Canvas) Shade(shape Shape, from, to Point, first, last Color) {
	const shades = 64
	var ramp [shades + 1]Color
	for i := range ramp {
		ramp[i] = first.Mix(last, float64(i)/shades)
	}
	start := c.Project(from)
	axis := c.Project(to).Sub(start)
	axis = axis.Mul(shades / max(axis.dot(axis), 1))
	c.FillWith(shape, func(x, y int) Color {
		shade := int(Pt(float64(x), float64(y)).Sub(start).dot(axis))
		return ramp[min(max(shade, 0), shades)]
	})
}

// Stroke paints along a shape's lines, no thinner than a pixel.
func (c Canvas) Stroke(shape Shape, width float64, color Color) { c.Dash(shape, width, 0, color) }

// Dash is Stroke with dashes and gaps of one length.
func (c Canvas) Dash(shape Shape, width, length float64, color Color) {
	c.Fill(shape.StrokeDashed(max(width, c.Pixel()), length), color)
}

// Erase makes a shape transparent.
func (c Canvas) Erase(shape Shape) {
	c.cover(shape, c.Image.Rect, func(s span) {
		for i, coverage := range s.coverage {
			if coverage == 0 {
				continue
			}
			pixel := s.pixel(i)
			for channel, level := range pixel {
				pixel[channel] = uint8(uint32(level) * uint32(0xFF-coverage) / 0xFF)
			}
		}
	})
}

// Block paints a rectangle of whole pixels, at least one each way, so that grids are crisp.
// It is for upright canvases.
func (c Canvas) Block(r Rect, color Color) {
	exact := c.projectRect(r)
	left, right := snap(exact.Min.X, exact.Max.X)
	top, bottom := snap(exact.Min.Y, exact.Max.Y)
	op := draw.Over
	if color.A == 0xFF {
		op = draw.Src
	}
	draw.Draw(c.Image, image.Rect(left, top, right, bottom), image.NewUniform(color), image.Point{}, op)
}

// snap rounds a length first and its place second, so that lines of one width stay alike.
func snap(from, to float64) (start, end int) {
	const bias = 0.25 // keeps a place that is a whole or half pixel clear of where rounding flips
	length := max(math.Round(to-from), 1)
	first := math.Floor((from+to-length)/2 + bias)
	return int(first), int(first + length)
}

// Box paints a rectangle with soft edges, much faster than Fill would. It is for upright canvases.
func (c Canvas) Box(r Rect, color Color) {
	exact := c.projectRect(r)
	area := exact.pixels().Intersect(c.Image.Rect)
	leftShare := overlap(area.Min.X, exact.Min.X, exact.Max.X)
	rightShare := overlap(area.Max.X-1, exact.Min.X, exact.Max.X)
	last := 4 * (area.Dx() - 1)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):]
		coverage := 0xFF * overlap(y, exact.Min.Y, exact.Max.Y)
		blendRun(row[:4], color, uint8(coverage*leftShare+0.5))
		if last > 0 {
			blendRun(row[4:last], color, uint8(coverage+0.5))
			blendRun(row[last:last+4], color, uint8(coverage*rightShare+0.5))
		}
	}
}

// overlap returns how much of a pixel lies between two coordinates.
func overlap(pixel int, from, to float64) float64 {
	return max(0, min(float64(pixel+1), to)-max(float64(pixel), from))
}

// Stamp lays a picture with premultiplied alpha on the canvas, pixel for pixel, centred on a point.
func (c Canvas) Stamp(sprite *image.RGBA, at Point) {
	at = c.Project(at)
	center := image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
	corner := center.Sub(sprite.Rect.Size().Div(2))
	draw.Draw(c.Image, sprite.Rect.Add(corner), sprite, sprite.Rect.Min, draw.Over)
}

func (c Canvas) projectRect(r Rect) Rect { return Rect{Min: c.Project(r.Min), Max: c.Project(r.Max)} }

// blend lays a colour over a pixel, of which it covers up to 255 parts.
func blend(pixel *[4]uint8, color Color, coverage uint8) {
	mix(pixel, packed(color), opacity(color, coverage))
}

// packed returns a colour as the bytes of an opaque pixel.
func packed(color Color) uint32 {
	return uint32(color.R) | uint32(color.G)<<8 | uint32(color.B)<<16 | 0xFF<<24
}

// opacity returns how much of a pixel a colour hides, from 0 to 256.
func opacity(color Color, coverage uint8) uint32 {
	return (uint32(coverage)*uint32(color.A) + 127) / 254
}

// mix works on two channels at once, each with a free byte above it for its product.
func mix(pixel *[4]uint8, over, opacity uint32) {
	const even, half = 0x00FF00FF, 0x00800080
	under := binary.LittleEndian.Uint32(pixel[:])
	redBlue := (over&even)*opacity + (under&even)*(256-opacity) + half
	greenAlpha := (over>>8&even)*opacity + (under>>8&even)*(256-opacity) + half
	binary.LittleEndian.PutUint32(pixel[:], redBlue>>8&even|greenAlpha&^even)
}

// blendRun blends pixels that are all covered alike. Where the colour hides them, it copies in doubling steps.
func blendRun(pixels []uint8, color Color, coverage uint8) {
	over := packed(color)
	share := opacity(color, coverage)
	if share < 256 || len(pixels) == 0 {
		for i := 0; i < len(pixels); i += 4 {
			mix((*[4]uint8)(pixels[i:]), over, share)
		}
		return
	}
	mix((*[4]uint8)(pixels), over, share)
	for done := 4; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

package paint

import (
	"image"
	"image/draw"
	"math"
)

// A Canvas paints on an image, in units of its own.
type Canvas struct {
	Image *image.RGBA
	// Project takes a point to the image's pixels. It must keep straight lines straight.
	Project func(Point) Point

	scratch *scratch
}

// Projected returns a canvas with any projection.
func Projected(img *image.RGBA, project func(Point) Point) Canvas {
	return Canvas{img, project, &scratch{}}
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
func (c Canvas) Fill(shape Shape, color Color) {
	c.cover(shape, func(_, _ int, pixel []uint8, coverage uint32) { blend(pixel, color, coverage) })
}

// Stroke paints along a shape's lines, no thinner than a pixel.
func (c Canvas) Stroke(shape Shape, width float64, color Color) {
	c.Fill(shape.Stroke(max(width, c.Pixel())), color)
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
		return ramp[min(max(int(Pt(float64(x), float64(y)).Sub(start).dot(axis)), 0), shades)]
	})
}

// FillWith paints a shape in a colour for each pixel of the image.
func (c Canvas) FillWith(shape Shape, colorAt func(x, y int) Color) {
	c.cover(shape, func(x, y int, pixel []uint8, coverage uint32) { blend(pixel, colorAt(x, y), coverage) })
}

// Erase makes a shape transparent.
func (c Canvas) Erase(shape Shape) {
	c.cover(shape, func(_, _ int, pixel []uint8, coverage uint32) {
		for i := range pixel {
			pixel[i] = uint8(uint32(pixel[i]) * (0xFF - coverage) / 0xFF)
		}
	})
}

// Block paints a rectangle of whole pixels, at least one each way, so that grids are crisp.
// It is for upright canvases.
func (c Canvas) Block(r Rect, color Color) {
	from, to := c.Project(r.Min), c.Project(r.Max)
	snap := func(from, to float64) (int, int) {
		length := max(math.Round(to-from), 1)
		start := math.Floor((from+to-length)/2 + 0.25)
		return int(start), int(start + length)
	}
	left, right := snap(from.X, to.X)
	top, bottom := snap(from.Y, to.Y)
	op := draw.Over
	if color.A == 0xFF {
		op = draw.Src
	}
	draw.Draw(c.Image, image.Rect(left, top, right, bottom), image.NewUniform(color), image.Point{}, op)
}

func blend(pixel []uint8, color Color, coverage uint32) {
	const whole = 0xFF * 0xFF
	opacity := coverage * uint32(color.A)
	if opacity == whole {
		pixel[0], pixel[1], pixel[2], pixel[3] = color.R, color.G, color.B, 0xFF
		return
	}
	for i, level := range [4]uint8{color.R, color.G, color.B, 0xFF} {
		pixel[i] = uint8((uint32(level)*opacity + uint32(pixel[i])*(whole-opacity) + whole/2) / whole)
	}
}

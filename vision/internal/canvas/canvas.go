// Package canvas paints smooth shapes and text, quickly enough to make
// training pictures by the hundred thousand. Lengths are in cells.
package canvas

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A Canvas is an opaque picture with a grid of cells laid on it.
type Canvas struct {
	Image  *image.RGBA
	Origin Point   // where the first cell's top left corner lies, in pixels
	Pitch  float64 // pixels to a cell

	raster vector.Rasterizer
	mask   []uint8
}

// Area returns the whole picture, in cells.
func (c *Canvas) Area() Rect {
	size := c.Image.Rect.Size()
	return Rect{-c.Origin.X / c.Pitch, -c.Origin.Y / c.Pitch, (float64(size.X) - c.Origin.X) / c.Pitch, (float64(size.Y) - c.Origin.Y) / c.Pitch}
}

func (c *Canvas) inPixels(r Rect) (exact Rect, touched image.Rectangle) {
	exact = Rect{r.Left*c.Pitch + c.Origin.X, r.Top*c.Pitch + c.Origin.Y, r.Right*c.Pitch + c.Origin.X, r.Bottom*c.Pitch + c.Origin.Y}
	touched = image.Rectangle{
		image.Pt(int(math.Floor(exact.Left)), int(math.Floor(exact.Top))),
		image.Pt(int(math.Ceil(exact.Right)), int(math.Ceil(exact.Bottom))),
	}
	return exact, touched.Intersect(c.Image.Rect)
}

// Box fills an upright rectangle, much faster than Fill would.
func (c *Canvas) Box(r Rect, color Color) {
	exact, box := c.inPixels(r)
	ink := color.ink()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row, alpha := c.row(box, y), overlap(y, exact.Top, exact.Bottom)*color.A*256
		ink.blend(row[:4], uint32(alpha*overlap(box.Min.X, exact.Left, exact.Right)))
		if last := len(row) - 4; last > 0 {
			ink.blendRun(row[4:last], uint32(alpha))
			ink.blend(row[last:], uint32(alpha*overlap(box.Max.X-1, exact.Left, exact.Right)))
		}
	}
}

// Fill paints a shape.
func (c *Canvas) Fill(shape Shape, color Color) { c.FillWithin(shape.Bounds(), shape, color) }

// FillWithin paints the part of a shape that lies in clip.
func (c *Canvas) FillWithin(clip Rect, shape Shape, color Color) {
	_, box := c.inPixels(clip)
	if len(shape) == 0 || box.Empty() {
		return
	}
	mask, ink, alpha := c.cover(box, shape), color.ink(), uint32(color.A*257)
	for y := range box.Dy() {
		row := c.row(box, box.Min.Y+y)
		for x, cover := range mask.Pix[y*mask.Stride:][:box.Dx()] {
			if cover != 0 {
				ink.blend(row[4*x:], uint32(cover)*alpha/255)
			}
		}
	}
}

// Stamp lays a picture with premultiplied alpha on the canvas, pixel for pixel, centred at a point.
func (c *Canvas) Stamp(sprite *image.RGBA, at Point) {
	centre := image.Pt(int(math.Round(at.X*c.Pitch+c.Origin.X)), int(math.Round(at.Y*c.Pitch+c.Origin.Y)))
	draw.Draw(c.Image, sprite.Rect.Add(centre.Sub(sprite.Rect.Size().Div(2))), sprite, sprite.Rect.Min, draw.Over)
}

// cover returns how much of each pixel in box the shape covers.
func (c *Canvas) cover(box image.Rectangle, shape Shape) *image.Alpha {
	c.raster.Reset(box.Dx(), box.Dy())
	c.raster.DrawOp = draw.Src
	left, top := c.Origin.X-float64(box.Min.X), c.Origin.Y-float64(box.Min.Y)
	for _, polygon := range shape {
		c.raster.MoveTo(float32(polygon[0].X*c.Pitch+left), float32(polygon[0].Y*c.Pitch+top))
		for _, p := range polygon[1:] {
			c.raster.LineTo(float32(p.X*c.Pitch+left), float32(p.Y*c.Pitch+top))
		}
		c.raster.ClosePath()
	}
	if area := box.Dx() * box.Dy(); len(c.mask) < area {
		c.mask = make([]uint8, area)
	}
	mask := &image.Alpha{Pix: c.mask, Stride: box.Dx(), Rect: c.raster.Bounds()}
	c.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (c *Canvas) row(box image.Rectangle, y int) []uint8 {
	return c.Image.Pix[c.Image.PixOffset(box.Min.X, y):][:4*box.Dx()]
}

// overlap returns how much of a pixel lies between two coordinates.
func overlap(pixel int, from, to float64) float64 {
	return max(0, min(float64(pixel+1), to)-max(float64(pixel), from))
}

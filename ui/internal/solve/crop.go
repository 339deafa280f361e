package solve

import (
	"image"
	"math"
	"sync"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// boardMargin is how much of the picture is shown round a board, in cells.
// It reaches the middle of the next cell, so that a row which the reading has lost shows with its symbols.
const boardMargin = 0.55

// A crop is a part of a picture. It keeps its last enlargement, which costs more than the marks drawn on it.
type crop struct {
	picture *image.RGBA
	part    image.Rectangle

	mutex    sync.Mutex
	enlarged *image.RGBA
}

func newCrop(picture *image.RGBA, part image.Rectangle) *crop {
	return &crop{picture: picture, part: part.Intersect(picture.Rect)}
}

// plain is the painter of the crop as it is.
func (c *crop) plain(scale float64) image.Image { return c.enlarge(scale) }

func (c *crop) enlarge(scale float64) *image.RGBA {
	scaled := func(length int) int { return max(int(math.Round(float64(length)*scale)), 1) }
	bounds := image.Rect(0, 0, scaled(c.part.Dx()), scaled(c.part.Dy()))
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.enlarged == nil || c.enlarged.Rect != bounds {
		c.enlarged = vision.Zoom(c.picture, c.part, bounds.Max)
	}
	return c.enlarged
}

// marked draws a fill on the crop of a result's picture. It enlarges first, so that the marks are sharp.
func (c *crop) marked(result pipeline.Result, fill solver.Fill, scale float64) (*image.RGBA, vision.Reading) {
	enlarged := c.enlarge(scale)
	reading := result.Reading()
	reading.Frame = reading.Frame.Within(c.part)
	for i := range reading.Frame.Corners {
		reading.Frame.Corners[i].X *= float64(enlarged.Rect.Dx()) / float64(c.part.Dx())
		reading.Frame.Corners[i].Y *= float64(enlarged.Rect.Dy()) / float64(c.part.Dy())
	}
	if fill.IsEmpty() && len(reading.Corrected()) == 0 {
		return enlarged, reading
	}
	return vision.Overlay(enlarged, reading, fill), reading
}

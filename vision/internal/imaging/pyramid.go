package imaging

import (
	"image"
	"image/color"
)

// Outside is the colour that a view shows beyond the picture's edge. Features turns it into zeros.
var Outside = color.RGBA{R: 128, G: 128, B: 128, A: 255}

// A Pyramid is a picture with its halvings, which are made when first needed.
type Pyramid struct{ levels []*image.RGBA }

// NewPyramid starts a pyramid.
func NewPyramid(img *image.RGBA) *Pyramid { return &Pyramid{levels: []*image.RGBA{img}} }

// Size returns the picture's size.
func (p *Pyramid) Size() image.Point { return p.levels[0].Rect.Size() }

// Contains reports whether a point lies on the picture.
func (p *Pyramid) Contains(x, y float64) bool {
	return x >= 0 && y >= 0 && x <= float64(p.Size().X) && y <= float64(p.Size().Y)
}

// View resamples the picture. The map takes the view's pixels to the picture's;
// in both, the first pixel reaches from (0, 0) to (1, 1).
func (p *Pyramid) View(toPicture Homography, size image.Point) *image.RGBA {
	const (
		maxSkip   = 1.45 // pixels from sample to sample; any sparser would lose thin lines
		nearlyTwo = 1.99 // a scale of 2 takes the next level, even with a rounding error
	)
	scale := toPicture.ScaleAt(float64(size.X)/2, float64(size.Y)/2)
	shortSide := min(p.Size().X, p.Size().Y)
	depth := 0
	for scale > nearlyTwo && shortSide>>depth > 1 {
		scale /= 2
		depth++
	}

	// The halves of a pixel convert to Warp's coordinates, in which pixel centres are whole numbers.
	toLevel := toPicture.Then(Scaling(1/float64(int(1)<<depth), -0.5, -0.5))
	if scale <= maxSkip {
		return Warp(p.level(depth), Scaling(1, 0.5, 0.5).Then(toLevel), size, Outside)
	}
	doubled := Warp(p.level(depth), Scaling(0.5, 0.25, 0.25).Then(toLevel), size.Mul(2), Outside)
	return Halve(doubled)
}

// level returns the picture halved so many times.
func (p *Pyramid) level(depth int) *image.RGBA {
	for len(p.levels) <= depth {
		p.levels = append(p.levels, Halve(p.levels[len(p.levels)-1]))
	}
	return p.levels[depth]
}

package imaging

import (
	"image"
	"image/color"
)

// Outside is the colour that a view shows beyond the picture's edge. Planes turns it into zeros.
var Outside = color.RGBA{128, 128, 128, 255}

// A Pyramid is a picture with its halvings, which are made when first needed.
type Pyramid struct{ levels []*image.RGBA }

// NewPyramid starts a pyramid.
func NewPyramid(img *image.RGBA) *Pyramid { return &Pyramid{[]*image.RGBA{img}} }

// Size returns the picture's size.
func (p *Pyramid) Size() image.Point { return p.levels[0].Rect.Size() }

// Holds reports whether a point lies on the picture.
func (p *Pyramid) Holds(x, y float64) bool {
	return x >= 0 && y >= 0 && x <= float64(p.Size().X) && y <= float64(p.Size().Y)
}

// View resamples the picture. The map takes the view's pixels to the picture's;
// in both, the first pixel reaches from (0, 0) to (1, 1).
func (p *Pyramid) View(toPicture Homography, size image.Point) *image.RGBA {
	const maxSkip = 1.45 // sampling any sparser than this would lose thin lines
	scale, level := toPicture.ScaleAt(float64(size.X)/2, float64(size.Y)/2), 0
	for ; scale > 1.99 && min(p.Size().X, p.Size().Y)>>level > 1; scale, level = scale/2, level+1 {
		if level+1 == len(p.levels) {
			p.levels = append(p.levels, Halve(p.levels[level]))
		}
	}
	toLevel := toPicture.Then(Scaling(1/float64(int(1)<<level), -0.5, -0.5))
	if scale <= maxSkip {
		return Warp(p.levels[level], Scaling(1, 0.5, 0.5).Then(toLevel), size, Outside)
	}
	return Halve(Warp(p.levels[level], Scaling(0.5, 0.25, 0.25).Then(toLevel), size.Mul(2), Outside))
}

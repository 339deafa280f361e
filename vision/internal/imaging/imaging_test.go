package imaging

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"
)

func TestQuadHitsItsCornersAndInverts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		xs, ys := [4]float64{0, 100, 100, 0}, [4]float64{0, 0, 100, 100}
		for i := range xs {
			xs[i] += 20 * rng.Float64()
			ys[i] += 20 * rng.Float64()
		}
		quad := Quad(6, 8, xs, ys)
		for i, corner := range [4][2]float64{{0, 0}, {6, 0}, {6, 8}, {0, 8}} {
			x, y := quad.Apply(corner[0], corner[1])
			backX, backY := quad.Then(quad.Inverse()).Apply(corner[0], corner[1])
			if math.Hypot(x-xs[i], y-ys[i])+math.Hypot(backX-corner[0], backY-corner[1]) > 1e-6 {
				t.Fatalf("corner %v went to (%g, %g) and back to (%g, %g)", corner, x, y, backX, backY)
			}
		}
	}
}

// A view must neither move nor lose a hairline, whatever the scale: faint lines are all that some boards have.
func TestViewKeepsAThinLineInPlace(t *testing.T) {
	const lineAt, margin = 301, 16
	img := image.NewRGBA(image.Rect(0, 0, 640, 640))
	draw.Draw(img, image.Rect(lineAt, 0, lineAt+1, 640), image.White, image.Point{}, draw.Src)
	for scale := 0.6; scale < 9; scale *= 1.13 {
		width := int(600 / scale)
		view := NewPyramid(img).View(Scaling(scale, margin, margin), image.Pt(width, 8))
		var ink, moment float64
		for x := range width {
			level := float64(view.RGBAAt(x, 4).R) / 255 * scale
			ink += level
			moment += level * (margin + (float64(x)+0.5)*scale)
		}
		if ink < 0.4 || ink > 1.6 || math.Abs(moment/ink-lineAt-0.5) > 0.6*max(scale, 1) {
			t.Errorf("at 1/%.2f the line has %.2f of its ink, at %.1f", scale, ink, moment/ink)
		}
	}
}

func TestOddSizesDoNotTripOpenCV(t *testing.T) {
	for _, size := range []image.Point{{}, {1, 1}, {40000, 1}, {1, 3}} {
		img := image.NewRGBA(image.Rectangle{Max: size})
		resized := Resize(img, image.Pt(4, 4))
		viewed := NewPyramid(img).View(Scaling(50, 0, 0), image.Pt(4, 4))
		for _, out := range []*image.RGBA{resized, viewed} {
			if out.Rect.Size() != image.Pt(4, 4) {
				t.Errorf("from %v came %v", size, out.Rect)
			}
		}
		if got := Mean(Halve(img), 5).Rect.Size(); got != size.Div(2) {
			t.Errorf("half of %v is %v", size, got)
		}
	}
}

func TestACropKeepsItsOwnPixels(t *testing.T) {
	red := color.RGBA{255, 0, 0, 255}
	img := image.NewRGBA(image.Rect(0, 0, 20, 20))
	crop, _ := img.SubImage(image.Rect(8, 6, 16, 14)).(*image.RGBA)
	draw.Draw(crop, crop.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	half := Halve(crop)
	if half.RGBAAt(0, 0) != red || half.RGBAAt(3, 3) != red {
		t.Errorf("the corners are %v and %v, want red", half.RGBAAt(0, 0), half.RGBAAt(3, 3))
	}
}

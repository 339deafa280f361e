package render

import (
	"image"
	"image/color"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/vision/internal/imaging"
)

// styled returns the set at the scene's scale, reshaped and recoloured into one
// that nobody has drawn: the sets that players use are not among the free ones.
func (set pieceSet) styled(s *scene, printed bool) (sprites pieceSet) {
	scale := s.about(0.6, 0.82, 1) * s.Pitch / set.tallest()
	if printed {
		scale = s.about(0.7, 0.88, 1) * s.Pitch / set.tallest()
	}
	side := int(1.15 * s.Pitch)
	stands := s.chance(0.7)
	bodies := [2]paint.Color{
		oneOf(s.sampler,
			paint.Grey(s.between(225, 255)),
			paint.HSV(s.between(20, 60), s.between(0, 0.35), s.between(0.85, 1))),
		oneOf(s.sampler,
			paint.Grey(s.between(50, 115)),
			paint.HSV(s.between(0, 360), s.between(0, 0.6), s.between(0.1, 0.45))),
	}
	lines := paint.Grey(s.about(0, 10, 80))
	detail := s.about(0, 0.9, 1)
	recoloured := !printed && s.chance(0.5)
	outline := oneOf(s.sampler, 0, 0, 1, 1, 2) * max(1, int(s.Pitch/48))

	for kind := range 6 {
		height := scale * s.about(0.85, 1, 1.1)
		width := height * s.about(0.75, 1, 1.25)
		taper := s.about(-0.4, 0, 0.4)
		if s.chance(0.12) {
			width = -width
		}
		foot := 0.0
		if stands {
			foot = (set.tallest()*scale - float64(set[kind].Rect.Dy())*height) / 2
		}
		for colour := range 2 {
			source := set[6*colour+kind]
			if recoloured {
				source = set[kind]
			}
			sprite := reshaped(source, side, width, height, taper, foot)
			if recoloured {
				recolour(sprite, lines.Mix(bodies[colour], 1-detail), bodies[colour])
			}
			switch {
			case printed && outline > 0:
				sprite = outlined(sprite, outline, paint.White)
			case recoloured && (outline > 0 || detail < 0.6):
				sprite = outlined(sprite, max(outline, 1), lines)
			}
			sprites[6*colour+kind] = sprite
		}
	}
	return sprites
}

// reshaped scales a piece into a square, wider at the top or at the foot, and moves it down.
func reshaped(piece *image.RGBA, side int, width, height, taper, down float64) *image.RGBA {
	size := image.Pt(int(math.Abs(width)*float64(piece.Rect.Dx()))+1, int(height*float64(piece.Rect.Dy()))+1)
	half := float64(side) / 2
	lean := taper / float64(side)
	mirror := math.Copysign(1, width)
	x := float64(size.X-1) / 2
	y := float64(size.Y-1) / 2
	w := 1 - lean*half
	toPiece := imaging.Homography{
		mirror, x * lean, x*w - mirror*half,
		0, 1 + y*lean, y*w - half - down,
		0, lean, w,
	}
	return imaging.Warp(imaging.Resize(piece, size), toPiece, image.Pt(side, side), color.RGBA{})
}

// recolour turns a sprite's black and white into two colours.
func recolour(sprite *image.RGBA, black, white paint.Color) {
	for i := 0; i < len(sprite.Pix); i += 4 {
		if pixel := sprite.Pix[i : i+4]; pixel[3] > 0 {
			alpha := float64(pixel[3])
			c := black.Mix(white, min(1, float64(pixel[1])/alpha))
			for channel, level := range [3]uint8{c.R, c.G, c.B} {
				pixel[channel] = uint8(float64(level) * alpha / 255)
			}
		}
	}
}

// outlined lays a sprite on its own silhouette, grown by some pixels.
func outlined(sprite *image.RGBA, by int, c paint.Color) *image.RGBA {
	const solid = 90 // the blurred silhouette counts as opaque from this alpha up
	out := imaging.Mean(sprite, 2*by+1)
	for i := 0; i < len(out.Pix); i += 4 {
		top := sprite.Pix[i : i+4]
		under := min(1, float64(out.Pix[i+3])/solid) * float64(255-top[3]) / 255
		for channel, level := range [4]uint8{c.R, c.G, c.B, 255} {
			out.Pix[i+channel] = top[channel] + uint8(under*float64(level))
		}
	}
	return out
}

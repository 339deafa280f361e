package render

import (
	"image"
	"image/color"
	"math"

	"puzzle-arena/vision/internal/canvas"
	"puzzle-arena/vision/internal/imaging"
)

// styled returns the set at the scene's scale, reshaped and recoloured into one
// that nobody has drawn: the sets that players use are not among the free ones.
func (set pieceSet) styled(s *scene, printed bool) (sprites pieceSet) {
	scale := s.about(0.6, 0.82, 1) * s.Pitch / set.tallest()
	side, stands := int(1.15*s.Pitch), s.chance(0.7)
	bodies := [2]canvas.Color{
		oneOf(s.dice, canvas.Grey(s.between(225, 255)), canvas.HSV(s.between(20, 60), s.between(0, 0.35), s.between(0.85, 1))),
		oneOf(s.dice, canvas.Grey(s.between(50, 115)), canvas.HSV(s.between(0, 360), s.between(0, 0.6), s.between(0.1, 0.45))),
	}
	lines, detail := canvas.Grey(s.about(0, 10, 80)), s.about(0, 0.9, 1)
	recoloured, outline := !printed && s.chance(0.5), oneOf(s.dice, 0, 0, 1, 1, 2)*max(1, int(s.Pitch/48))
	for kind := range 6 {
		height := scale * s.about(0.85, 1, 1.1)
		width, taper := height*s.about(0.75, 1, 1.25), s.about(-0.4, 0, 0.4)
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
				recolour(sprite, lines.Toward(bodies[colour], 1-detail), bodies[colour])
			}
			switch {
			case printed && outline > 0:
				sprite = outlined(sprite, outline, canvas.White)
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
	half, lean := float64(side)/2, taper/float64(side)
	mirror, x, y := math.Copysign(1, width), float64(size.X-1)/2, float64(size.Y-1)/2
	w := 1 - lean*half
	return imaging.Warp(imaging.Resize(piece, size), imaging.Homography{
		mirror, x * lean, x*w - mirror*half,
		0, 1 + y*lean, y*w - half - down,
		0, lean, w,
	}, image.Pt(side, side), color.RGBA{})
}

// recolour turns a sprite's black and white into two colours.
func recolour(sprite *image.RGBA, black, white canvas.Color) {
	for i := 0; i < len(sprite.Pix); i += 4 {
		if pixel := sprite.Pix[i : i+4]; pixel[3] > 0 {
			alpha := float64(pixel[3])
			c := black.Toward(white, min(1, float64(pixel[1])/alpha))
			pixel[0], pixel[1], pixel[2] = uint8(c.R*alpha/255), uint8(c.G*alpha/255), uint8(c.B*alpha/255)
		}
	}
}

// outlined lays a sprite on its own silhouette, grown by some pixels.
func outlined(sprite *image.RGBA, by int, c canvas.Color) *image.RGBA {
	out := imaging.Mean(sprite, 2*by+1)
	for i := 0; i < len(out.Pix); i += 4 {
		top := sprite.Pix[i : i+4]
		under := min(1, float64(out.Pix[i+3])/90) * float64(255-top[3]) / 255
		for channel, level := range [4]float64{c.R, c.G, c.B, 255} {
			out.Pix[i+channel] = top[channel] + uint8(under*level)
		}
	}
	return out
}

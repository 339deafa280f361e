package render

import (
	"image"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/vision/internal/imaging"
)

// photograph shows paper or a screen as a phone does indoors: out of focus, flat, tinted, and lit unevenly.
func (s *scene) photograph() {
	blur := s.about(0.006, 0.012, 0.03)
	black := s.about(0, 0.1, 0.3)
	switch {
	case s.pressed: // the press has taken the fine detail already
	case s.Printed:
		blur = s.between(0.01, 0.066)
		black = s.between(0.08, 0.58)
	case s.chance(0.5):
		s.moire()
	}
	if s.Printed {
		s.creases()
	}
	s.Image = imaging.Blur(s.Image, s.Pitch*blur)
	s.lightUnevenly(black)
}

// lightUnevenly lights the page from one spot, with grain. Black keeps a share of the paper's light.
func (s *scene) lightUnevenly(black float64) {
	size := s.Image.Rect.Size()
	middleX := s.between(0.1, 0.9) * float64(size.X)
	middleY := s.between(0.1, 0.9) * float64(size.Y)
	reach := s.between(0.3, 0.8) * float64(size.X)
	light := s.between(135, 250)
	falloff := s.between(0.6, 1)
	grain := float32(s.about(0, 5, 18) / 256)
	tint := s.about(0.02, 0.15, 0.2)
	var outer, gain [3]float32
	for channel := range outer {
		outer[channel] = float32(light * falloff * (1 + s.spread(tint)))
		gain[channel] = float32(light*(1+s.spread(tint))) - outer[channel]
	}
	var reflected [256]float32
	for level := range reflected {
		reflected[level] = float32(black + (1-black)*float64(level)/255)
	}

	for y := range size.Y {
		for x := range size.X {
			right := (float64(x) - middleX) / reach
			down := (float64(y) - middleY) / reach
			near := float32(1 / (1 + right*right + down*down))
			noise := grain * float32(s.Uint32()&255)
			pixel := s.Image.Pix[y*s.Image.Stride+4*x:][:3]
			for channel, level := range pixel {
				paper := outer[channel] + near*gain[channel]
				pixel[channel] = uint8(min(255, int(paper*reflected[level]+noise)))
			}
		}
	}
}

// creases lays folds over paper: a sharp line, from which a shadow or a sheen fades to one side.
func (s *scene) creases() {
	for range oneOf(s.sampler, 0, 0, 1, 4) {
		at := s.anyPoint(s.grid())
		across := paint.Polar(s.scale(0.08, 1.2), s.spread(math.Pi))
		along := across.Left().Unit().Mul(s.between(1, 8))
		fold := paint.Polygon(at.Add(along), at.Add(along).Add(across), at.Sub(along).Add(across), at.Sub(along))
		shade := oneOf(s.sampler, paint.Black, paint.Black, paint.White)
		s.Shade(fold, at, at.Add(across), shade.Alpha(s.between(0.05, 0.3)), shade.Alpha(0))
	}
}

// moire lays the stripes over a screen that its pixels make with a camera's.
func (s *scene) moire() {
	wave := paint.Polar(1/(s.Pitch*s.scale(0.08, 0.5)), s.spread(math.Pi))
	depth := s.between(0.03, 0.14)
	s.FillWith(s.page().Rounded(0), func(x, y int) paint.Color {
		return paint.Black.Alpha(depth * triangle(wave.X*float64(x)+wave.Y*float64(y)))
	})
}

// triangle is a wave that goes from 0 to 1 and back in each unit.
func triangle(phase float64) float64 { return 2 * math.Abs(phase-math.Floor(phase+0.5)) }

// A reflection is a lamp's, which leaves nothing to see within its radius.
type reflection struct {
	at     paint.Point
	radius float64
}

func (s *scene) blowOut(spot reflection) {
	halo := s.between(0.4, 1.2) * spot.radius * s.Pitch
	middle := s.Project(spot.at)
	s.FillWith(paint.Circle(spot.at, spot.radius+2.5*halo/s.Pitch), func(x, y int) paint.Color {
		beyond := max(0, paint.Pt(float64(x), float64(y)).Sub(middle).Len()-spot.radius*s.Pitch) / halo
		return paint.White.Alpha(math.Exp(-beyond * beyond))
	})
}

// printAndScan spreads or starves the ink and frays its edges, as a press does.
// The scan may keep only a few pixels to a cell.
func (s *scene) printAndScan() {
	s.toGrey()
	s.Image = imaging.Blur(s.Image, s.Pitch*s.between(0.005, 0.02))
	halfway := s.about(140, 175, 215) // what is darker than this takes ink
	steepness := s.scale(1, 3)
	fray := s.about(0, 0, 70) / 256
	for pix := s.Image.Pix; len(pix) >= 4; pix = pix[4:] {
		level := float64(pix[0]) + fray*float64(int8(s.Uint32()))
		inked := uint8(max(0, min(int(halfway+steepness*(level-halfway)), 255)))
		for channel := range 3 {
			pix[channel] = inked
		}
	}

	if s.chance(0.45) {
		s.shrinkAndEnlarge(s.between(14, 28))
	}
}

// shrinkAndEnlarge keeps only so many pixels to a cell, and may sharpen them or store them as a JPEG.
func (s *scene) shrinkAndEnlarge(pitch float64) {
	size := s.Image.Rect.Size()
	scale := min(1, pitch/s.Pitch)
	small := imaging.Resize(s.Image, image.Pt(int(scale*float64(size.X)), int(scale*float64(size.Y))))
	sharpening := s.between(0, 1.2)
	for i, around := range imaging.Mean(small, 3).Pix {
		level := float64(small.Pix[i])
		small.Pix[i] = uint8(max(0, min(int(level+sharpening*(level-float64(around))), 255)))
	}
	if s.chance(0.5) {
		small = imaging.Recompress(small, s.count(45, 90))
	}
	s.Image = imaging.Resize(small, size)
}

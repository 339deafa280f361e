package render

import (
	"image"
	"math"

	"puzzle-arena/vision/internal/imaging"
)

// degrade does to the picture what screens, presses, cameras and chat programs do.
func (s *scene) degrade() {
	if s.pressed {
		s.printAndScan()
	}
	if !s.Printed && !s.keepsColors {
		s.filterColors()
	}
	if s.chance(0.08) {
		fringe(s.Image)
	}
	s.Photographed = s.Photographed || s.chance(0.08)
	if s.Photographed {
		s.photograph()
	}
	if s.chance(0.4) {
		s.shiftColors()
	}
	for _, spot := range s.glare {
		s.blowOut(spot)
	}
	if !s.Photographed && !s.pressed && s.chance(0.25) {
		s.Image = imaging.Blur(s.Image, s.Pitch*s.about(0.006, 0.01, 0.025))
	}
	if s.chance(0.4) {
		s.Image = imaging.Recompress(s.Image, int(s.about(25, 55, 95)))
	}
}

// filterColors now and then does what a bedtime mode or a dark-mode extension does.
func (s *scene) filterColors() {
	draw := s.unit()
	if s.leansOnColor {
		draw /= 2.7
	}
	switch {
	case draw < 0.1:
		s.toGrey()
	case draw < 0.18:
		s.invert()
	case draw < 0.22:
		s.invertLightness()
	}
}

func greyOf(pixel []uint8) int { return (54*int(pixel[0]) + 183*int(pixel[1]) + 19*int(pixel[2])) >> 8 }

func (s *scene) toGrey() {
	for pix := s.Image.Pix; len(pix) >= 4; pix = pix[4:] {
		grey := uint8(greyOf(pix))
		for channel := range 3 {
			pix[channel] = grey
		}
	}
}

// invert makes a negative.
func (s *scene) invert() {
	for pix := s.Image.Pix; len(pix) >= 4; pix = pix[4:] {
		for channel := range 3 {
			pix[channel] = 255 - pix[channel]
		}
	}
}

// invertLightness makes a negative that keeps the hues.
func (s *scene) invertLightness() {
	for pix := s.Image.Pix; len(pix) >= 4; pix = pix[4:] {
		shift := 255 - 2*greyOf(pix)
		for channel := range 3 {
			pix[channel] = uint8(max(0, min(int(pix[channel])+shift, 255)))
		}
	}
}

// fringe moves red and blue apart, as subpixel smoothing of text does.
func fringe(img *image.RGBA) {
	pix := img.Pix
	for i := 0; i+8 <= len(pix); i += 4 {
		pix[i+2] = uint8((2*int(pix[i+2]) + int(pix[i+6])) / 3)
		last := len(pix) - 4 - i
		pix[last] = uint8((2*int(pix[last]) + int(pix[last-4])) / 3)
	}
}

// shiftColors imitates colour profiles, night light and video levels.
func (s *scene) shiftColors() {
	gamma := s.about(0.75, 1, 1.3)
	black := s.about(0, 0, 30)
	warmth := oneOf(s.sampler, 0, 0, s.between(0, 0.35))
	white := s.about(215, 255, 260)
	var tables [3][256]uint8
	for channel := range tables {
		top := white*(1-warmth*float64(channel)/2) + s.spread(4)
		for level := range 256 {
			curved := math.Pow(float64(level)/255, gamma)
			tables[channel][level] = uint8(min(255, black+(top-black)*curved))
		}
	}
	for pix := s.Image.Pix; len(pix) >= 4; pix = pix[4:] {
		pix[0] = tables[0][pix[0]]
		pix[1] = tables[1][pix[1]]
		pix[2] = tables[2][pix[2]]
	}
}

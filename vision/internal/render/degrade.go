package render

import (
	"math"

	"puzzle-arena/vision/internal/imaging"
)

// degrade does to the picture what screens, cameras and chat programs do.
func (s *scene) degrade() {
	if s.chance(0.08) {
		s.fringe()
	}
	if s.chance(0.08) {
		s.photograph()
	}
	if s.chance(0.4) {
		s.shiftColors()
	}
	if s.chance(0.25) {
		s.Image = imaging.Blur(s.Image, s.Pitch*s.about(0.006, 0.01, 0.025))
	}
	if s.chance(0.4) {
		s.Image = imaging.Recompress(s.Image, int(s.about(25, 55, 95)))
	}
}

// fringe moves red and blue apart, as subpixel smoothing of text does.
func (s *scene) fringe() {
	pix := s.Image.Pix
	for i := 0; i+8 <= len(pix); i += 4 {
		pix[i+2] = uint8((2*int(pix[i+2]) + int(pix[i+6])) / 3)
		last := len(pix) - 4 - i
		pix[last] = uint8((2*int(pix[last]) + int(pix[last-4])) / 3)
	}
}

// photograph adds uneven light and grain.
func (s *scene) photograph() {
	size := s.Image.Rect.Size()
	base := s.between(0.55, 0.85)
	across := s.spread(0.3) / float64(size.X)
	down := s.spread(0.3) / float64(size.Y)
	grain := s.between(0, 20) / 256
	lift := s.between(0, 30)
	for y := range size.Y {
		for x := range size.X {
			light := base + across*float64(x-size.X/2) + down*float64(y-size.Y/2)
			noise := lift + grain*float64(s.Uint32()&255)
			pixel := s.Image.Pix[y*s.Image.Stride+4*x:][:3]
			for i, level := range pixel {
				pixel[i] = uint8(min(255, float64(level)*light+noise))
			}
		}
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

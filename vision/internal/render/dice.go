package render

import (
	"math"
	"math/rand/v2"

	"puzzle-arena/vision/internal/canvas"
)

// dice make every choice of a look. Without a source they make the usual one,
// so that the same painters draw both the training pictures and the samples.
type dice struct{ *rand.Rand }

func (d dice) unit() float64 {
	if d.Rand == nil {
		return 0.5
	}
	return d.Float64()
}

func (d dice) chance(p float64) bool { return d.unit() < p }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.unit() }

func (d dice) spread(most float64) float64 { return d.between(-most, most) }

func (d dice) scale(low, high float64) float64 {
	return math.Exp(d.between(math.Log(low), math.Log(high)))
}

// about returns a number between low and high, most often near the usual one.
func (d dice) about(low, usual, high float64) float64 {
	if d.Rand == nil {
		return usual
	}
	end := low
	if d.Float64()*(high-low) > usual-low {
		end = high
	}
	return usual + (end-usual)*d.Float64()*math.Sqrt(d.Float64())
}

// count returns a whole number from low to high.
func (d dice) count(low, high int) int { return low + int(d.unit()*float64(high-low+1)) }

// oneOf returns any of the choices; the first is the usual one.
func oneOf[T any](d dice, choices ...T) T {
	if d.Rand == nil {
		return choices[0]
	}
	return choices[d.IntN(len(choices))]
}

func (d dice) vivid() canvas.Color {
	return canvas.HSV(d.between(0, 360), d.between(0.55, 1), d.between(0.55, 1))
}

func (d dice) anyColor() canvas.Color {
	return canvas.HSV(d.between(0, 360), d.unit()*d.unit(), d.unit())
}

// near moves each channel of a colour by at most some levels.
func (d dice) near(c canvas.Color, levels float64) canvas.Color {
	all := d.spread(levels / 2)
	return canvas.Color{R: c.R + all + d.spread(levels/2), G: c.G + all + d.spread(levels/2), B: c.B + all + d.spread(levels/2), A: c.A}
}

// against returns a colour whose lightness is at least some levels from a background's.
func (d dice) against(background canvas.Color, levels float64) canvas.Color {
	for range 20 {
		if c := d.anyColor(); math.Abs(c.Luma()-background.Luma()) >= levels {
			return c
		}
	}
	return background.Opposite()
}

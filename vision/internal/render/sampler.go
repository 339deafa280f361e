package render

import (
	"math"
	"math/rand/v2"

	"puzzle-arena/internal/marks/paint"
)

// A sampler makes every choice of a look. Without a source it makes the usual one,
// so that the same painters draw both the training pictures and the samples.
type sampler struct{ *rand.Rand }

func (d sampler) unit() float64 {
	if d.Rand == nil {
		return 0.5
	}
	return d.Float64()
}

func (d sampler) chance(p float64) bool { return d.unit() < p }

func (d sampler) between(low, high float64) float64 { return low + (high-low)*d.unit() }

// spread returns a number that lies at most so far from 0.
func (d sampler) spread(most float64) float64 { return d.between(-most, most) }

// scale returns a number whose logarithm is uniform.
func (d sampler) scale(low, high float64) float64 {
	return math.Exp(d.between(math.Log(low), math.Log(high)))
}

// about returns a number between low and high, most often near the usual one.
func (d sampler) about(low, usual, high float64) float64 {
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
func (d sampler) count(low, high int) int { return low + int(d.unit()*float64(high-low+1)) }

// oneOf returns any of the choices; the first is the usual one.
func oneOf[T any](d sampler, choices ...T) T {
	if d.Rand == nil {
		return choices[0]
	}
	return choices[d.IntN(len(choices))]
}

func (d sampler) vivid() paint.Color {
	return paint.HSV(d.between(0, 360), d.between(0.55, 1), d.between(0.55, 1))
}

func (d sampler) anyColor() paint.Color {
	return paint.HSV(d.between(0, 360), d.unit()*d.unit(), d.unit())
}

// near moves each channel of an opaque colour by at most some levels.
func (d sampler) near(c paint.Color, levels float64) paint.Color {
	all := d.spread(levels / 2)
	moved := func(level uint8) float64 { return float64(level) + all + d.spread(levels/2) }
	return paint.RGB(moved(c.R), moved(c.G), moved(c.B))
}

// against returns a colour whose lightness is at least some levels from a background's.
func (d sampler) against(background paint.Color, levels float64) paint.Color {
	const tries = 20
	for range tries {
		color := d.anyColor()
		if math.Abs(lightness(color)-lightness(background)) >= levels {
			return color
		}
	}
	return opposite(background)
}

// lightness returns how light a colour looks, in levels of 255.
func lightness(c paint.Color) float64 { return 255 * c.Luma() }

// opposite returns white for a dark colour and black for a light one.
func opposite(c paint.Color) paint.Color {
	if lightness(c) < 128 {
		return paint.White
	}
	return paint.Black
}

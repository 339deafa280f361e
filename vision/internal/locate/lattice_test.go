package locate

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"puzzle-arena/vision/internal/imaging"
)

// noisyField is what an unreliable network would say of a board: every phase
// is a little off, and one in ten is anything.
func noisyField(rng *rand.Rand, toPicture imaging.Homography, side float64) *field {
	const width = 40
	f := &field{spotToView, width, make([]spot, width*width)}
	for i := range f.spots {
		s := &f.spots[i]
		s.x, s.y = spotToView.Apply(float64(i%width), float64(i/width))
		x, y := toPicture.Inverse().Apply(s.x, s.y)
		s.games = []float32{0.99, 0.01}
		if min(x, y) >= 0 && max(x, y) < side {
			s.games = []float32{0.01, 0.99}
		}
		for axis, along := range [2]float64{x, y} {
			if along += 0.03 * rng.NormFloat64(); rng.IntN(10) == 0 {
				along = rng.Float64()
			}
			s.phase[axis] = cmplx.Rect(0.9, 2*math.Pi*along)
		}
	}
	return f
}

func TestLatticeSurvivesNoiseAndPerspective(t *testing.T) {
	const side = 9
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 0))
		size, lean := side*(11+13*rng.Float64()), float64(seed%2)*0.12
		xs, ys := [4]float64{0, size, size, 0}, [4]float64{0, 0, size, size}
		for i := range xs {
			xs[i], ys[i] = 40+xs[i]+size*lean*rng.Float64(), 40+ys[i]+size*lean*rng.Float64()
		}
		truth := imaging.Quad(side, side, xs, ys)
		f := noisyField(rng, truth, side)
		toCells, fits := f.lattice(f.patches()[0])
		left, top := truth.Then(toCells).Apply(0, 0)
		for i, corner := range [4][2]float64{{0, 0}, {side, 0}, {side, side}, {0, side}} {
			x, y := toCells.Apply(xs[i], ys[i])
			if miss := math.Hypot(x-math.Round(left)-corner[0], y-math.Round(top)-corner[1]); !fits || miss > 0.1 {
				t.Errorf("seed %d: fits %v, and corner %v is %.2f cells off", seed, fits, corner, miss)
			}
		}
	}
}

func TestRandomPhasesMakeNoLattice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	f := noisyField(rng, imaging.Scaling(20, 40, 40), 9)
	for i := range f.spots {
		f.spots[i].phase = [2]complex128{cmplx.Rect(0.9, 2*math.Pi*rng.Float64()), cmplx.Rect(0.9, 2*math.Pi*rng.Float64())}
	}
	if _, fits := f.lattice(f.patches()[0]); fits {
		t.Error("noise passed for a lattice")
	}
}

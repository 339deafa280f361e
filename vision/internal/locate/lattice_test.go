package locate

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"puzzle-arena/vision/internal/imaging"
)

// noisyHeatmap is what an unreliable network would say of a board: every phase
// is a little off, and one in ten is anything.
func noisyHeatmap(rng *rand.Rand, toPicture imaging.Homography, side float64) *heatmap {
	const width = 40
	m := &heatmap{toPicture: spotToView, width: width, spots: make([]spot, width*width)}
	for i := range m.spots {
		s := &m.spots[i]
		s.x, s.y = spotToView.Apply(float64(i%width), float64(i/width))
		x, y := toPicture.Inverse().Apply(s.x, s.y)
		s.classes = []float32{0.99, 0.01}
		if min(x, y) >= 0 && max(x, y) < side {
			s.classes = []float32{0.01, 0.99}
		}
		for axis, along := range [2]float64{x, y} {
			along += 0.03 * rng.NormFloat64()
			if rng.IntN(10) == 0 {
				along = rng.Float64()
			}
			s.phase[axis] = cmplx.Rect(0.9, 2*math.Pi*along)
		}
	}
	return m
}

func TestLatticeSurvivesNoiseAndPerspective(t *testing.T) {
	const side = 9
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 0))
		size := side * (11 + 13*rng.Float64())
		lean := float64(seed%2) * 0.12
		xs, ys := [4]float64{0, size, size, 0}, [4]float64{0, 0, size, size}
		for i := range xs {
			xs[i] += 40 + size*lean*rng.Float64()
			ys[i] += 40 + size*lean*rng.Float64()
		}
		truth := imaging.Quad(side, side, xs, ys)
		m := noisyHeatmap(rng, truth, side)
		toCells, fits := m.fitLattice(m.components()[0])
		left, top := truth.Then(toCells).Apply(0, 0)
		for i, corner := range [4][2]float64{{0, 0}, {side, 0}, {side, side}, {0, side}} {
			x, y := toCells.Apply(xs[i], ys[i])
			miss := math.Hypot(x-math.Round(left)-corner[0], y-math.Round(top)-corner[1])
			if !fits || miss > 0.1 {
				t.Errorf("seed %d: fits %v, and corner %v is %.2f cells off", seed, fits, corner, miss)
			}
		}
	}
}

func TestRandomPhasesMakeNoLattice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	m := noisyHeatmap(rng, imaging.Scaling(20, 40, 40), 9)
	for i := range m.spots {
		for axis := range 2 {
			m.spots[i].phase[axis] = cmplx.Rect(0.9, 2*math.Pi*rng.Float64())
		}
	}
	if _, fits := m.fitLattice(m.components()[0]); fits {
		t.Error("noise passed for a lattice")
	}
}

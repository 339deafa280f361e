package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/mat"

	"puzzle-arena/vision/internal/imaging"
)

// minSpots is the size of the smallest patch worth fitting: about three by three small cells.
const minSpots = 14

// patches groups the neighbouring spots that lie on a board, the largest group first.
func (f *field) patches() [][]int {
	var patches [][]int
	seen := make([]bool, len(f.spots))
	for start := range f.spots {
		var patch []int
		add := func(i int) {
			if i >= 0 && i < len(seen) && !seen[i] && f.spots[i].onBoard() > 0.5 {
				seen[i], patch = true, append(patch, i)
			}
		}
		add(start)
		for next := 0; next < len(patch); next++ {
			i := patch[next]
			add(i - f.width)
			add(i + f.width)
			if i%f.width > 0 {
				add(i - 1)
			}
			if i%f.width < f.width-1 {
				add(i + 1)
			}
		}
		if len(patch) >= minSpots {
			patches = append(patches, patch)
		}
	}
	slices.SortStableFunc(patches, func(a, b []int) int { return len(b) - len(a) })
	return patches
}

// lattice returns the map from the picture to cells that agrees best with a patch's phases.
// Which cell is (0, 0) is arbitrary. It reports false if the phases make no lattice.
func (f *field) lattice(patch []int) (imaging.Homography, bool) {
	const maxMisfit, maxStretch = 0.5, 1.5
	rough, seed := f.roughLattice(patch)
	// Fitting in units of cells, around the seed, keeps the equations well scaled.
	scale := rough.ScaleAt(seed.x, seed.y)
	toLocal := imaging.Scaling(scale, -seed.x*scale, -seed.y*scale)
	votes, reach := make([]vote, len(patch)), 0.0
	for i, at := range patch {
		s := &f.spots[at]
		votes[i].x, votes[i].y = toLocal.Apply(s.x, s.y)
		for axis, phase := range s.phase {
			votes[i].phase[axis], votes[i].weight[axis] = turns(phase), s.onBoard()*math.Pow(cmplx.Abs(phase), 4)
		}
		reach = max(reach, math.Hypot(votes[i].x, votes[i].y))
	}
	// A phase says nothing of whole cells, so the fit grows outwards from where it already holds.
	free := toLocal.Inverse().Then(rough)
	for radius := 2.0; radius < 3*reach; radius *= 1.5 {
		free = refit(free, votes, radius, leaning)
	}
	best := refit(refit(free, votes, reach, upright), votes, reach, upright)
	if misfit(best, votes) > 1.3*misfit(free, votes)+0.03 {
		best = free
	}
	// Cells far from square come from counting one way at the wrong scale, or from a table.
	stretch := math.Abs(math.Log(math.Hypot(best[0], best[1]) / math.Hypot(best[3], best[4])))
	return toLocal.Then(best), misfit(best, votes) < maxMisfit && stretch < math.Log(maxStretch)
}

// roughLattice estimates the lattice near the patch's middle from how the phases turn from spot to spot.
func (f *field) roughLattice(patch []int) (toCells imaging.Homography, seed spot) {
	var col, row float64
	var right, down [2]complex128
	for _, i := range patch {
		col, row = col+float64(i%f.width)/float64(len(patch)), row+float64(i/f.width)/float64(len(patch))
		for axis, phase := range f.spots[i].phase {
			if (i+1)%f.width > 0 {
				right[axis] += f.spots[i+1].phase[axis] * cmplx.Conj(phase) * complex(f.spots[i+1].onBoard(), 0)
			}
			if below := i + f.width; below < len(f.spots) {
				down[axis] += f.spots[below].phase[axis] * cmplx.Conj(phase) * complex(f.spots[below].onBoard(), 0)
			}
		}
	}
	forwards := func(z complex128) float64 { return math.Mod(turns(z)+0.9, 1) + 0.1 } // a step is most of a cell at most
	linear := imaging.Scaling(1, -col, -row).Then(imaging.Homography{forwards(right[0]), turns(down[0]), 0, turns(right[1]), forwards(down[1]), 0, 0, 0, 1})
	var offset [2]complex128
	for _, i := range patch {
		x, y := linear.Apply(float64(i%f.width), float64(i/f.width))
		for axis, along := range [2]float64{x, y} {
			offset[axis] += f.spots[i].phase[axis] * cmplx.Rect(math.Exp(-(x*x+y*y)/8), -2*math.Pi*along)
		}
	}
	seed.x, seed.y = f.toPicture.Apply(col, row)
	return f.toPicture.Inverse().Then(linear).Then(imaging.Scaling(1, turns(offset[0]), turns(offset[1]))), seed
}

func turns(z complex128) float64 { return cmplx.Phase(z) / (2 * math.Pi) }

// A vote says where within its cell a point lies, across and down.
type vote struct {
	x, y          float64
	phase, weight [2]float64
}

// nearest returns the coordinate with the vote's phase that is nearest to a
// predicted one, and from 1 to 0 how well the two agree.
func (v vote) nearest(axis int, predicted float64) (coordinate, agreement float64) {
	const tolerance = 0.08 // cells
	miss := math.Remainder(v.phase[axis]-predicted, 1)
	return predicted + miss, 1 / (1 + miss*miss/(tolerance*tolerance))
}

// How strongly each number of a homography is drawn towards 0.
var (
	leaning = [8]float64{6: 20, 7: 20}
	upright = [8]float64{1: 1e12, 3: 1e12, 6: 1e12, 7: 1e12}
)

// refit improves a lattice by weighted least squares on the votes within a radius.
func refit(lattice imaging.Homography, votes []vote, radius float64, pull [8]float64) imaging.Homography {
	const inertia = 0.01 // keeps what the votes leave open as it was
	normal, sums := make([]float64, 8*8), make([]float64, 8)
	for i := range sums {
		normal[i*8+i], sums[i] = pull[i]+inertia, inertia*lattice[i]/lattice[8]
	}
	for _, v := range votes {
		if v.x*v.x+v.y*v.y > radius*radius {
			continue
		}
		u, w := lattice.Apply(v.x, v.y)
		for axis, predicted := range [2]float64{u, w} {
			target, agreement := v.nearest(axis, predicted)
			weight := v.weight[axis] * agreement * agreement
			terms := [5]float64{v.x, v.y, 1, -target * v.x, -target * v.y}
			unknowns := [5]int{3 * axis, 3*axis + 1, 3*axis + 2, 6, 7}
			for i, term := range terms {
				sums[unknowns[i]] += weight * term * target
				for j, other := range terms {
					normal[unknowns[i]*8+unknowns[j]] += weight * term * other
				}
			}
		}
	}
	var factors mat.Cholesky
	better := imaging.Homography{8: 1}
	if !factors.Factorize(mat.NewSymDense(8, normal)) || factors.SolveVecTo(mat.NewVecDense(8, better[:8]), mat.NewVecDense(8, sums)) != nil {
		return lattice
	}
	return better
}

// misfit returns from 0 to 1 how much the votes disagree with a lattice.
func misfit(lattice imaging.Homography, votes []vote) float64 {
	var agreed, all float64
	for _, v := range votes {
		u, w := lattice.Apply(v.x, v.y)
		for axis, predicted := range [2]float64{u, w} {
			_, agreement := v.nearest(axis, predicted)
			agreed, all = agreed+v.weight[axis]*agreement, all+v.weight[axis]
		}
	}
	return 1 - agreed/(all+1e-9)
}

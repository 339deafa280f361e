package locate

import (
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/mat"

	"puzzle-arena/vision/internal/imaging"
)

// fitLattice returns the map from the picture to cells that agrees best with a component's phases.
// Which cell is (0, 0) is arbitrary. It reports false if the phases make no lattice.
func (m *heatmap) fitLattice(spots component) (imaging.Homography, bool) {
	const (
		maxResidual = 0.5 // beyond this, the phases disagree with the lattice more than they agree
		// Cells far from square come from counting one way at the wrong scale, or from a table.
		maxStretch = 1.5
	)
	rough, middleX, middleY := m.roughLattice(spots)

	// Fitting in units of cells, around the middle, keeps the equations well scaled.
	scale := rough.ScaleAt(middleX, middleY)
	toLocal := imaging.Scaling(scale, -middleX*scale, -middleY*scale)
	observations := m.observe(spots, toLocal)
	best := growFit(toLocal.Inverse().Then(rough), observations)

	aspect := math.Hypot(best[0], best[1]) / math.Hypot(best[3], best[4])
	nearlySquare := math.Abs(math.Log(aspect)) < math.Log(maxStretch)
	return toLocal.Then(best), nearlySquare && residual(best, observations) < maxResidual
}

// roughLattice estimates the lattice near the component's middle, and returns that point of the picture.
func (m *heatmap) roughLattice(spots component) (toCells imaging.Homography, middleX, middleY float64) {
	var col, row float64
	for _, i := range spots {
		at := m.position(i)
		col += float64(at.X) / float64(len(spots))
		row += float64(at.Y) / float64(len(spots))
	}
	linear := imaging.Scaling(1, -col, -row).Then(m.phaseGradient(spots))

	// The offset is the mean of what the linear map leaves of the phases, under a Gaussian around the middle.
	const sigma = 2 // cells; farther out the map is too far off
	var offset [2]complex128
	for _, i := range spots {
		at := m.position(i)
		x, y := linear.Apply(float64(at.X), float64(at.Y))
		weight := math.Exp(-(x*x + y*y) / (2 * sigma * sigma))
		for axis, along := range [2]float64{x, y} {
			offset[axis] += m.spots[i].phase[axis] * cmplx.Rect(weight, -2*math.Pi*along)
		}
	}

	shift := imaging.Scaling(1, turns(offset[0]), turns(offset[1]))
	middleX, middleY = m.toPicture.Apply(col, row)
	return m.toPicture.Inverse().Then(linear).Then(shift), middleX, middleY
}

// phaseGradient returns the linear map from spots to cells, by how the phases turn from one spot to the next.
func (m *heatmap) phaseGradient(spots component) imaging.Homography {
	var right, down [2]complex128
	for _, i := range spots {
		for axis, phase := range m.spots[i].phase {
			turnTo := func(next *spot) complex128 {
				return next.phase[axis] * cmplx.Conj(phase) * complex(next.onBoard(), 0)
			}
			if (i+1)%m.width > 0 {
				right[axis] += turnTo(&m.spots[i+1])
			}
			if i+m.width < len(m.spots) {
				down[axis] += turnTo(&m.spots[i+m.width])
			}
		}
	}
	return imaging.Homography{
		forwardTurns(right[0]), turns(down[0]), 0,
		turns(right[1]), forwardTurns(down[1]), 0,
		0, 0, 1,
	}
}

// turns returns a number's angle in whole turns, from -0.5 to 0.5.
func turns(z complex128) float64 { return cmplx.Phase(z) / (2 * math.Pi) }

// forwardTurns returns the angle from 0.1 to 1.1 turns: a step along an axis goes forwards, by about a cell at most.
func forwardTurns(z complex128) float64 {
	const least = 0.1
	return math.Mod(turns(z)+(1-least), 1) + least
}

// An observation says where within its cell a point lies, across and down.
type observation struct {
	x, y   float64
	phase  [2]float64 // in turns
	weight [2]float64
}

// observe returns what the spots say, at the points that a map takes them to.
func (m *heatmap) observe(spots component, toLocal imaging.Homography) []observation {
	const sharpness = 4 // the power of a phase's length in its weight, so that an unsure one counts for little
	observations := make([]observation, len(spots))
	for i, index := range spots {
		s := &m.spots[index]
		o := &observations[i]
		o.x, o.y = toLocal.Apply(s.x, s.y)
		for axis, phase := range s.phase {
			o.phase[axis] = turns(phase)
			o.weight[axis] = s.onBoard() * math.Pow(cmplx.Abs(phase), sharpness)
		}
	}
	return observations
}

// nearest returns the coordinate with the observed phase that is nearest to a
// predicted one, and from 1 to 0 how well the two agree.
func (o observation) nearest(axis int, predicted float64) (coordinate, agreement float64) {
	const tolerance = 0.08 // cells, about one phase bin: a miss of this much halves the agreement
	miss := math.Remainder(o.phase[axis]-predicted, 1)
	return predicted + miss, 1 / (1 + miss*miss/(tolerance*tolerance))
}

// unknowns counts the numbers of a homography that are fitted. Its ninth is 1.
const unknowns = 8

// A penalty says how strongly each unknown is drawn towards 0.
type penalty [unknowns]float64

var (
	mildPerspective = penalty{6: 20, 7: 20}
	exactlyUpright  = penalty{1: 1e12, 3: 1e12, 6: 1e12, 7: 1e12}
)

// growFit improves a lattice that holds near (0, 0) until it holds for all the observations.
func growFit(lattice imaging.Homography, observations []observation) imaging.Homography {
	reach := 0.0
	for _, o := range observations {
		reach = max(reach, math.Hypot(o.x, o.y))
	}

	// A phase says nothing of whole cells, so the fit grows outwards from where it already holds.
	const (
		firstRadius = 2.0 // cells, as far as the rough lattice is trusted
		growth      = 1.5
		overshoot   = 3 // times the reach, so that the last rounds see every observation
	)
	for radius := firstRadius; radius < overshoot*reach; radius *= growth {
		lattice = refit(lattice, observations, radius, mildPerspective)
	}

	// A screenshot is exactly upright, so perspective must fit better by both a ratio and a margin.
	const clearRatio, clearMargin = 1.3, 0.03
	upright := lattice
	for range 2 {
		upright = refit(upright, observations, reach, exactlyUpright)
	}
	if residual(upright, observations) > clearRatio*residual(lattice, observations)+clearMargin {
		return lattice
	}
	return upright
}

// refit is one round of reweighted least squares on the observations within a radius.
func refit(lattice imaging.Homography, observations []observation, radius float64, pull penalty) imaging.Homography {
	const damping = 0.01 // keeps what the observations leave open as it was
	var equations normalEquations
	for i := range unknowns {
		equations.matrix[i*unknowns+i] = pull[i] + damping
		equations.sums[i] = damping * lattice[i] / lattice[8]
	}

	for _, o := range observations {
		if o.x*o.x+o.y*o.y > radius*radius {
			continue
		}
		across, down := lattice.Apply(o.x, o.y)
		for axis, predicted := range [2]float64{across, down} {
			target, agreement := o.nearest(axis, predicted)
			equations.add(o.x, o.y, axis, target, o.weight[axis]*agreement*agreement)
		}
	}

	better, solved := equations.solve()
	if !solved {
		return lattice
	}
	return better
}

// normalEquations sum up a least squares problem for a homography's unknowns.
type normalEquations struct {
	matrix [unknowns * unknowns]float64
	sums   [unknowns]float64
}

// add asks that the homography take a point to a target, along one axis.
func (e *normalEquations) add(x, y float64, axis int, target, weight float64) {
	terms := [5]float64{x, y, 1, -target * x, -target * y}
	columns := [5]int{3 * axis, 3*axis + 1, 3*axis + 2, 6, 7}
	for i, term := range terms {
		e.sums[columns[i]] += weight * term * target
		for j, other := range terms {
			e.matrix[columns[i]*unknowns+columns[j]] += weight * term * other
		}
	}
}

func (e *normalEquations) solve() (imaging.Homography, bool) {
	solution := imaging.Homography{8: 1}
	var factors mat.Cholesky
	if !factors.Factorize(mat.NewSymDense(unknowns, e.matrix[:])) {
		return solution, false
	}
	err := factors.SolveVecTo(mat.NewVecDense(unknowns, solution[:unknowns]), mat.NewVecDense(unknowns, e.sums[:]))
	return solution, err == nil
}

// epsilon keeps a division or a logarithm away from 0.
const epsilon = 1e-9

// residual returns from 0 to 1 how much the observations disagree with a lattice.
func residual(lattice imaging.Homography, observations []observation) float64 {
	var agreed, total float64
	for _, o := range observations {
		across, down := lattice.Apply(o.x, o.y)
		for axis, predicted := range [2]float64{across, down} {
			_, agreement := o.nearest(axis, predicted)
			agreed += o.weight[axis] * agreement
			total += o.weight[axis]
		}
	}
	return 1 - agreed/(total+epsilon)
}

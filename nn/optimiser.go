package nn

import (
	"math"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// An optimiser is a gorgonia.Solver whose state, unlike that of gorgonia's own, can be saved.
// It takes a model's tensors in the order of its parameters.
type optimiser struct {
	job          Job
	parameters   []parameter
	step         int       // steps taken
	mean, square []float32 // of the gradient, laid out like the weights
	pool         graph.Pool
}

const (
	momentum    = 0.9  // Adam's β1: the mean looks back over about 10 steps
	squareDecay = 0.99 // Adam's β2: the mean square looks back over about 100
	// muonScale is the size of a Muon step for each unit of rate, as a share of a matrix that keeps its inputs' scale.
	muonScale = 6
)

func newOptimiser(job Job, w *weights) *optimiser {
	return &optimiser{
		job:        job,
		parameters: w.parameters,
		mean:       make([]float32, w.size),
		square:     make([]float32, w.size),
	}
}

// A learnable is one weight tensor with its gradient.
type learnable struct{ value, grad *tensor.Dense }

func (l learnable) Value() gorgonia.Value         { return l.value }
func (l learnable) Grad() (gorgonia.Value, error) { return l.grad, nil }

func learnables(w *weights, gradient []float32) []gorgonia.ValueGrad {
	var model []gorgonia.ValueGrad
	for _, p := range w.parameters {
		view := func(block []float32) *tensor.Dense {
			return tensor.New(tensor.WithShape(p.shape...), tensor.WithBacking(p.Of(block)))
		}
		model = append(model, learnable{value: view(w.block), grad: view(gradient)})
	}
	return model
}

// Step implements gorgonia.Solver.
func (o *optimiser) Step(model []gorgonia.ValueGrad) error {
	rate := o.job.rate(o.step)
	o.step++
	for i, p := range o.parameters {
		grad, err := model[i].Grad()
		if err != nil {
			return err
		}
		values := model[i].Value().Data().([]float32)
		gradient := grad.Data().([]float32)
		if kernel.Length(gradient) == 0 {
			continue // a head that had no target in this step
		}

		keep := float32(1)
		if p.hidden {
			keep -= rate * o.job.Decay
		}
		if p.hidden && o.job.Optimiser == Muon {
			o.muon(p, values, gradient, rate, keep)
		} else {
			o.adam(p, values, gradient, rate, keep)
		}
	}
	return nil
}

func (o *optimiser) adam(p parameter, values, gradient []float32, rate, keep float32) {
	steps := float64(o.step)
	biasCorrection := math.Sqrt(1-math.Pow(squareDecay, steps)) / (1 - math.Pow(momentum, steps))
	kernel.Adam(values, p.Of(o.mean), p.Of(o.square), gradient, kernel.AdamStep{
		Beta1: momentum,
		Beta2: squareDecay,
		Rate:  rate * float32(biasCorrection),
		Keep:  keep,
	})
}

// muon overwrites the gradient.
func (o *optimiser) muon(p parameter, values, gradient []float32, rate, keep float32) {
	mean := p.Of(o.mean)
	kernel.Blend(mean, momentum, gradient, 1-momentum)
	kernel.Blend(gradient, 1-momentum, mean, momentum) // Nesterov's look ahead

	width := p.shape[len(p.shape)-1]
	o.pool.Reset()
	direction := orthogonaliseCheaply(&o.pool, gradient, width)

	// A matrix with more outputs than inputs must be larger to keep its inputs' scale.
	outputsPerInput := float64(width*width) / float64(p.Size)
	stretch := math.Sqrt(max(1, outputsPerInput))
	kernel.Blend(values, keep, direction, -rate*muonScale*float32(stretch))
}

// Muon's Newton-Schulz iteration, with q(g) = q0 + q1·g + q2·g². It raises small
// singular values fast, and brings them near 1 but not to it.
const (
	newtonSchulzSteps = 5

	q0 = 3.4445
	q1 = -4.7750
	q2 = 2.0315
)

// minTransposedWidth is the least at which a transpose saves time worth having.
const minTransposedWidth = 128

// orthogonaliseCheaply works on the transpose of a wide matrix, since the cost grows with the cube of the width.
func orthogonaliseCheaply(pool *graph.Pool, x []float32, width int) []float32 {
	height := len(x) / width
	if width < minTransposedWidth || height >= width || height%kernel.Panel != 0 {
		return orthogonalise(pool, x, width)
	}
	transposed := pool.Get(len(x))
	kernel.Transpose(transposed, x, width)
	kernel.Transpose(x, orthogonalise(pool, transposed, height), height)
	return x
}

// orthogonalise returns the matrix x with its singular values brought near 1,
// by Newton-Schulz steps x ← x·q(xᵀx). It overwrites x. The steps are worked
// out on the small matrix xᵀx alone, and applied to x once.
func orthogonalise(pool *graph.Pool, x []float32, width int) []float32 {
	const epsilon = 1e-12 // keeps a matrix of zeros finite
	zeros := pool.Zeros(width)
	matMul := func(a kernel.Scattered, b []float32) []float32 {
		c := pool.Get(len(a.Rows) * width)
		kernel.MatMul(pool.Matrix(c, width), a, b, width, width, zeros)
		return c
	}
	times := func(a, b []float32) []float32 { return matMul(pool.Matrix(a, width), b) }

	kernel.Scale(x, float32(1/(kernel.Length(x)+epsilon)))
	gram := matMul(pool.Matrix(x, width).T(), x)
	var product []float32 // of every step's q
	for step := range newtonSchulzSteps {
		q := times(gram, gram)
		kernel.Blend(q, q2, gram, q1)
		for i := range width {
			q[i*width+i] += q0
		}

		if step == 0 {
			product = q
		} else {
			product = times(product, q)
		}
		if step < newtonSchulzSteps-1 {
			gram = times(q, times(gram, q))
		}
	}
	return times(x, product)
}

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
	momentum    = 0.9
	squareDecay = 0.99
	// muonPace is the size of a Muon step for each unit of rate, as a share of a matrix that keeps its inputs' scale.
	muonPace = 6
)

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
		model = append(model, learnable{view(w.block), view(gradient)})
	}
	return model
}

// Step implements gorgonia.Solver.
func (o *optimiser) Step(model []gorgonia.ValueGrad) error {
	rate := o.job.rate(o.step)
	o.step++
	correction := math.Sqrt(1-math.Pow(squareDecay, float64(o.step))) / (1 - math.Pow(momentum, float64(o.step)))
	for i, p := range o.parameters {
		grad, err := model[i].Grad()
		if err != nil {
			return err
		}
		values, gradient := model[i].Value().Data().([]float32), grad.Data().([]float32)
		if kernel.Dot(gradient, gradient) == 0 {
			continue // a head that sat this step out
		}
		keep := float32(1)
		if p.hidden {
			keep -= rate * o.job.Decay
		}
		if p.hidden && o.job.Optimiser == Muon {
			o.muon(p, values, gradient, rate, keep)
			continue
		}
		kernel.Adam(values, p.Of(o.mean), p.Of(o.square), gradient,
			kernel.AdamStep{Beta1: momentum, Beta2: squareDecay, Rate: rate * float32(correction), Keep: keep})
	}
	return nil
}

// muon overwrites the gradient.
func (o *optimiser) muon(p parameter, values, gradient []float32, rate, keep float32) {
	mean, width := p.Of(o.mean), p.shape[len(p.shape)-1]
	kernel.Blend(mean, momentum, gradient, 1-momentum)
	kernel.Blend(gradient, 1-momentum, mean, momentum) // Nesterov's look ahead
	o.pool.Reset()
	stretch := math.Sqrt(max(1, float64(width*width)/float64(p.Size)))
	kernel.Blend(values, keep, orthogonalise(&o.pool, gradient, width), -rate*muonPace*float32(stretch))
}

// orthogonalise returns the matrix x with its singular values brought near 1,
// by Newton-Schulz steps x ← x·q(xᵀx). It overwrites x. The steps are worked
// out on the small matrix xᵀx alone, and applied to x once.
func orthogonalise(pool *graph.Pool, x []float32, width int) []float32 {
	const steps, q0, q1, q2 = 5, 3.4445, -4.7750, 2.0315
	zeros := pool.Zeros(width)
	times := func(a kernel.Scattered, b []float32) []float32 {
		c := pool.Get(len(a.Rows) * width)
		kernel.MatMul(pool.Matrix(c, width), a, b, width, width, zeros)
		return c
	}
	square := func(a, b []float32) []float32 { return times(pool.Matrix(a, width), b) }

	kernel.Scale(x, float32(1/(math.Sqrt(float64(kernel.Dot(x, x)))+1e-12)))
	gram := times(pool.Matrix(x, width).T(), x)
	var whole []float32
	for step := range steps {
		q := square(gram, gram)
		kernel.Blend(q, q2, gram, q1)
		for i := range width {
			q[i*width+i] += q0
		}
		if step == 0 {
			whole = q
		} else {
			whole = square(whole, q)
		}
		if step < steps-1 {
			gram = square(q, square(gram, q))
		}
	}
	return square(x, whole)
}

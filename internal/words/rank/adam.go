package rank

import "math"

// An Adam is the state of the Adam optimizer, for the rankers of both word games.
type Adam[T float32 | float64] struct {
	momentum       T // the decay of the gradient's mean
	means, squares []T
	steps          float64
}

// NewAdam returns an optimizer for so many weights.
func NewAdam[T float32 | float64](weights int, momentum T) *Adam[T] {
	return &Adam[T]{momentum: momentum, means: make([]T, weights), squares: make([]T, weights)}
}

// Step replaces a gradient by what is to be added to the weights.
func (a *Adam[T]) Step(gradient []T, rate T) {
	const (
		decay   = 0.99 // of the mean of the gradient's square
		epsilon = 1e-6
	)
	a.steps++
	rate *= T(math.Sqrt(1-math.Pow(decay, a.steps)) / (1 - math.Pow(float64(a.momentum), a.steps)))
	for i, g := range gradient {
		a.means[i] += (1 - a.momentum) * (g - a.means[i])
		a.squares[i] += (1 - decay) * (g*g - a.squares[i])
		gradient[i] = -rate * a.means[i] / (T(math.Sqrt(float64(a.squares[i]))) + epsilon)
	}
}

package table

import "math"

// A Vector is a word vector with a byte to each component.
type Vector struct {
	Scale      float32
	Components []byte // signed
}

// Quantize keeps about four bits of each component, which is all that similarity needs.
func Quantize(values []float32) Vector {
	const stepsPerDeviation = 4
	var squares float64
	for _, value := range values {
		squares += float64(value * value)
	}
	if squares == 0 {
		return Vector{}
	}
	step := math.Sqrt(squares/float64(len(values))) / stepsPerDeviation
	v := Vector{Scale: float32(step), Components: make([]byte, len(values))}
	for i, value := range values {
		steps := math.Round(float64(value) / step)
		steps = min(max(steps, -math.MaxInt8), math.MaxInt8)
		v.Components[i] = byte(int8(steps))
	}
	return v
}

// signed is the value of each byte; looking it up is faster than converting.
var signed = func() (values [256]float32) {
	for i := range values {
		values[i] = float32(int8(i))
	}
	return values
}()

// Dot is the product with a plain vector, or 0 if either is missing.
func (v Vector) Dot(other []float32) float32 {
	if len(other) != len(v.Components) {
		return 0
	}
	// Four sums keep the processor from waiting on one.
	var a, b, c, d float32
	own := v.Components
	for ; len(own) >= 4 && len(other) >= 4; own, other = own[4:], other[4:] {
		a += signed[own[0]] * other[0]
		b += signed[own[1]] * other[1]
		c += signed[own[2]] * other[2]
		d += signed[own[3]] * other[3]
	}
	for i, component := range own {
		a += signed[component] * other[i]
	}
	return (a + b + c + d) * v.Scale
}

// AddTo adds the vector, times a weight, to a sum that may be nil.
func (v Vector) AddTo(sum []float32, weight float32) []float32 {
	if sum == nil && len(v.Components) > 0 {
		sum = make([]float32, len(v.Components))
	}
	for i, component := range v.Components {
		sum[i] += weight * v.Scale * signed[component]
	}
	return sum
}

// Normalize scales values to length 1, in place.
func Normalize(values []float32) []float32 {
	const shortest = 1e-9 // so that a vector of zeros stays one
	var squares float32
	for _, value := range values {
		squares += value * value
	}
	length := max(float32(math.Sqrt(float64(squares))), shortest)
	for i := range values {
		values[i] /= length
	}
	return values
}

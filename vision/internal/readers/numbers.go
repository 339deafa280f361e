package readers

import (
	"math"
	"slices"
)

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

func argmax(values []float32) (best int) {
	for i, value := range values {
		if value > values[best] {
			best = i
		}
	}
	return best
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// logOdds returns the log of how much likelier one class is than another.
func logOdds(prob, other float32) float64 {
	const smoothing = 1e-3 // bounds the result, so that one confident mistake can be outvoted
	return math.Log(float64(prob)+smoothing) - math.Log(float64(other)+smoothing)
}

// twoMedoids returns the most typical members of the two clusters that two or more things form.
func twoMedoids(count int, distance func(a, b int) float64) (medoids [2]int) {
	least := math.Inf(1)
	for a := range count {
		for b := range a {
			total := 0.0
			for i := range count {
				total += min(distance(a, i), distance(b, i))
			}
			if total < least {
				medoids = [2]int{b, a}
				least = total
			}
		}
	}
	return medoids
}

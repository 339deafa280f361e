package ranker

import "math"

// A scale standardises features, so that one rate and one decay suit them all.
type scale struct{ means, deviations []float32 }

// scaleOf measures the right candidates and their nearest rivals, among which the ranker has to choose.
func scaleOf(cases []Case) scale {
	const (
		nearest        = 8
		leastDeviation = 0.05 // a feature that hardly varies is not blown up
	)
	features := len(cases[0][0].Features)
	s := scale{means: make([]float32, features), deviations: make([]float32, features)}
	for f := range features {
		var count, sum, squares float64
		for _, c := range cases {
			for _, candidate := range c[:min(len(c), nearest)] {
				value := float64(candidate.Features[f])
				count++
				sum += value
				squares += value * value
			}
		}
		mean := sum / count
		s.means[f] = float32(mean)
		s.deviations[f] = float32(math.Sqrt(max(squares/count-mean*mean, leastDeviation*leastDeviation)))
	}
	return s
}

// apply returns standardised copies.
func (s scale) apply(cases []Case) []Case {
	scaled := make([]Case, len(cases))
	for i, c := range cases {
		for _, candidate := range c {
			features := make([]float32, len(s.means))
			for f, value := range candidate.Features {
				features[f] = (value - s.means[f]) / s.deviations[f]
			}
			scaled[i] = append(scaled[i], Candidate{Features: features, LogCount: candidate.LogCount})
		}
	}
	return scaled
}

// foldInto makes a net take features as they come. Every score moves by one constant, which changes no chance.
func (s scale) foldInto(n *Net) {
	for f, deviation := range s.deviations {
		n.Linear[f] /= deviation
		for _, unit := range n.Hidden {
			unit[f] /= deviation
			unit[len(s.means)] -= unit[f] * s.means[f]
		}
	}
}

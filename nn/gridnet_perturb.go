package nn

import (
	"math/rand/v2"

	"puzzle-arena/nn/internal/layer"
)

const (
	// perturbStrength is the push for each unit by which a probability differs from its moving average.
	// It was chosen on the training lists of hard Sudoku.
	perturbStrength = 0.5
	// averageRate makes the moving average look back over about 50 calls.
	averageRate = 0.02
)

// Stir perturbs the hidden state: it pushes each probability further the way that it has lately moved.
// Call it between calls of Think. On a hard graph a network converges to no valid solution; perturbed,
// it is stable only on one that fits. Training does not perturb, or the network would learn to resist.
func (t *Thought) Stir() {
	probabilities := make([]float32, len(t.rows.nodes))
	for row, node := range t.rows.nodes {
		probabilities[row] = layer.Sigmoid(t.logits[node.index])
	}
	if len(t.averages) == 0 {
		t.averages = append(t.averages, probabilities...)
	}

	direction := t.regressHidden(probabilities)
	for row, node := range t.rows.nodes {
		if !t.rows.open(row) {
			continue
		}
		deviation := probabilities[row] - t.averages[row]
		t.averages[row] += averageRate * deviation

		hidden := node.hidden()
		for i, d := range direction {
			hidden[i] += perturbStrength * deviation * d
		}
	}
}

// regressHidden returns how the open nodes' hidden state differs for each unit of probability, by least squares.
func (t *Thought) regressHidden(probabilities []float32) []float32 {
	var total, count float32
	for row, probability := range probabilities {
		if t.rows.open(row) {
			total += probability
			count++
		}
	}
	mean := total / count

	var sumOfSquares float32
	direction := make([]float32, t.net.spec.Width)
	for row, node := range t.rows.nodes {
		if !t.rows.open(row) {
			continue
		}
		excess := probabilities[row] - mean
		sumOfSquares += excess * excess
		for i, h := range node.hidden() {
			direction[i] += excess * h
		}
	}

	for i := range direction {
		direction[i] /= max(sumOfSquares, 1) // probabilities that are nearly all alike tell no direction
	}
	return direction
}

// restartSpread is the range of a fresh hidden state's numbers, which is about that of a trained one's.
const restartSpread = 4

// Restart gives the open nodes a random hidden state, from which the network may find another answer.
func (t *Thought) Restart(rng *rand.Rand) {
	t.averages = t.averages[:0]
	for row, node := range t.rows.nodes {
		if !t.rows.open(row) {
			continue
		}
		hidden := node.hidden()
		for i := range hidden {
			hidden[i] = restartSpread * (rng.Float32() - 0.5)
		}
	}
}

package nn

import "puzzle-arena/nn/internal/layer"

// How far a stir pushes, for each unit by which a chance has left its habit, and how fast habits follow.
const push, habitPace = 0.5, 0.02

// Stir makes the network lean further the way that its chances have lately moved. Call it between
// calls of Think. On a hard graph a network comes to rest between the answers; stirred, it cannot
// rest there, but only on an answer that fits. Training does not stir, or it would learn to resist.
func (t *Thought) Stir() {
	places := t.view.places
	chances := make([]float32, len(places))
	for row, p := range places {
		chances[row] = layer.Sigmoid(t.logits[p.node])
	}
	if len(t.habits) == 0 {
		t.habits = append(t.habits, chances...)
	}
	direction := t.belief(chances)
	for row, p := range places {
		if !t.view.open(row) {
			continue
		}
		departure, memory := chances[row]-t.habits[row], p.memory()
		t.habits[row] += habitPace * departure
		for i, d := range direction {
			memory[i] += push * departure * d
		}
	}
}

// belief returns how the open nodes' memory differs for each unit of chance, by least squares.
func (t *Thought) belief(chances []float32) []float32 {
	var total, count, variation float32
	for row, chance := range chances {
		if t.view.open(row) {
			total, count = total+chance, count+1
		}
	}
	direction := make([]float32, t.net.spec.Width)
	for row, p := range t.view.places {
		if !t.view.open(row) {
			continue
		}
		excess := chances[row] - total/count
		variation += excess * excess
		for i, m := range p.memory() {
			direction[i] += excess * m
		}
	}
	for i := range direction {
		direction[i] /= max(variation, 1) // chances that are nearly all alike tell no direction
	}
	return direction
}

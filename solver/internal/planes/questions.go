package planes

import (
	"slices"

	"puzzle-arena/internal/choice"
	"puzzle-arena/solver"
)

// Questions are lists of answers, of which exactly one holds in each. An answer is a number, usually a move.
type Questions struct {
	Lists [][]int
	// Outputs returns those whose sum scores an answer.
	Outputs func(answer int) []int
}

// Teach adds a choice for each question.
func (q Questions) Teach(holds []bool, targets *choice.Set) {
	for _, list := range q.Lists {
		for _, answer := range list {
			targets.Option(holds[answer], q.Outputs(answer)...)
		}
		targets.End()
	}
}

// Score returns the probability of each of so many answers: its mean over the questions that list it.
func (q Questions) Score(answers int, logits []float32) []float32 {
	var set choice.Set
	q.Teach(make([]bool, answers), &set)
	ofOptions := set.Probabilities(logits)

	means := make([]float32, answers)
	counts := make([]float32, answers)
	for option, answer := range slices.Concat(q.Lists...) {
		counts[answer]++
		means[answer] += (ofOptions[option] - means[answer]) / counts[answer]
	}
	return means
}

// TeachEdge adds the choice whether something lies on an edge. Each cell has an output for each side, from class on.
func (b *Board) TeachEdge(e solver.Edge, class int, present bool, targets *choice.Set) {
	targets.Option(present, b.Across(e.A, SideOf(e.A, e.B), class, class)...)
	targets.Option(!present)
	targets.End()
}

// SideOf returns the side of a cell on which a neighbour lies.
func SideOf(c, neighbour solver.Cell) int {
	neighbours := c.Neighbours()
	return slices.Index(neighbours[:], neighbour)
}

package arena

import (
	"slices"

	"puzzle-arena/nn"
)

// A pruningMask marks the nodes that a network ruled out in its first loops. Later loops
// leave them out, which halves their work. The moves of those nodes can still be made.
type pruningMask []bool

// pruneLogit is a probability of 1 in 1,100.
const pruneLogit = -7

func newPruningMask(logits []float32) pruningMask {
	mask := make(pruningMask, len(logits))
	for node, logit := range logits {
		mask[node] = logit < pruneLogit
	}
	return mask
}

// apply returns a copy of statuses in which the pruned nodes that were open are gone.
func (m pruningMask) apply(statuses []nn.Standing) []nn.Standing {
	statuses = slices.Clone(statuses)
	for node, pruned := range m {
		if pruned && statuses[node] == nn.Open {
			statuses[node] = nn.Gone
		}
	}
	return statuses
}

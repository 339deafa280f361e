package arena

import (
	"slices"

	"puzzle-arena/nn"
)

// attention leaves out of a network's thought the nodes that it ruled out at first sight,
// which halves the work of each loop. Their moves can still be made.
type attention struct{ dismissed []bool }

// hopelessLogit is a chance of 1 in 1,100.
const hopelessLogit = -7

func (a *attention) dismiss(logits []float32) {
	a.dismissed = make([]bool, len(logits))
	for node, logit := range logits {
		a.dismissed[node] = logit < hopelessLogit
	}
}

func (a *attention) inView(standings []nn.Standing) []nn.Standing {
	standings = slices.Clone(standings)
	for node, dismissed := range a.dismissed {
		if dismissed && standings[node] == nn.Open {
			standings[node] = nn.Gone
		}
	}
	return standings
}

package layer

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/nn/internal/graph"
)

const (
	ctcFrames  = 5
	ctcClasses = 3
)

// sumOfAlignments tries every alignment, and adds up the probabilities of those that spell a sequence.
func sumOfAlignments(logits []float32, sequence []int) float64 {
	probabilities := slices.Clone(logits)
	Softmax(probabilities, ctcClasses)
	total := 0.0
	for code := range int(math.Pow(ctcClasses, ctcFrames)) {
		probability := 1.0
		last := Blank
		var spelled []int
		for frame := range ctcFrames {
			class := code % ctcClasses
			code /= ctcClasses
			probability *= float64(probabilities[frame*ctcClasses+class])
			if class != Blank && class != last {
				spelled = append(spelled, class)
			}
			last = class
		}
		if slices.Equal(spelled, sequence) {
			total += probability
		}
	}
	return total
}

func TestSequenceLossAndGradientAgreeWithTryingEveryAlignment(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, sequence := range [][]int{{}, {1}, {1, 1}, {1, 2, 1}, {2, 2, 2}, {1, 2, 2, 1}} {
		logits := make([]float32, ctcFrames*ctcClasses)
		for i := range logits {
			logits[i] = float32(rng.NormFloat64())
		}
		gradient := make([]float32, len(logits))
		criterion := Sequences{Classes: ctcClasses, Sequences: [][]int{sequence}}
		got := criterion.evaluate(new(graph.Pool), gradient, logits, ctcClasses).Loss
		if want := -math.Log(sumOfAlignments(logits, sequence)); math.Abs(got-want) > 1e-4 {
			t.Errorf("%v has a loss of %.5f, want %.5f", sequence, got, want)
		}

		for i := range logits {
			const step = 0.01
			moved := slices.Clone(logits)
			moved[i] += step
			above := -math.Log(sumOfAlignments(moved, sequence))
			moved[i] -= 2 * step
			below := -math.Log(sumOfAlignments(moved, sequence))
			if want := (above - below) / (2 * step); math.Abs(float64(gradient[i])-want) > 2e-3 {
				t.Errorf("%v: logit %d has a slope of %.4f, but it measures %.4f", sequence, i, gradient[i], want)
			}
		}
	}
}

func TestASequenceTooLongForItsFramesIsIgnored(t *testing.T) {
	logits := make([]float32, ctcFrames*ctcClasses)
	criterion := Sequences{Classes: ctcClasses, Sequences: [][]int{{1, 1, 2, 2}}}
	if tally := criterion.evaluate(new(graph.Pool), slices.Clone(logits), logits, ctcClasses); tally != (Tally{}) {
		t.Errorf("it counts as %+v", tally)
	}
}

package layer

import (
	"math"
	"slices"

	"puzzle-arena/nn/internal/graph"
)

// Blank is the class that spells nothing.
const Blank = 0

// minProbability keeps a frame whose softmax has underflowed from ruling out every alignment.
const minProbability = 1e-30

// Sequences is the loss of connectionist temporal classification (Graves and others, 2006). An example's
// positions are frames. An alignment picks a class in each, and spells what is left once repeats are merged and
// blanks dropped. The loss is minus the logarithm of the probability of all alignments that spell the sequence.
// A sequence that is too long for its frames is ignored.
type Sequences struct {
	Classes   int
	Sequences [][]int
}

func (s Sequences) evaluate(pool *graph.Pool, d, outputs []float32, width int) Tally {
	frames := len(outputs) / width / len(s.Sequences)
	probabilities := pool.Get(frames * s.Classes)
	defer pool.Put(probabilities)

	var tally Tally
	for n, sequence := range s.Sequences {
		if framesNeeded(sequence) > frames {
			continue
		}
		first := n * frames * width
		for t := range frames {
			copy(probabilities[t*s.Classes:][:s.Classes], outputs[first+t*width:])
		}
		Softmax(probabilities, s.Classes)

		tally.Count++
		if slices.Equal(bestPath(probabilities, s.Classes), sequence) {
			tally.Right++
		}
		tally.Loss += newTrellis(probabilities, s.Classes, sequence).lossAndGradient(d[first:], width)
	}
	return tally
}

// framesNeeded counts a frame for each class, and one for the blank that must part two alike.
func framesNeeded(sequence []int) int {
	return 2*len(sequence) - len(slices.Compact(slices.Clone(sequence)))
}

// bestPath returns what the likeliest class of each frame spells.
func bestPath(probabilities []float32, classes int) []int {
	var path []int
	for frame := range slices.Chunk(probabilities, classes) {
		path = append(path, argmax(frame))
	}
	return slices.DeleteFunc(slices.Compact(path), func(class int) bool { return class == Blank })
}

// A trellis holds the alignments of one sequence. Its states are the sequence with a blank around each class.
type trellis struct {
	frames [][]float32
	states []int
}

func newTrellis(probabilities []float32, classes int, sequence []int) trellis {
	states := []int{Blank}
	for _, class := range sequence {
		states = append(states, class, Blank)
	}
	return trellis{frames: slices.Collect(slices.Chunk(probabilities, classes)), states: states}
}

// reversed returns the trellis that runs from the last frame and state to the first.
func (t trellis) reversed() trellis {
	back := trellis{frames: slices.Clone(t.frames), states: slices.Clone(t.states)}
	slices.Reverse(back.frames)
	slices.Reverse(back.states)
	return back
}

func (t trellis) emission(frame, state int) float64 {
	return max(float64(t.frames[frame][t.states[state]]), minProbability)
}

// arrivals returns, for each frame and state, the probability of getting there, before that frame's own
// emission. Each frame is scaled against underflow. It also returns the logarithm of the sequence's probability.
func (t trellis) arrivals() (arrivals [][]float64, logProbability float64) {
	count := len(t.states)
	arrivals = slices.Collect(slices.Chunk(make([]float64, len(t.frames)*count), count))
	emitted := make([]float64, count)
	for frame, arrival := range arrivals {
		if frame == 0 {
			copy(arrival, []float64{1, 1}) // an alignment starts with a blank or with the first class
		} else {
			t.advance(arrival, emitted)
		}

		total := 0.0
		for state := range emitted {
			emitted[state] = arrival[state] * t.emission(frame, state)
			total += emitted[state]
		}
		for state := range emitted {
			emitted[state] /= total
		}
		logProbability += math.Log(total)
	}

	ended := 0.0
	for _, share := range emitted[max(count-2, 0):] {
		ended += share
	}
	return arrivals, logProbability + math.Log(ended)
}

// advance lets each alignment stay, go to the next state, or skip a blank between two classes that differ.
func (t trellis) advance(arrival, emitted []float64) {
	for state, class := range t.states {
		arrival[state] = emitted[state]
		if state >= 1 {
			arrival[state] += emitted[state-1]
		}
		if state >= 2 && class != t.states[state-2] {
			arrival[state] += emitted[state-2]
		}
	}
}

// lossAndGradient writes the gradient of each frame's logits, width apart: its probabilities,
// less the share of the alignments that pass through each class.
func (t trellis) lossAndGradient(d []float32, width int) float64 {
	forward, logProbability := t.arrivals()
	backward, _ := t.reversed().arrivals()

	passing := make([]float64, len(t.states))
	for frame, probabilities := range t.frames {
		onward := backward[len(t.frames)-1-frame]
		total := 0.0
		for state := range passing {
			passing[state] = forward[frame][state] * t.emission(frame, state) * onward[len(passing)-1-state]
			total += passing[state]
		}

		gradient := d[frame*width:]
		copy(gradient, probabilities)
		for state, class := range t.states {
			gradient[class] -= float32(passing[state] / total)
		}
	}
	return -logProbability
}

package layer

import (
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Tally adds up how the predictions of one head have fared. Checkpoints store its fields by name.
type Tally struct {
	Loss         float64
	Count, Right int
}

// Add counts other's predictions too.
func (t *Tally) Add(other Tally) {
	t.Loss += other.Loss
	t.Count += other.Count
	t.Right += other.Right
}

// crossEntropy counts one choice, and turns its probabilities into the gradient of their logits.
func (t *Tally) crossEntropy(probabilities []float32, label int) {
	t.Count++
	t.Loss -= math.Log(float64(probabilities[label]))
	if argmax(probabilities) == label {
		t.Right++
	}
	probabilities[label]--
}

// A Criterion is a loss function with its targets.
type Criterion interface {
	// evaluate scores outputs, of which each position has width. It writes the
	// gradient of its summed loss to d, which starts as zeros.
	evaluate(pool *graph.Pool, d, outputs []float32, width int) Tally
}

// Loss returns the summed loss of x times scale, and adds the result to tally when the pass runs.
func Loss(tape *graph.Tape, x Tensor, c Criterion, scale float32, tally *Tally) Tensor {
	return apply(tape, &loss{criterion: c, width: x.C, scale: scale, tally: tally}, rowsOf(1, 1), x.Value)
}

type loss struct {
	criterion Criterion
	width     int
	scale     float32
	tally     *Tally
	gradient  []float32
}

func (l *loss) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	l.gradient = pool.Zeros(len(in[0]))
	result := l.criterion.evaluate(pool, l.gradient, in[0], l.width)
	l.tally.Add(result)
	out[0] = float32(result.Loss) * l.scale
}

func (l *loss) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	copy(dIn[0], l.gradient)
	kernel.Scale(dIn[0], l.scale*dOut[0])
}

// Labels is the cross-entropy of a softmax at each position. A negative label is ignored.
type Labels struct {
	Classes int
	Labels  []int
}

func (l Labels) evaluate(pool *graph.Pool, d, outputs []float32, width int) Tally {
	probabilities := pool.Get(len(l.Labels) * l.Classes)[:0]
	defer pool.Put(probabilities)
	for i, label := range l.Labels {
		if label >= 0 {
			probabilities = append(probabilities, outputs[i*width:][:l.Classes]...)
		}
	}
	Softmax(probabilities, l.Classes)

	var tally Tally
	for i, label := range l.Labels {
		if label >= 0 {
			row := probabilities[tally.Count*l.Classes:][:l.Classes]
			tally.crossEntropy(row, label)
			copy(d[i*width:], row)
		}
	}
	return tally
}

// Choices is the cross-entropy of one softmax for each example, over the
// allowed outputs of all its positions. Outputs are numbered position×Classes +
// class. A label is one of its example's allowed outputs, or negative and ignored.
type Choices struct {
	Classes int
	Labels  []int
	Allowed [][]int
}

func (c Choices) evaluate(_ *graph.Pool, d, outputs []float32, width int) Tally {
	var tally Tally
	var probabilities []float32
	for n, label := range c.Labels {
		if label < 0 {
			continue
		}
		start := n * len(outputs) / len(c.Labels)

		probabilities = probabilities[:0]
		chosen := 0
		for i, output := range c.Allowed[n] {
			probabilities = append(probabilities, outputs[start+paddedIndex(output, c.Classes, width)])
			if output == label {
				chosen = i
			}
		}
		Softmax(probabilities, len(probabilities))

		tally.crossEntropy(probabilities, chosen)
		for i, output := range c.Allowed[n] {
			d[start+paddedIndex(output, c.Classes, width)] += probabilities[i]
		}
	}
	return tally
}

// paddedIndex returns where an output lies when each position's classes are padded to width.
func paddedIndex(output, classes, width int) int { return output/classes*width + output%classes }

// Runs is the cross-entropy of a softmax over each run of positions, which have one output each.
type Runs struct {
	Sizes  []int
	Labels []int // a place within each run
}

func (r Runs) evaluate(_ *graph.Pool, d, outputs []float32, width int) Tally {
	var tally Tally
	var probabilities []float32
	first := 0
	for n, size := range r.Sizes {
		probabilities = probabilities[:0]
		for i := range size {
			probabilities = append(probabilities, outputs[(first+i)*width])
		}
		Softmax(probabilities, size)

		tally.crossEntropy(probabilities, r.Labels[n])
		for i, gradient := range probabilities {
			d[(first+i)*width] = gradient
		}
		first += size
	}
	return tally
}

// Values is the squared error of each output or, with Logistic, the
// cross-entropy of its sigmoid against a probability. A NaN is ignored. An
// output counts as right when it lies on its target's side of 0, or of one half.
type Values struct {
	Classes  int
	Values   []float32
	Logistic bool
}

func (v Values) evaluate(_ *graph.Pool, d, outputs []float32, width int) Tally {
	var middle float32
	if v.Logistic {
		middle = 0.5
	}

	var tally Tally
	for i, target := range v.Values {
		if math.IsNaN(float64(target)) {
			continue
		}
		at := paddedIndex(i, v.Classes, width)
		x := outputs[at]
		if v.Logistic {
			d[at] = Sigmoid(x) - target
			tally.Loss += logisticLoss(x, target)
		} else {
			d[at] = 2 * (x - target)
			tally.Loss += float64((x - target) * (x - target))
		}

		tally.Count++
		if (x > 0) == (target > middle) {
			tally.Right++
		}
	}
	return tally
}

// logisticLoss is the cross-entropy of a logit's sigmoid, in a form that cannot overflow.
func logisticLoss(logit, target float32) float64 {
	magnitude := math.Abs(float64(logit))
	return float64(max(logit, 0)-logit*target) + math.Log1p(math.Exp(-magnitude))
}

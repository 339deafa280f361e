package layer

import (
	"math"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Tally adds up how the predictions of one head have fared.
type Tally struct {
	Loss         float64
	Count, Right int
}

// Add counts other's predictions too.
func (t *Tally) Add(other Tally) {
	t.Loss, t.Count, t.Right = t.Loss+other.Loss, t.Count+other.Count, t.Right+other.Right
}

// A Criterion judges outputs, of which each position has width. It writes the
// gradient of its summed loss to d, which starts as zeros.
type Criterion interface {
	judge(pool *graph.Pool, d, outputs []float32, width int) Tally
}

// Loss returns the summed loss of x times scale, and adds the result to tally when the pass runs.
func Loss(f *graph.Flow, x Tensor, c Criterion, scale float32, tally *Tally) Tensor {
	return Tensor{Shape{1, 1, 1, 1}, f.Apply(&loss{criterion: c, width: x.C, scale: scale, tally: tally}, 1, x.Value)}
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
	result := l.criterion.judge(pool, l.gradient, in[0], l.width)
	l.tally.Add(result)
	out[0] = float32(result.Loss) * l.scale
}

func (l *loss) Backward(_ *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	copy(dIn[0], l.gradient)
	kernel.Scale(dIn[0], l.scale*dOut[0])
}

// Softmax turns each run of so many logits into probabilities, in place.
func Softmax(logits []float32, classes int) {
	for at := 0; at < len(logits); at += classes {
		row := logits[at:][:classes]
		top := row[best(row)]
		for i := range row {
			row[i] -= top
		}
	}
	kernel.Exp(logits)
	for at := 0; at < len(logits); at += classes {
		row := logits[at:][:classes]
		var total float32
		for _, v := range row {
			total += v
		}
		share := 1 / total
		for i := range row {
			row[i] *= share
		}
	}
}

// Sigmoid turns a logit into a probability.
func Sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

func best(row []float32) int {
	at := 0
	for i, v := range row {
		if v > row[at] {
			at = i
		}
	}
	return at
}

// score counts one choice, and turns its probabilities into the gradient of their logits.
func (t *Tally) score(chances []float32, label int) {
	t.Count++
	t.Loss -= math.Log(float64(chances[label]))
	if best(chances) == label {
		t.Right++
	}
	chances[label]--
}

// Labels is the cross-entropy of a softmax at each position. A negative label is ignored.
type Labels struct {
	Classes int
	Labels  []int
}

func (l Labels) judge(pool *graph.Pool, d, outputs []float32, width int) (tally Tally) {
	chances := pool.Get(len(l.Labels) * l.Classes)[:0]
	defer pool.Put(chances)
	for i, label := range l.Labels {
		if label >= 0 {
			chances = append(chances, outputs[i*width:][:l.Classes]...)
		}
	}
	Softmax(chances, l.Classes)
	for i, label := range l.Labels {
		if label >= 0 {
			row := chances[tally.Count*l.Classes:][:l.Classes]
			tally.score(row, label)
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

func (c Choices) judge(_ *graph.Pool, d, outputs []float32, width int) (tally Tally) {
	var chances []float32
	for n, label := range c.Labels {
		if label < 0 {
			continue
		}
		place := func(output int) int { return n*len(outputs)/len(c.Labels) + output/c.Classes*width + output%c.Classes }
		chances = chances[:0]
		chosen := 0
		for i, output := range c.Allowed[n] {
			chances = append(chances, outputs[place(output)])
			if output == label {
				chosen = i
			}
		}
		Softmax(chances, len(chances))
		tally.score(chances, chosen)
		for i, output := range c.Allowed[n] {
			d[place(output)] += chances[i]
		}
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

func (v Values) judge(_ *graph.Pool, d, outputs []float32, width int) (tally Tally) {
	for i, target := range v.Values {
		if math.IsNaN(float64(target)) {
			continue
		}
		at := i/v.Classes*width + i%v.Classes
		x, middle := outputs[at], float32(0)
		if v.Logistic {
			middle, d[at] = 0.5, Sigmoid(x)-target
			tally.Loss += float64(max(x, 0)-x*target) + math.Log1p(math.Exp(-math.Abs(float64(x))))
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

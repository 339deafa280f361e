//go:build unix

package nn

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// The benchmarks here work on batches of 9×9 boards, in shards as training does.
const (
	benchBatch = 64
	benchShard = 4
	benchSide  = 9
	benchWidth = 64
)

// cpuTime returns the processor time that work takes, which other programs hardly change.
func cpuTime(work func()) time.Duration {
	now := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := now()
	work()
	return now() - start
}

// BenchmarkConvBlock takes a 3×3 convolution and a ReLU forwards and
// backwards, to the gradients of the input and the weights, on one core: by our
// operations, which add a bias and a norm too, and by gorgonia's stock ones on gonum.
func BenchmarkConvBlock(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ours, stock := ourConvBlock(b), stockConvBlock(b)
	ours()
	stock()
	var ourTime, stockTime time.Duration
	for b.Loop() {
		ourTime += cpuTime(ours)
		stockTime += cpuTime(stock)
	}
	b.ReportMetric(ourTime.Seconds()*1000/float64(b.N), "our-cpu-ms")
	b.ReportMetric(stockTime.Seconds()*1000/float64(b.N), "stock-cpu-ms")
	b.ReportMetric(float64(stockTime)/float64(ourTime), "times-as-fast")
}

func ourConvBlock(b *testing.B) func() {
	var w weights
	conv := w.conv("conv", 3, benchWidth, benchWidth, 1)
	norm := w.norm("norm", benchWidth, true)
	shape := layer.Shape{N: benchShard, H: benchSide, W: benchSide, C: benchWidth}
	var passes []pass
	for range benchBatch / benchShard {
		input := w.declare(parameter{shape: []int{shape.Size()}, stdDev: 1}) // a weight, so that it gets a gradient
		criterion := layer.Values{Classes: 1, Values: make([]float32, shape.Positions())}
		passes = append(passes, func(tape *graph.Tape, results tallies) []layer.Tensor {
			x := layer.Tensor{Shape: shape, Value: tape.Weight(input)}
			out := norm.Apply(tape, conv.Apply(tape, x))
			return []layer.Tensor{layer.Loss(tape, out, criterion, 1, results.of("out"))}
		})
	}
	w.randomise(1)
	runner := newWorker(w.size)
	return func() {
		if err := runner.run(w.block, passes); err != nil {
			b.Fatal(err)
		}
	}
}

func stockConvBlock(b *testing.B) func() {
	g := gorgonia.NewGraph()
	random := func(name string, shape ...int) *gorgonia.Node {
		return gorgonia.NewTensor(g, tensor.Float32, len(shape),
			gorgonia.WithName(name), gorgonia.WithShape(shape...), gorgonia.WithInit(gorgonia.Gaussian(0, 0.1)))
	}
	input := random("input", benchBatch, benchWidth, benchSide, benchSide)
	filter := random("filter", benchWidth, benchWidth, 3, 3)
	ones := []int{1, 1} // the padding, the stride and the dilation
	out := must(gorgonia.Conv2d(input, filter, tensor.Shape{3, 3}, ones, ones, ones))
	out = must(gorgonia.Rectify(out))
	must(gorgonia.Grad(must(gorgonia.Sum(out)), input, filter))
	machine := gorgonia.NewTapeMachine(g)
	return func() {
		if err := machine.RunAll(); err != nil {
			b.Fatal(err)
		}
		machine.Reset()
	}
}

// BenchmarkConvGridStep is a whole AdamW step of the convolutional GridNet with
// 0.43M weights, which scripts/compare-torch sets beside PyTorch's.
func BenchmarkConvGridStep(b *testing.B) {
	const channels, digits = 16, 9
	var w weights
	forward := convGrid(&w, channels, digits)
	w.randomise(1)

	in := randomTensor(rand.New(rand.NewPCG(1, 1)), benchShard, benchSide, benchSide, channels)
	criterion := layer.Labels{Classes: digits, Labels: make([]int, in.shape().Positions())}
	shard := func(tape *graph.Tape, results tallies) []layer.Tensor {
		logits := forward(tape, in.input(tape))
		return []layer.Tensor{layer.Loss(tape, logits, criterion, 1, results.of("digit"))}
	}
	passes := func(*rand.Rand, int) ([]pass, error) { return slices.Repeat([]pass{shard}, benchBatch/benchShard), nil }
	t := must(newTrainer(Job{Steps: 1000, Optimiser: AdamW}, trainConfig{weights: &w, passes: passes}))
	step := func() {
		if err := t.step(); err != nil {
			b.Fatal(err)
		}
	}

	step() // compiles the graph
	var spent time.Duration
	for b.Loop() {
		spent += cpuTime(step)
	}
	b.ReportMetric(spent.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(w.size), "weights")
}

// convGrid declares a stem, six blocks and a head.
func convGrid(w *weights, channels, classes int) func(*graph.Tape, layer.Tensor) layer.Tensor {
	stem := w.conv("stem", 3, channels, benchWidth, 1)
	head := w.output("head", benchWidth, classes)
	blocks := make([]convGridBlock, 6)
	for i := range blocks {
		blocks[i] = newConvGridBlock(w)
	}
	return func(tape *graph.Tape, x layer.Tensor) layer.Tensor {
		x = stem.Apply(tape, x)
		for _, block := range blocks {
			x = block.apply(tape, x)
		}
		return head.Apply(tape, x)
	}
}

// A convGridBlock adds a 3×3 convolution to a mix of each cell with the means of
// its row, column and box, and then a feed-forward layer.
type convGridBlock struct {
	before, between layer.Norm
	local, up, down layer.Conv
	mixes           [1 + len(unitsOfCells)]graph.Span
}

func newConvGridBlock(w *weights) convGridBlock {
	block := convGridBlock{
		before:  w.norm("", benchWidth, false),
		between: w.norm("", benchWidth, false),
		local:   w.conv("", 3, benchWidth, benchWidth, 0.3),
		up:      w.conv("", 1, benchWidth, 2*benchWidth, 1),
		down:    w.conv("", 1, 2*benchWidth, benchWidth, 0.3),
	}
	for i := range block.mixes {
		block.mixes[i] = w.declare(parameter{shape: []int{benchWidth, benchWidth}, stdDev: 0.02, hidden: true})
	}
	return block
}

func (b convGridBlock) apply(tape *graph.Tape, x layer.Tensor) layer.Tensor {
	normed := b.before.Apply(tape, x)
	terms := []layer.Linear{{X: normed, Weights: b.mixes[0]}}
	for i, units := range unitsOfCells {
		means := layer.Tensor{Shape: x.Shape, Value: tape.Apply(units, x.Size(), normed.Value)}
		terms = append(terms, layer.Linear{X: means, Weights: b.mixes[i+1]})
	}
	mixed := layer.AddLinear(tape, b.local.Apply(tape, normed), terms...)
	x = layer.Add(tape, x, layer.ReLU(tape, mixed))

	inner := b.up.Apply(tape, b.between.Apply(tape, x))
	inner = layer.ReLU(tape, inner)
	return layer.Add(tape, x, b.down.Apply(tape, inner))
}

// unitMeans gives each cell the mean of its unit, which the function numbers.
type unitMeans func(row, col int) int

var unitsOfCells = [...]unitMeans{
	func(row, _ int) int { return row },
	func(_, col int) int { return col },
	func(row, col int) int { return row/3*3 + col/3 },
}

func (unit unitMeans) Forward(pool *graph.Pool, out []float32, in [][]float32) {
	const cells = benchSide * benchSide
	means := pool.Zeros(len(out) / benchSide)
	defer pool.Put(means)
	meanOf := func(i int) []float32 {
		board, cell := i/cells, i%cells
		index := board*benchSide + unit(cell/benchSide, cell%benchSide)
		return means[index*benchWidth:][:benchWidth]
	}
	for i := range len(out) / benchWidth {
		kernel.Blend(meanOf(i), 1, in[0][i*benchWidth:], 1.0/benchSide)
	}
	for i := range len(out) / benchWidth {
		copy(out[i*benchWidth:], meanOf(i))
	}
}

// Backward is Forward, since taking means is a symmetric linear map.
func (unit unitMeans) Backward(pool *graph.Pool, dIn [][]float32, dOut []float32, _ [][]float32) {
	unit.Forward(pool, dIn[0], [][]float32{dOut})
}

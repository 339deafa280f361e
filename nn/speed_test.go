//go:build unix

package nn

import (
	"math/rand/v2"
	"runtime"
	"syscall"
	"testing"
	"time"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"puzzle-arena/nn/internal/graph"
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
	spec := MixSpec{Planes: 16, Classes: 9, Width: benchWidth, Blocks: 6}
	net := must(NewMixNet(spec, 1))
	rng := rand.New(rand.NewPCG(1, 1))
	var examples []MixExample
	for range benchBatch {
		example := randomMixExample(rng, spec, benchSide, benchSide)
		for cell := range example.Board.Regions {
			example.Board.Regions[cell] = cell/benchSide/3*3 + cell%benchSide/3
		}
		examples = append(examples, example)
	}

	job := Job{Steps: 1000, Optimiser: AdamW, Rate: 0.001}
	passes := func(*rand.Rand, int) ([]pass, error) { return net.passes(examples, job.threads()) }
	t := must(newTrainer(job, trainConfig{weights: &net.weights, passes: passes}))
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
	b.ReportMetric(float64(net.size), "weights")
}

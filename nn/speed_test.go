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
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// The benchmarks here work on batches of 9×9 boards, in shards as training does.
const benchBatch, benchShard, benchSide, benchWidth = 64, 4, 9, 64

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

// BenchmarkConvBlock takes a 3×3 convolution and a rectifier forwards and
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
	conv, norm := w.conv("conv", 3, benchWidth, benchWidth, 1), w.norm("norm", benchWidth, true)
	shape := layer.Shape{N: benchShard, H: benchSide, W: benchSide, C: benchWidth}
	var passes []pass
	for range benchBatch / benchShard {
		input := w.declare(parameter{shape: []int{shape.Size()}, spread: 1}) // a weight, so that it gets a gradient
		criterion := layer.Values{Classes: 1, Values: make([]float32, shape.Positions())}
		passes = append(passes, func(f *graph.Flow, results tallies) []layer.Tensor {
			out := norm.Apply(f, conv.Apply(f, layer.Tensor{Shape: shape, Value: f.Weight(input)}))
			return []layer.Tensor{layer.Loss(f, out, criterion, 1, results.of("out"))}
		})
	}
	w.randomise(1)
	runner := worker{gradient: make([]float32, w.size), results: make(tallies)}
	return func() {
		if err := runner.run(w.block, passes); err != nil {
			b.Fatal(err)
		}
	}
}

func stockConvBlock(b *testing.B) func() {
	g := gorgonia.NewGraph()
	random := func(name string, shape ...int) *gorgonia.Node {
		return gorgonia.NewTensor(g, tensor.Float32, len(shape), gorgonia.WithName(name), gorgonia.WithShape(shape...), gorgonia.WithInit(gorgonia.Gaussian(0, 0.1)))
	}
	input, filter := random("input", benchBatch, benchWidth, benchSide, benchSide), random("filter", benchWidth, benchWidth, 3, 3)
	out := must(gorgonia.Rectify(must(gorgonia.Conv2d(input, filter, tensor.Shape{3, 3}, []int{1, 1}, []int{1, 1}, []int{1, 1}))))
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
	const planes, digits, warmUp = 16, 9, 1
	var w weights
	forward := convGrid(&w, planes, digits)
	w.randomise(1)
	in := NewTensor(benchShard, benchSide, benchSide, planes)
	copy(in.Data, noise(rand.New(rand.NewPCG(1, 1)), len(in.Data)))
	criterion := layer.Labels{Classes: digits, Labels: make([]int, len(in.Data)/planes)}
	passes := make([]pass, benchBatch/benchShard)
	for i := range passes {
		passes[i] = func(f *graph.Flow, results tallies) []layer.Tensor {
			return []layer.Tensor{layer.Loss(f, forward(f, in.enter(f)), criterion, 1, results.of("digit"))}
		}
	}
	t := must(newTrainer(Job{Steps: 1000, Optimiser: AdamW}, course{weights: &w, passes: func(*rand.Rand, int) ([]pass, error) { return passes, nil }}))
	step := func() {
		if err := t.step(); err != nil {
			b.Fatal(err)
		}
	}
	for range warmUp {
		step()
	}
	var spent time.Duration
	for b.Loop() {
		spent += cpuTime(step)
	}
	b.ReportMetric(spent.Seconds()*1000/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(w.size), "weights")
}

// convGrid declares a stem and six blocks that add a 3×3 convolution to a mix of
// each cell with the means of its row, column and box, and then a feed-forward layer.
func convGrid(w *weights, planes, classes int) func(*graph.Flow, layer.Tensor) layer.Tensor {
	type block struct {
		before, between layer.Norm
		local, up, down layer.Conv
		mixes           [1 + len(unitsOfCells)]graph.Span
	}
	stem, head := w.conv("stem", 3, planes, benchWidth, 1), w.output("head", benchWidth, classes)
	blocks := make([]block, 6)
	for i := range blocks {
		blocks[i] = block{
			before: w.norm("", benchWidth, false), between: w.norm("", benchWidth, false), local: w.conv("", 3, benchWidth, benchWidth, 0.3),
			up: w.conv("", 1, benchWidth, 2*benchWidth, 1), down: w.conv("", 1, 2*benchWidth, benchWidth, 0.3),
		}
		for j := range blocks[i].mixes {
			blocks[i].mixes[j] = w.declare(parameter{shape: []int{benchWidth, benchWidth}, spread: 0.02, hidden: true})
		}
	}
	return func(f *graph.Flow, x layer.Tensor) layer.Tensor {
		x = stem.Apply(f, x)
		for _, b := range blocks {
			normed := b.before.Apply(f, x)
			terms := []layer.Term{{X: normed, Weights: b.mixes[0]}}
			for i, units := range unitsOfCells {
				terms = append(terms, layer.Term{X: layer.Tensor{Shape: x.Shape, Value: f.Apply(units, x.Size(), normed.Value)}, Weights: b.mixes[i+1]})
			}
			x = layer.Add(f, x, layer.Rectify(f, layer.Mix(f, b.local.Apply(f, normed), terms...)))
			x = layer.Add(f, x, b.down.Apply(f, layer.Rectify(f, b.up.Apply(f, b.between.Apply(f, x)))))
		}
		return head.Apply(f, x)
	}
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
		return means[(i/cells*benchSide+unit(i%cells/benchSide, i%benchSide))*benchWidth:][:benchWidth]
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

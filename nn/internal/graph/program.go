package graph

import (
	"fmt"
	"hash"
	"hash/fnv"
	"slices"

	"github.com/chewxy/hm"
	_ "go4.org/unsafe/assume-no-moving-gc" // the version that gorgonia selects panics at start
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"puzzle-arena/nn/internal/kernel"
)

// A program is gorgonia's compiled graph of a recorded pass and its gradients.
type program struct {
	machine   gorgonia.VM
	seed      *gorgonia.Node // the gradient of the loss itself
	weights   []Value
	sources   gorgonia.Nodes // one for each of weights
	gradients gorgonia.Nodes // likewise
}

func compile(f *Flow, loss Value) (*program, error) {
	g := gorgonia.NewGraph()
	source := func(name string, size int) *gorgonia.Node {
		return gorgonia.NewVector(g, tensor.Float32, gorgonia.WithName(name), gorgonia.WithShape(size))
	}
	p := &program{seed: source("seed", 1)}
	nodes := make(gorgonia.Nodes, len(f.nodes))
	for i, n := range f.nodes {
		if n.op == nil && n.learns {
			nodes[i] = source(fmt.Sprint("weight ", i), n.size)
			p.weights, p.sources = append(p.weights, Value(i)), append(p.sources, nodes[i])
			continue
		}
		if n.op == nil {
			// gorgonia holds an input to one size, so it gets a token; operations read the data from the flow.
			nodes[i] = source(fmt.Sprint("input ", i), 1)
			if err := gorgonia.UnsafeLet(nodes[i], wrap([]float32{0})); err != nil {
				return nil, err
			}
			continue
		}
		inputs := make(gorgonia.Nodes, len(n.inputs))
		for j, input := range n.inputs {
			inputs[j] = nodes[input]
		}
		var err error
		if nodes[i], err = gorgonia.ApplyOp(newLayerOp(f, Value(i)), inputs...); err != nil {
			return nil, fmt.Errorf("building the graph: %w", err)
		}
	}
	var err error
	if p.gradients, err = gorgonia.Backpropagate(gorgonia.Nodes{nodes[loss]}, gorgonia.Nodes{p.seed}, p.sources); err != nil {
		return nil, fmt.Errorf("differentiating the graph: %w", err)
	}
	p.machine = gorgonia.NewTapeMachine(g)
	return p, nil
}

func (p *program) run(f *Flow, gradient []float32) error {
	defer p.machine.Reset()
	one := f.Get(1)
	one[0] = 1
	if err := gorgonia.UnsafeLet(p.seed, wrap(one)); err != nil {
		return err
	}
	for i, v := range p.weights {
		if err := gorgonia.UnsafeLet(p.sources[i], wrap(f.Data(v))); err != nil {
			return err
		}
	}
	if err := p.machine.RunAll(); err != nil {
		return err
	}
	for i, v := range p.weights {
		total := f.nodes[v].weight.Of(gradient)
		kernel.Sum(total, total, unwrap(p.gradients[i].Value()))
	}
	return nil
}

func wrap(data []float32) gorgonia.Value {
	return tensor.New(tensor.WithShape(len(data)), tensor.WithBacking(data))
}

func unwrap(v gorgonia.Value) []float32 { return v.(*tensor.Dense).Float32s() }

// A customOp is a gorgonia operation on vectors that a function carries out.
type customOp struct {
	name        string // unique in its graph, since gorgonia merges equal nodes
	arity, size int
	do          func(in []gorgonia.Value) []float32
}

func (o *customOp) Arity() int { return o.arity }
func (o *customOp) Type() hm.Type {
	return hm.NewFnType(slices.Repeat([]hm.Type{hm.TypeVariable('a')}, o.arity+1)...)
}

func (o *customOp) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return tensor.Shape{o.size}, nil
}
func (o *customOp) Do(in ...gorgonia.Value) (gorgonia.Value, error) { return wrap(o.do(in)), nil }
func (o *customOp) ReturnsPtr() bool                                { return false }
func (o *customOp) CallsExtern() bool                               { return false }
func (o *customOp) OverwritesInput() int                            { return -1 }
func (o *customOp) String() string                                  { return o.name }
func (o *customOp) WriteHash(h hash.Hash)                           { _, _ = h.Write([]byte(o.name)) }
func (o *customOp) Hashcode() uint32 {
	h := fnv.New32a()
	o.WriteHash(h)
	return h.Sum32()
}

// A layerOp is the differentiable operation at one place of whichever pass its flow holds.
type layerOp struct {
	customOp
	flow  *Flow
	value Value
}

func newLayerOp(f *Flow, v Value) *layerOp {
	forward := func([]gorgonia.Value) []float32 { return f.forward(v) }
	return &layerOp{customOp{fmt.Sprint("forward ", v), len(f.nodes[v].inputs), f.nodes[v].size, forward}, f, v}
}

// DiffWRT implements gorgonia.SDOp.
func (o *layerOp) DiffWRT(int) []bool {
	var learns []bool
	for _, input := range o.flow.nodes[o.value].inputs {
		learns = append(learns, o.flow.nodes[input].learns)
	}
	return learns
}

// SymDiff implements gorgonia.SDOp. An operation there has a single result, so
// one node works out every gradient, and a node for each input hands its own on.
func (o *layerOp) SymDiff(inputs gorgonia.Nodes, output, grad *gorgonia.Node) (gorgonia.Nodes, error) {
	f, v := o.flow, o.value
	done := []float32{0}
	all, err := gorgonia.ApplyOp(&customOp{fmt.Sprint("backward ", v), 2, len(done), func(in []gorgonia.Value) []float32 {
		f.backward(v, unwrap(in[1]))
		return done
	}}, output, grad)
	if err != nil {
		return nil, err
	}
	gradients := make(gorgonia.Nodes, len(inputs))
	for i, learns := range o.DiffWRT(len(inputs)) {
		if !learns {
			continue
		}
		pick := func([]gorgonia.Value) []float32 { return f.nodes[v].dIn[i] }
		op := &customOp{fmt.Sprint("gradient ", v, i), 1, inputs[i].Shape().TotalSize(), pick}
		if gradients[i], err = gorgonia.ApplyOp(op, all); err != nil {
			return nil, err
		}
	}
	return gradients, nil
}

// Package graph runs a network's operations. A network is written once, as
// calls on a Flow. For inference the calls run at once. For training they are
// recorded, and gorgonia builds their graph, differentiates it and runs it.
package graph

import (
	"encoding/binary"
	"slices"
)

// An Op is a differentiable operation on flat buffers. It is made for one
// pass, and may keep what Forward worked out for Backward.
type Op interface {
	Forward(pool *Pool, out []float32, in [][]float32)
	// Backward overwrites dIn with the gradient of each input; it is nil for an input that needs none.
	Backward(pool *Pool, dIn [][]float32, dOut []float32, in [][]float32)
}

// A Span is the place of one weight tensor in a network's block of weights.
type Span struct{ Offset, Size int }

// Of returns the part of block that s covers.
func (s Span) Of(block []float32) []float32 { return block[s.Offset:][:s.Size:s.Size] }

// A Value names a buffer of a pass.
type Value int

type node struct {
	op     Op // nil for inputs and weights
	inputs []Value
	size   int
	weight Span // zero unless it is one
	learns bool // a weight lies upstream
	data   []float32
	dIn    [][]float32
}

// A Flow is one pass through a network. It serves one goroutine, and can be used again after Begin.
type Flow struct {
	Pool
	weights   []float32
	recording bool
	nodes     []node
	arguments [][]float32
	programs  map[string]*program
}

// Begin starts a pass whose operations run as they are applied.
func (f *Flow) Begin(weights []float32) {
	f.Reset()
	clear(f.nodes)
	f.weights, f.nodes, f.recording = weights, f.nodes[:0], false
}

// Record makes the rest of the pass wait for Differentiate.
func (f *Flow) Record() { f.recording = true }

// Recording reports whether the pass will be differentiated.
func (f *Flow) Recording() bool { return f.recording }

// Input brings data into the pass. No gradient flows back to it.
func (f *Flow) Input(data []float32) Value { return f.add(node{size: len(data), data: data}) }

// Weight brings a weight tensor into the pass.
func (f *Flow) Weight(s Span) Value {
	if f.recording {
		if i := slices.IndexFunc(f.nodes, func(n node) bool { return n.weight == s }); i >= 0 {
			return Value(i)
		}
	}
	return f.add(node{size: s.Size, weight: s, learns: true, data: s.Of(f.weights)})
}

// Apply adds an operation whose result has the given size.
func (f *Flow) Apply(op Op, size int, inputs ...Value) Value {
	learns := slices.ContainsFunc(inputs, func(v Value) bool { return f.nodes[v].learns })
	v := f.add(node{op: op, inputs: inputs, size: size, learns: learns})
	if !f.recording {
		f.forward(v)
	}
	return v
}

// Data returns the content of v, which lasts until the next Begin.
func (f *Flow) Data(v Value) []float32 { return f.nodes[v].data }

// Differentiate runs a recorded pass forwards and backwards, and adds the
// gradient of loss, a single number, to a block laid out like the weights.
// Everything recorded must lead to loss.
func (f *Flow) Differentiate(loss Value, gradient []float32) error {
	key := f.signature()
	if f.programs[key] == nil {
		compiled, err := compile(f, loss)
		if err != nil {
			return err
		}
		if f.programs == nil {
			f.programs = make(map[string]*program)
		}
		f.programs[key] = compiled
	}
	return f.programs[key].run(f, gradient)
}

// signature is equal for passes that one compiled program can run: those wired
// alike, whatever the size of their inputs.
func (f *Flow) signature() string {
	var key []byte
	for _, n := range f.nodes {
		for _, number := range []int{n.weight.Size, len(n.inputs)} {
			key = binary.AppendUvarint(key, uint64(number))
		}
		for _, input := range n.inputs {
			key = binary.AppendUvarint(key, uint64(input))
		}
	}
	return string(key)
}

func (f *Flow) add(n node) Value {
	f.nodes = append(f.nodes, n)
	return Value(len(f.nodes) - 1)
}

func (f *Flow) argumentsOf(n *node) [][]float32 {
	f.arguments = f.arguments[:0]
	for _, input := range n.inputs {
		f.arguments = append(f.arguments, f.nodes[input].data)
	}
	return f.arguments
}

func (f *Flow) forward(v Value) []float32 {
	n := &f.nodes[v]
	n.data = f.Get(n.size)
	n.op.Forward(&f.Pool, n.data, f.argumentsOf(n))
	return n.data
}

func (f *Flow) backward(v Value, dOut []float32) {
	n := &f.nodes[v]
	n.dIn = make([][]float32, len(n.inputs))
	for i, input := range n.inputs {
		if source := f.nodes[input]; source.learns {
			n.dIn[i] = f.Get(source.size)
		}
	}
	n.op.Backward(&f.Pool, n.dIn, dOut, f.argumentsOf(n))
	f.Put(dOut) // a gradient has one reader
}

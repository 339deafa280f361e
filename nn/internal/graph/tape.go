// Package graph runs a network's operations. A network is written once, as
// calls on a Tape. For inference the calls run at once. For training they are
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
	op        Op // nil for inputs and weights
	inputs    []Value
	size      int
	weight    Span // zero unless it is one
	needsGrad bool // it is a weight, or one lies upstream
	data      []float32
	dIn       [][]float32
}

// A Tape is one pass through a network. It serves one goroutine, and can be used again after Begin.
type Tape struct {
	Pool
	weights   []float32
	recording bool
	nodes     []node
	arguments [][]float32
	programs  map[string]*program // by signature
}

// Begin starts a pass whose operations run as they are applied.
func (t *Tape) Begin(weights []float32) {
	t.Reset()
	clear(t.nodes)
	t.nodes = t.nodes[:0]
	t.weights = weights
	t.recording = false
}

// Record makes the rest of the pass wait for Differentiate.
func (t *Tape) Record() { t.recording = true }

// Recording reports whether the pass will be differentiated.
func (t *Tape) Recording() bool { return t.recording }

// Input brings data into the pass. No gradient flows back to it.
func (t *Tape) Input(data []float32) Value { return t.add(node{size: len(data), data: data}) }

// Weight brings a weight tensor into the pass.
func (t *Tape) Weight(s Span) Value {
	if t.recording { // a weight that is used twice is one node, with one gradient
		known := slices.IndexFunc(t.nodes, func(n node) bool { return n.weight == s })
		if known >= 0 {
			return Value(known)
		}
	}
	return t.add(node{size: s.Size, weight: s, needsGrad: true, data: s.Of(t.weights)})
}

// Apply adds an operation whose result has the given size.
func (t *Tape) Apply(op Op, size int, inputs ...Value) Value {
	needsGrad := slices.ContainsFunc(inputs, func(v Value) bool { return t.nodes[v].needsGrad })
	v := t.add(node{op: op, inputs: inputs, size: size, needsGrad: needsGrad})
	if !t.recording {
		t.forward(v)
	}
	return v
}

// Data returns the content of v, which lasts until the next Begin.
func (t *Tape) Data(v Value) []float32 { return t.nodes[v].data }

// Differentiate runs a recorded pass forwards and backwards, and adds the
// gradient of loss, a single number, to a block laid out like the weights.
// Everything recorded must lead to loss.
func (t *Tape) Differentiate(loss Value, gradient []float32) error {
	key := t.signature()
	if t.programs[key] == nil {
		compiled, err := compile(t, loss)
		if err != nil {
			return err
		}
		if t.programs == nil {
			t.programs = make(map[string]*program)
		}
		t.programs[key] = compiled
	}
	return t.programs[key].run(t, gradient)
}

// signature is equal for passes that one compiled program can run: those wired
// alike, whatever the size of their inputs.
func (t *Tape) signature() string {
	var key []byte
	for _, n := range t.nodes {
		key = binary.AppendUvarint(key, uint64(n.weight.Size))
		key = binary.AppendUvarint(key, uint64(len(n.inputs)))
		for _, input := range n.inputs {
			key = binary.AppendUvarint(key, uint64(input))
		}
	}
	return string(key)
}

func (t *Tape) add(n node) Value {
	t.nodes = append(t.nodes, n)
	return Value(len(t.nodes) - 1)
}

func (t *Tape) argumentsOf(n *node) [][]float32 {
	t.arguments = t.arguments[:0]
	for _, input := range n.inputs {
		t.arguments = append(t.arguments, t.nodes[input].data)
	}
	return t.arguments
}

func (t *Tape) forward(v Value) []float32 {
	n := &t.nodes[v]
	n.data = t.Get(n.size)
	n.op.Forward(&t.Pool, n.data, t.argumentsOf(n))
	return n.data
}

func (t *Tape) backward(v Value, dOut []float32) {
	n := &t.nodes[v]
	n.dIn = make([][]float32, len(n.inputs))
	for i, input := range n.inputs {
		source := &t.nodes[input]
		if source.needsGrad {
			n.dIn[i] = t.Get(source.size)
		}
	}
	n.op.Backward(&t.Pool, n.dIn, dOut, t.argumentsOf(n))
	t.Put(dOut) // a gradient has one reader
}

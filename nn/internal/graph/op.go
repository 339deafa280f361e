package graph

import (
	"fmt"
	"hash"
	"hash/fnv"
	"slices"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// A customOp is a gorgonia operation on vectors that a function carries out.
type customOp struct {
	name        string // unique in its graph, since gorgonia merges equal nodes
	arity, size int
	do          func(in []gorgonia.Value) []float32
}

func (o *customOp) Arity() int           { return o.arity }
func (o *customOp) ReturnsPtr() bool     { return false }
func (o *customOp) CallsExtern() bool    { return false }
func (o *customOp) OverwritesInput() int { return -1 }
func (o *customOp) String() string       { return o.name }

// Type says that the inputs and the result are all of one type.
func (o *customOp) Type() hm.Type {
	types := slices.Repeat([]hm.Type{hm.TypeVariable('a')}, o.arity+1)
	return hm.NewFnType(types...)
}

func (o *customOp) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return tensor.Shape{o.size}, nil
}

func (o *customOp) Do(in ...gorgonia.Value) (gorgonia.Value, error) { return wrap(o.do(in)), nil }

func (o *customOp) WriteHash(h hash.Hash) { _, _ = h.Write([]byte(o.name)) }

func (o *customOp) Hashcode() uint32 {
	h := fnv.New32a()
	o.WriteHash(h)
	return h.Sum32()
}

// A layerOp is the differentiable operation at one place of whichever pass its tape holds.
type layerOp struct {
	customOp
	tape  *Tape
	value Value
}

func newLayerOp(t *Tape, v Value) *layerOp {
	forward := customOp{
		name:  fmt.Sprint("forward ", v),
		arity: len(t.nodes[v].inputs),
		size:  t.nodes[v].size,
		do:    func([]gorgonia.Value) []float32 { return t.forward(v) },
	}
	return &layerOp{customOp: forward, tape: t, value: v}
}

// DiffWRT implements gorgonia.SDOp.
func (o *layerOp) DiffWRT(int) []bool {
	var needsGrad []bool
	for _, input := range o.tape.nodes[o.value].inputs {
		needsGrad = append(needsGrad, o.tape.nodes[input].needsGrad)
	}
	return needsGrad
}

// SymDiff implements gorgonia.SDOp. An operation there has a single result, so
// one node works out every gradient, and a node for each input hands its own on.
func (o *layerOp) SymDiff(inputs gorgonia.Nodes, output, grad *gorgonia.Node) (gorgonia.Nodes, error) {
	backward, err := gorgonia.ApplyOp(o.backwardOp(), output, grad)
	if err != nil {
		return nil, err
	}
	gradients := make(gorgonia.Nodes, len(inputs))
	for i, needsGrad := range o.DiffWRT(len(inputs)) {
		if !needsGrad {
			continue
		}
		gradients[i], err = gorgonia.ApplyOp(o.gradientOp(i, inputs[i].Shape().TotalSize()), backward)
		if err != nil {
			return nil, err
		}
	}
	return gradients, nil
}

// backwardOp takes the output and its gradient. Its result is a token, which only orders the nodes that follow.
func (o *layerOp) backwardOp() *customOp {
	token := []float32{0}
	return &customOp{
		name:  fmt.Sprint("backward ", o.value),
		arity: 2,
		size:  len(token),
		do: func(in []gorgonia.Value) []float32 {
			o.tape.backward(o.value, unwrap(in[1]))
			return token
		},
	}
}

func (o *layerOp) gradientOp(input, size int) *customOp {
	return &customOp{
		name:  fmt.Sprint("gradient ", o.value, input),
		arity: 1,
		size:  size,
		do:    func([]gorgonia.Value) []float32 { return o.tape.nodes[o.value].dIn[input] },
	}
}

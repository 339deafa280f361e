package graph

import (
	"fmt"

	_ "go4.org/unsafe/assume-no-moving-gc" // the version that gorgonia selects panics at start
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"puzzle-arena/nn/internal/kernel"
)

// A program is gorgonia's compiled graph of a recorded pass and its gradients.
type program struct {
	machine     gorgonia.VM
	dLoss       *gorgonia.Node // the gradient of the loss itself
	weights     []Value
	weightNodes gorgonia.Nodes // one for each of weights
	gradients   gorgonia.Nodes // likewise
}

func compile(t *Tape, loss Value) (*program, error) {
	g := gorgonia.NewGraph()
	p := &program{dLoss: newVector(g, "loss gradient", 1)}

	nodes := make(gorgonia.Nodes, len(t.nodes))
	for i, n := range t.nodes {
		var err error
		switch {
		case n.op != nil:
			nodes[i], err = gorgonia.ApplyOp(newLayerOp(t, Value(i)), pick(nodes, n.inputs)...)
		case n.needsGrad:
			nodes[i] = newVector(g, fmt.Sprint("weight ", i), n.size)
			p.weights = append(p.weights, Value(i))
		default:
			// gorgonia holds an input to one size, so it gets a token; operations read the data from the tape.
			nodes[i] = newVector(g, fmt.Sprint("input ", i), 1)
			err = gorgonia.UnsafeLet(nodes[i], wrap([]float32{0}))
		}
		if err != nil {
			return nil, fmt.Errorf("building the graph: %w", err)
		}
	}

	p.weightNodes = pick(nodes, p.weights)
	gradients, err := gorgonia.Backpropagate(gorgonia.Nodes{nodes[loss]}, gorgonia.Nodes{p.dLoss}, p.weightNodes)
	if err != nil {
		return nil, fmt.Errorf("differentiating the graph: %w", err)
	}
	p.gradients = gradients
	p.machine = gorgonia.NewTapeMachine(g)
	return p, nil
}

func (p *program) run(t *Tape, gradient []float32) error {
	defer p.machine.Reset()

	one := t.Get(1)
	one[0] = 1
	if err := gorgonia.UnsafeLet(p.dLoss, wrap(one)); err != nil {
		return err
	}
	for i, v := range p.weights {
		if err := gorgonia.UnsafeLet(p.weightNodes[i], wrap(t.Data(v))); err != nil {
			return err
		}
	}

	if err := p.machine.RunAll(); err != nil {
		return err
	}

	for i, v := range p.weights {
		total := t.nodes[v].weight.Of(gradient)
		kernel.Sum(total, total, unwrap(p.gradients[i].Value()))
	}
	return nil
}

func newVector(g *gorgonia.ExprGraph, name string, size int) *gorgonia.Node {
	return gorgonia.NewVector(g, tensor.Float32, gorgonia.WithName(name), gorgonia.WithShape(size))
}

func pick(nodes gorgonia.Nodes, values []Value) gorgonia.Nodes {
	picked := make(gorgonia.Nodes, len(values))
	for i, v := range values {
		picked[i] = nodes[v]
	}
	return picked
}

func wrap(data []float32) gorgonia.Value {
	return tensor.New(tensor.WithShape(len(data)), tensor.WithBacking(data))
}

func unwrap(v gorgonia.Value) []float32 { return v.(*tensor.Dense).Float32s() }

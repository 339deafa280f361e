package nn

import (
	"fmt"
	"slices"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
)

// A Graph is what a GridNet reads: a few numbers for each node, and families of groups of nodes.
type Graph struct {
	Features [][nodeInputs - 1]float32
	Families [][]Group
}

// nodeInputs counts a node's features and the flag that it is settled.
const nodeInputs = 8

// A Group's Listeners hear its Members. Without Listeners, its Members hear each other.
type Group = struct{ Members, Listeners []int }

// A Standing is what is known of a node.
type Standing uint8

// The standings.
const (
	Open    Standing = iota // for the network to judge
	Settled                 // it holds
	Gone                    // it does not, and takes no further part
)

// A Thought is a GridNet at work on one graph. It serves one goroutine.
type Thought struct {
	net    *GridNet
	graph  Graph
	memory []float32 // Width for each node
	habits []float32 // for each row of the view, a slow average of its chance; empty until a Stir
	logits []float32
	view   view
}

// Consider starts a thought with nothing in its memory.
func (n *GridNet) Consider(g Graph) (*Thought, error) {
	if len(g.Families) != n.spec.Families {
		return nil, fmt.Errorf("the network reads %d families of constraints, not %d", n.spec.Families, len(g.Families))
	}
	nodes := len(g.Features)
	return &Thought{net: n, graph: g, memory: make([]float32, nodes*n.spec.Width), logits: make([]float32, nodes)}, nil
}

// Look takes in the standing of every node, for Think to work on. The memory stays.
func (t *Thought) Look(standings []Standing) {
	t.habits = t.habits[:0]
	t.view.reset()
	t.view.add(t, standings)
}

// Think runs some loops, and returns for each node the logit of its chance to
// hold. The next call overwrites them, but for those of nodes that are gone.
func (t *Thought) Think(loops int) []float32 {
	f := flows.Get().(*graph.Flow)
	defer flows.Put(f)
	n, v := t.net, &t.view
	if len(v.places) == 0 {
		return t.logits
	}
	v.recall()
	f.Begin(n.block)
	embedded, memory := n.embed(f, v), v.rows(v.memory).enter(f)
	for range loops {
		memory = n.loop(f, v, embedded, memory)
	}
	v.remember(f.Data(memory.Value))
	v.conclude(f.Data(n.head.Apply(f, memory).Value))
	return t.logits
}

// Bookmark returns a function that takes the thought back to its present memory.
func (t *Thought) Bookmark() (restore func()) {
	saved := slices.Clone(t.memory)
	return func() { copy(t.memory, saved) }
}

// A view lays the nodes that are not gone, of one thought or several, out as the rows of a matrix.
type view struct {
	places           []place
	features, memory []float32
	wiring           kernel.Groups
}

type place struct {
	thought *Thought
	node    int
}

func (p place) memory() []float32 {
	width := p.thought.net.spec.Width
	return p.thought.memory[p.node*width:][:width]
}

func (v *view) reset() {
	v.places, v.features = v.places[:0], v.features[:0]
	v.wiring.Reset()
}

func (v *view) add(t *Thought, standings []Standing) {
	const absent = -1
	starts, stride := make([]int32, len(standings)), t.net.spec.messages() // of each node's messages
	for node, standing := range standings {
		if starts[node] = absent; standing != Gone {
			starts[node] = int32(len(v.places) * stride)
			v.places = append(v.places, place{t, node})
			v.features = append(append(v.features, t.graph.Features[node][:]...), float32(standing))
		}
	}
	var members, listeners []int32
	for family, groups := range t.graph.Families {
		present := func(offsets []int32, nodes []int) []int32 {
			for _, node := range nodes {
				if starts[node] != absent {
					offsets = append(offsets, starts[node]+int32(family*kernel.MessageSize))
				}
			}
			return offsets
		}
		for _, group := range groups {
			members, listeners = present(members[:0], group.Members), present(listeners[:0], group.Listeners)
			if len(group.Listeners) == 0 && len(members) > 1 || len(listeners) > 0 && len(members) > 0 {
				v.wiring.Add(members, listeners)
			}
		}
	}
}

func (v *view) open(row int) bool { return v.features[(row+1)*nodeInputs-1] == float32(Open) }

func (v *view) rows(data []float32) Tensor {
	return Tensor{N: 1, H: 1, W: len(v.places), C: len(data) / len(v.places), Data: data}
}

// recall gathers the nodes' memory, and remember hands it back.
func (v *view) recall() {
	v.memory = v.memory[:0]
	for _, p := range v.places {
		v.memory = append(v.memory, p.memory()...)
	}
}

func (v *view) remember(memory []float32) {
	for _, p := range v.places {
		memory = memory[copy(p.memory(), memory):]
	}
}

// conclude hands the head's outputs to the thoughts.
func (v *view) conclude(outputs []float32) {
	for row, p := range v.places {
		p.thought.logits[p.node] = outputs[row*kernel.Panel]
	}
}

package nn

import (
	"fmt"
	"slices"
)

// A Graph is the factor graph that a GridNet reads: a few numbers for each node, and families of groups of nodes.
type Graph struct {
	Features [][nodeInputs - 1]float32
	Families [][]Group
}

// nodeInputs counts a node's features and the flag that it is settled.
const nodeInputs = 8

// A Group is a factor. Its Listeners receive messages from its Members.
// Without Listeners, its Members receive them from each other.
type Group = struct{ Members, Listeners []int }

// A Standing is the status of a node.
type Standing uint8

// The statuses.
const (
	Open    Standing = iota // for the network to predict
	Settled                 // it holds
	Gone                    // it does not, and takes no further part
)

// A Thought is the hidden state of a GridNet on one graph. It serves one goroutine.
type Thought struct {
	net      *GridNet
	graph    Graph
	hidden   []float32 // Width for each node
	logits   []float32
	rows     nodeRows
	averages []float32 // for each of rows, the moving average of its probability; empty until a Stir
}

// Consider returns a hidden state of zeros for a graph.
func (n *GridNet) Consider(g Graph) (*Thought, error) {
	if len(g.Families) != n.spec.Families {
		return nil, fmt.Errorf("the network reads %d families of constraints, not %d", n.spec.Families, len(g.Families))
	}
	nodes := len(g.Features)
	return &Thought{
		net:    n,
		graph:  g,
		hidden: make([]float32, nodes*n.spec.Width),
		logits: make([]float32, nodes),
	}, nil
}

// Look sets the status of every node, for Think to work on. The hidden state stays.
func (t *Thought) Look(standings []Standing) {
	t.averages = t.averages[:0]
	t.rows.reset()
	t.rows.add(t, standings)
}

// Think iterates the network for some loops, and returns for each node the logit of its
// probability to hold. The next call overwrites them, but for those of nodes that are gone.
func (t *Thought) Think(loops int) []float32 {
	rows := &t.rows
	if len(rows.nodes) == 0 {
		return t.logits
	}
	tape := borrowTape()
	defer tapes.Put(tape)
	tape.Begin(t.net.block)

	embedded := t.net.embed(tape, rows)
	hidden := rows.loadHidden(tape)
	for range loops {
		hidden = t.net.loop(tape, rows, embedded, hidden)
	}
	logits := t.net.head.Apply(tape, hidden)

	rows.storeHidden(tape.Data(hidden.Value))
	rows.storeLogits(tape.Data(logits.Value))
	return t.logits
}

// Bookmark takes a snapshot of the hidden state, and returns a function that restores it.
func (t *Thought) Bookmark() (restore func()) {
	saved := slices.Clone(t.hidden)
	return func() { copy(t.hidden, saved) }
}

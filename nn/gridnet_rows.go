package nn

import (
	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/kernel"
	"puzzle-arena/nn/internal/layer"
)

// nodeRows lays the nodes that are not gone, of one graph or several, out as the rows of a matrix.
type nodeRows struct {
	nodes            []nodeRef
	features, hidden []float32
	groups           kernel.Groups
}

// A nodeRef names a node of one graph.
type nodeRef struct {
	state *Thought
	index int
}

func (n nodeRef) hidden() []float32 {
	width := n.state.net.spec.Width
	return n.state.hidden[n.index*width:][:width]
}

func (r *nodeRows) reset() {
	r.nodes = r.nodes[:0]
	r.features = r.features[:0]
	r.groups.Reset()
}

// noRow stands for the offset of a node that is gone.
const noRow = -1

// add appends the nodes and groups of one graph.
func (r *nodeRows) add(state *Thought, statuses []Standing) {
	stride := state.net.spec.messageWidth()
	starts := make([]int32, len(statuses)) // of each node's messages
	for node, status := range statuses {
		if status == Gone {
			starts[node] = noRow
			continue
		}
		starts[node] = int32(len(r.nodes) * stride)
		r.nodes = append(r.nodes, nodeRef{state: state, index: node})
		r.features = append(r.features, state.graph.Features[node][:]...)
		r.features = append(r.features, float32(status))
	}
	r.addGroups(state.graph.Families, starts)
}

// addGroups adds the groups in which some node still receives from another.
func (r *nodeRows) addGroups(families [][]Group, starts []int32) {
	var members, listeners []int32
	for family, groups := range families {
		for _, group := range groups {
			members = appendOffsets(members[:0], group.Members, starts, family)
			listeners = appendOffsets(listeners[:0], group.Listeners, starts, family)
			mutual := len(group.Listeners) == 0 && len(members) > 1
			directed := len(listeners) > 0 && len(members) > 0
			if mutual || directed {
				r.groups.Add(members, listeners)
			}
		}
	}
}

// appendOffsets appends where each node that has a row keeps its message for a family.
func appendOffsets(offsets []int32, nodes []int, starts []int32, family int) []int32 {
	for _, node := range nodes {
		if starts[node] != noRow {
			offsets = append(offsets, starts[node]+int32(family*kernel.MessageSize))
		}
	}
	return offsets
}

// open reads a row's last input, which is its status.
func (r *nodeRows) open(row int) bool { return r.features[(row+1)*nodeInputs-1] == float32(Open) }

// input brings numbers into a pass, as many for each row.
func (r *nodeRows) input(tape *graph.Tape, data []float32) layer.Tensor {
	matrix := Tensor{N: 1, H: 1, W: len(r.nodes), C: len(data) / len(r.nodes), Data: data}
	return matrix.input(tape)
}

// loadHidden gathers the nodes' hidden state, and brings it into a pass.
func (r *nodeRows) loadHidden(tape *graph.Tape) layer.Tensor {
	r.hidden = r.hidden[:0]
	for _, node := range r.nodes {
		r.hidden = append(r.hidden, node.hidden()...)
	}
	return r.input(tape, r.hidden)
}

func (r *nodeRows) storeHidden(hidden []float32) {
	for _, node := range r.nodes {
		width := copy(node.hidden(), hidden)
		hidden = hidden[width:]
	}
}

// storeLogits takes the head's outputs, each of which is padded to a panel.
func (r *nodeRows) storeLogits(outputs []float32) {
	for row, node := range r.nodes {
		node.state.logits[node.index] = outputs[row*kernel.Panel]
	}
}

package arena

import (
	"fmt"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// Work is counted and not timed, so that a puzzle fares alike on every machine.
// Its unit is one link of the factor graph, between a node and a group, in one loop.
const (
	// nodeCost is a node's own layers at the usual width, as timed against its links.
	nodeCost   = 100
	usualWidth = 16
	// narrowingCost is a node's share of one round of elimination.
	narrowingCost = 30
	// workPerState makes the default budget last about seven seconds.
	workPerState = 2_500_000
)

var errWorkSpent = fmt.Errorf("%w, counting the network's loops as well as its moves", solver.ErrBudget)

// A workMeter bounds the loops that a network runs on one puzzle.
type workMeter struct {
	costs  []int64 // of each node in one loop
	spent  int64
	budget int64 // in states
}

// newWorkMeter gives a small budget the work of the default one, since the first moves take the most loops.
func newWorkMeter(graph nn.Graph, width, budget int) workMeter {
	costs := slices.Repeat([]int64{int64(nodeCost * width / usualWidth)}, len(graph.Features))
	for _, family := range graph.Families {
		for _, group := range family {
			for _, node := range group.Members {
				costs[node]++
			}
			for _, node := range group.Listeners {
				costs[node]++
			}
		}
	}
	return workMeter{costs: costs, budget: int64(max(budget, DefaultBudget))}
}

func (m *workMeter) loopCost(statuses []nn.Standing) int64 {
	var total int64
	for node, status := range statuses {
		if status != nn.Gone {
			total += m.costs[node]
		}
	}
	return total
}

func (m *workMeter) spend(work int64) error {
	m.spent += work
	if m.spent/workPerState >= m.budget {
		return errWorkSpent
	}
	return nil
}

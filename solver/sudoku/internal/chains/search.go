package chains

import (
	"cmp"
	"slices"

	"puzzle-arena/solver/internal/cellset"
)

// MaxLinks is the longest chain that a player is asked to follow. A chain's links are odd in number.
const MaxLinks = 15

// A Style says which links a chain may use.
type Style struct {
	Strong Kinds
	InCell bool // weak links may join two candidates of one cell
	Links  int  // at most
}

// A Chain shows that its first or its last node is true.
type Chain struct {
	Nodes []Node
	Sets  []cellset.Set // the almost locked sets, and cells with two digits, that it goes through
	False []Node        // the candidates that it rules out; first the one that it was found for
}

// Links counts the chain's links.
func (c Chain) Links() int { return len(c.Nodes) - 1 }

// A visit records how a search came to a node's being true, or false.
type visit struct {
	round, from, depth int
	link               *strongLink // nil for a weak link
}

// A search goes from state to state: a node's number twice if it is false, and one more if it is true.
func falseState(node int) int { return 2 * node }
func trueState(node int) int  { return 2*node + 1 }

// All returns the shortest chain against each candidate that has one, the shortest of them first.
func (g *Graph) All(style Style) []Chain {
	var found []Chain
	for target := range g.singles {
		if chain, ok := g.search(style, target); ok {
			found = append(found, chain)
		}
	}
	slices.SortStableFunc(found, func(a, b Chain) int {
		return cmp.Or(a.Links()-b.Links(), a.size()-b.size())
	})
	return found
}

// size counts the cells that a player must take in.
func (c Chain) size() int {
	var cells cellset.Set
	for _, n := range c.Nodes {
		cells = cells.Or(n.Cells)
	}
	for _, set := range c.Sets {
		cells = cells.Or(set)
	}
	return cells.Len()
}

// Against returns the shortest chain that rules out one candidate.
func (g *Graph) Against(style Style, candidate Node) (Chain, bool) {
	target, ok := g.index[candidate]
	if !ok {
		return Chain{}, false
	}
	return g.search(style, target)
}

// search supposes a candidate true, and goes breadth first through what follows until it follows that it is false.
func (g *Graph) search(style Style, target int) (Chain, bool) {
	g.round++
	g.queue = g.queue[:0]
	g.reach(trueState(target), visit{})
	for next := 0; next < len(g.queue); next++ {
		state := g.queue[next]
		node := state / 2
		onward := visit{from: state, depth: g.visits[state].depth + 1}
		if state == falseState(node) {
			if onward.depth > style.Links+1 { // the weak link from the target is no part of the chain
				break
			}
			for i := range g.strong[node] {
				onward.link = &g.strong[node][i]
				if onward.link.kind&style.Strong != 0 {
					g.reach(trueState(onward.link.to), onward)
				}
			}
			continue
		}
		for _, others := range g.weak(style, node) {
			for _, other := range others {
				if other == target {
					return g.trace(style, target, state)
				}
				g.reach(falseState(other), onward)
			}
		}
	}
	return Chain{}, false
}

func (g *Graph) reach(state int, v visit) {
	if g.visits[state].round != g.round {
		v.round = g.round
		g.visits[state] = v
		g.queue = append(g.queue, state)
	}
}

func (g *Graph) weak(style Style, node int) [2][]int {
	if style.InCell {
		return [2][]int{g.sameDigit[node], g.sameCell[node]}
	}
	return [2][]int{g.sameDigit[node]}
}

// trace follows a search back from its last state. It refuses a chain that
// meets itself anywhere but at its ends, as a shorter chain lies within that one.
func (g *Graph) trace(style Style, target, last int) (Chain, bool) {
	var chain Chain
	var ids []int
	for state := last; state != trueState(target); state = g.visits[state].from {
		if slices.Index(ids, state/2) > 0 {
			return Chain{}, false
		}
		ids = append(ids, state/2)
		chain.Nodes = append(chain.Nodes, g.nodes[state/2])
		if link := g.visits[state].link; link != nil && !link.set.Empty() {
			chain.Sets = append(chain.Sets, link.set)
		}
	}
	if slices.Contains(ids[1:len(ids)-1], ids[0]) {
		return Chain{}, false
	}
	slices.Reverse(chain.Nodes)
	slices.Reverse(chain.Sets)

	chain.False = []Node{g.nodes[target]}
	atOneEnd := g.weak(style, ids[0])
	atOtherEnd := g.weak(style, ids[len(ids)-1])
	for _, id := range slices.Concat(atOneEnd[:]...) {
		seesBoth := slices.Contains(atOtherEnd[0], id) || slices.Contains(atOtherEnd[1], id)
		if seesBoth && id < g.singles && id != target && !slices.Contains(ids, id) {
			chain.False = append(chain.False, g.nodes[id])
		}
	}
	return chain, true
}

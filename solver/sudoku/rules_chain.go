package sudoku

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
	"puzzle-arena/solver/sudoku/internal/chains"
)

// A chainKind is a technique that is a chain of some style.
type chainKind struct {
	name, lesson string
	style        chains.Style
	fewestLinks  int // a shorter chain of this style has another name
	words        func(*state, chains.Chain) wording
}

const (
	plainLinks   = chains.TwoDigits | chains.TwoPlaces
	groupedLinks = plainLinks | chains.TwoGroups
)

var (
	xChain = chainKind{
		name:        "X-chain",
		lesson:      "Follow one digit through units that have two places for it: one end of the chain holds it.",
		style:       chains.Style{Strong: chains.TwoPlaces, Links: chains.MaxLinks},
		fewestLinks: 5,
		words:       (*state).chainWording,
	}
	xyChain = chainKind{
		name: "XY-chain",
		lesson: "Follow cells with two candidates, each forcing the next: " +
			"if both ends have Z left over, one is Z.",
		style:       chains.Style{Strong: chains.TwoDigits, Links: chains.MaxLinks},
		fewestLinks: 7,
		words:       (*state).chainWording,
	}
	alternatingChain = chainKind{
		name: "alternating inference chain",
		lesson: "Go by turns from a false candidate to one that must then be true, and on to one that this makes " +
			"false: one end of the chain is true.",
		style:       chains.Style{Strong: plainLinks, InCell: true, Links: chains.MaxLinks},
		fewestLinks: 3,
		words:       (*state).chainWording,
	}
	groupedChain = chainKind{
		name:        "grouped chain",
		lesson:      "In a chain, a digit's places where a box meets a line can count as one candidate.",
		style:       chains.Style{Strong: groupedLinks, InCell: true, Links: chains.MaxLinks},
		fewestLinks: 3,
		words:       (*state).chainWording,
	}
)

// chainRules puts the shortest chains first, and of one length the plainest kind. A set takes more
// finding than a link does, so the rules with almost locked sets wait behind some longer chains.
func chainRules() ladder.Ladder[*state] {
	const (
		linksBeforeXZ   = 7
		linksBeforeWing = 11
	)
	var rungs ladder.Ladder[*state]
	for links := 3; links <= chains.MaxLinks; links += 2 {
		for _, kind := range []*chainKind{&xChain, &xyChain, &alternatingChain, &groupedChain} {
			if links >= kind.fewestLinks {
				rungs = append(rungs, kind.rule(links))
			}
		}
		switch links {
		case linksBeforeXZ:
			rungs = append(rungs, alsXZ.rule(alsXZ.style.Links))
		case linksBeforeWing:
			rungs = append(rungs, alsXYWing.rule(alsXYWing.style.Links))
		}
	}
	return append(rungs, alsChain.rule(chains.MaxLinks))
}

// rule makes a rung of the chains that have at most so many links.
func (k *chainKind) rule(links int) ladder.Rule[*state] {
	steps := func(s *state, yield func(ladder.Step) bool) {
		for _, chain := range s.chains().all(k.style) {
			if chain.Links() < k.fewestLinks {
				continue
			}
			if chain.Links() > links || !yield(k.step(s, chain)) {
				return
			}
		}
	}
	against := func(s *state, option int) (ladder.Step, bool) {
		style := k.style
		style.Links = links
		chain, ok := s.chains().graph(style).Against(style, node(option/maxSide, option%maxSide))
		return k.step(s, chain), ok && chain.Links() >= k.fewestLinks
	}
	return ladder.Rule[*state]{Name: k.name, Level: solver.Expert, Lesson: k.lesson, Steps: steps, Against: against}
}

func (k *chainKind) step(s *state, chain chains.Chain) ladder.Step {
	var drop []int
	for _, candidate := range chain.False {
		drop = append(drop, s.option(candidate.Cells.First(), candidate.Digit))
	}
	return s.dropping(drop, func() wording { return k.words(s, chain) })
}

// A chainSearch keeps what has been found for one set of marks, as many rungs ask for the same chains.
type chainSearch struct {
	*shape
	marks  [maxCells]uint32
	graphs map[chains.Kinds]*chains.Graph
	found  map[chains.Style][]chains.Chain
}

func (s *state) chains() *chainSearch {
	if s.search == nil || s.search.marks != s.marks {
		s.search = &chainSearch{
			shape:  s.shape,
			marks:  s.marks,
			graphs: make(map[chains.Kinds]*chains.Graph),
			found:  make(map[chains.Style][]chains.Chain),
		}
	}
	return s.search
}

func (c *chainSearch) graph(style chains.Style) *chains.Graph {
	kinds := style.Strong | plainLinks
	if c.graphs[kinds] == nil {
		board := chains.Board{Marks: c.marks[:len(c.cells)], Units: c.members, Peers: c.peers}
		c.graphs[kinds] = chains.New(board, kinds)
	}
	return c.graphs[kinds]
}

func (c *chainSearch) all(style chains.Style) []chains.Chain {
	found, ok := c.found[style]
	if !ok {
		found = c.graph(style).All(style)
		c.found[style] = found
	}
	return found
}

func (s *state) chainWording(chain chains.Chain) wording {
	first := chain.Nodes[0]
	last := chain.Nodes[chain.Links()]
	var cells cellset.Set
	for _, n := range chain.Nodes {
		cells = cells.Or(n.Cells)
	}
	conclusion := "so one of the two is true, and a candidate that either would rule out is false"
	switch {
	case first == last:
		conclusion = "so that is true in any case"
	case first.Digit == last.Digit:
		conclusion = fmt.Sprintf("so one end is %s, and no cell that sees both ends can be", aDigit(first.Digit))
	}
	w := wording{
		where:   fmt.Sprintf("the %d in %s", first.Digit+1, grid.Places(first.Cells.Cells(s.side))),
		look:    listOf(first.Cells),
		pattern: listOf(cells),
		reason: fmt.Sprintf("if %s, a chain of %d links shows that %s, %s",
			s.claim(first, false), chain.Links(), s.claim(last, true), conclusion),
	}
	return s.withChain(w, chain.Nodes...)
}

package sudoku

import (
	"fmt"
	"slices"

	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
	"puzzle-arena/solver/sudoku/internal/chains"
)

// A cluster is places of a digit that strong links join, in two colours. One colour is true throughout.
type cluster struct {
	digit   int
	colours [2]cellset.Set
	links   []link // from near to far, as the colours spread
}

func (c *cluster) cells() cellset.Set { return c.colours[0].Or(c.colours[1]) }

// clusters lists those of every digit, the smallest first.
func (s *state) clusters() []cluster {
	var clusters []cluster
	for digit := range s.side {
		links := s.links(digit)
		var coloured cellset.Set
		for _, l := range links {
			if !coloured.Has(l.near) {
				c := colourFrom(l.near, digit, links)
				coloured = coloured.Or(c.cells())
				clusters = append(clusters, c)
			}
		}
	}
	slices.SortStableFunc(clusters, func(a, b cluster) int { return len(a.links) - len(b.links) })
	return clusters
}

func colourFrom(start, digit int, links []link) cluster {
	c := cluster{digit: digit, colours: [2]cellset.Set{cellset.Of(start)}}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		opposite := 0
		if c.colours[0].Has(queue[0]) {
			opposite = 1
		}
		for _, l := range links {
			if l.near == queue[0] && !c.cells().Has(l.far) {
				c.colours[opposite] = c.colours[opposite].Or(cellset.Of(l.far))
				c.links = append(c.links, l)
				queue = append(queue, l.far)
			}
		}
	}
	return c
}

// seenFrom returns the cells that see any of some cells.
func (s *shape) seenFrom(cells cellset.Set) (seen cellset.Set) {
	for cell := range cells.All() {
		seen = seen.Or(s.peers[cell])
	}
	return seen
}

// colouring rules out a colour that stands twice in a unit, or else the places that see both colours.
func colouring(s *state, yield func(ladder.Step) bool) {
	const fewestLinks = 3 // fewer show no more than pointing and claiming do
	for _, c := range s.clusters() {
		if len(c.links) < fewestLinks || len(c.links) > chains.MaxLinks {
			continue
		}
		seen := [2]cellset.Set{s.seenFrom(c.colours[0]), s.seenFrom(c.colours[1])}
		losers := seen[0].And(seen[1]).Minus(c.cells())
		var twice cellset.Set
		for i, colour := range c.colours {
			if colour.Meets(seen[i]) {
				losers = colour
				twice = colour.And(seen[i])
			}
		}
		drop := s.options(listOf(losers), 1<<c.digit)
		words := func() wording { return s.colouringWording(c, twice) }
		if len(drop) > 0 && !yield(s.dropping(drop, words)) {
			return
		}
	}
}

// colouringWording words a cluster. twice holds the places that see another of their own colour.
func (s *state) colouringWording(c cluster, twice cellset.Set) wording {
	so := fmt.Sprintf("so no cell that sees both colours can hold %s", aDigit(c.digit))
	if !twice.Empty() {
		so = "and two of one colour see each other, so that colour is the false one"
	}
	w := wording{
		where:   fmt.Sprintf("the rows, columns and boxes with two places for %s", aDigit(c.digit)),
		look:    listOf(c.cells()),
		pattern: listOf(c.cells()),
		reason:  fmt.Sprintf("of the linked %ds, coloured by turns, one colour is true throughout, %s", c.digit+1, so),
	}
	first := s.candidates(listOf(c.colours[0]), 1<<c.digit)
	second := s.candidates(listOf(c.colours[1]), 1<<c.digit)
	w.cause.Candidates = append(first, inSecondStyle(second)...)
	w.cause.Cells = twice.Cells(s.side)
	for _, l := range c.links {
		w.arrows = append(w.arrows, s.arrow(node(l.near, c.digit), node(l.far, c.digit), true))
	}
	return w
}

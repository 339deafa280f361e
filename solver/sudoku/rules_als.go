package sudoku

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku/internal/chains"
)

// An almost locked set is some cells of a unit with one digit more than they are. A cell with two digits is one.
const setLinks = chains.TwoDigits | chains.AlmostLocked

var (
	alsXZ = chainKind{
		name: "ALS-XZ",
		lesson: "An almost locked set, N cells with N+1 digits, lacks only one: if two sets cannot both hold X, " +
			"one holds their other shared digit Z.",
		style:       chains.Style{Strong: setLinks, Links: 3},
		fewestLinks: 3,
		words:       (*state).setsWording,
	}
	alsXYWing = chainKind{
		name: "ALS-XY-wing",
		lesson: "If an almost locked set, N cells with N+1 digits, vies with a second for X and with a third for Y, " +
			"one of those two holds their shared digit Z.",
		style:       chains.Style{Strong: setLinks, Links: 5},
		fewestLinks: 5,
		words:       (*state).setsWording,
	}
	alsChain = chainKind{
		name: "ALS chain",
		lesson: "An almost locked set, N cells with N+1 digits, can be a link of a chain: " +
			"without one of its digits it holds all the others.",
		style:       chains.Style{Strong: groupedLinks | setLinks, InCell: true, Links: chains.MaxLinks},
		fewestLinks: 3,
		words:       (*state).setChainWording,
	}
)

// setChainWording is a chain's wording, with its sets of several cells outlined.
func (s *state) setChainWording(chain chains.Chain) wording {
	w := s.chainWording(chain)
	for _, set := range chain.Sets {
		if set.Len() > 1 {
			w.addSet(s, listOf(set))
		}
	}
	return w
}

// addSet outlines a set. Sets take the two styles by turns, so that neighbours in a chain can be told apart.
func (w *wording) addSet(s *state, cells []int) {
	second := len(w.cause.Areas)%2 == 1
	w.cause.Areas = append(w.cause.Areas, solver.Area{Cells: s.at(cells), Second: second})
	w.pattern = append(w.pattern, cells...)
}

// setsWording words a chain that goes through sets alone, and so starts and ends on one digit.
func (s *state) setsWording(chain chains.Chain) wording {
	w := s.chainWording(chain)
	for _, set := range chain.Sets {
		w.addSet(s, listOf(set))
	}
	w.look = listOf(chain.Sets[0])
	w.where = grid.Places(s.at(w.look))

	x := aDigit(chain.Nodes[1].Digit)
	z := chain.Nodes[0].Digit
	rivalry := "the two cannot both hold " + x + ", so one of them"
	if len(chain.Sets) > 2 {
		y := aDigit(chain.Nodes[3].Digit)
		rivalry = fmt.Sprintf("the dashed one takes %s from one solid set or %s from the other, so one of those", x, y)
	}
	w.reason = fmt.Sprintf("each outlined set holds all its digits but one, and %s holds %s, "+
		"and no cell that sees all their %ds can", rivalry, aDigit(z), z+1)
	return w
}

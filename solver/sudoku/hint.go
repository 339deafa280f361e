package sudoku

import (
	"context"
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{Name: "last cell", Level: solver.Easy, Steps: lastCells},
	{Name: "hidden single", Level: solver.Easy, Steps: hiddenSingles},
	{Name: "naked single", Level: solver.Easy, Steps: nakedSingles},
	{Name: "pointing", Level: solver.Medium, Steps: lockedDigits(true)},
	{Name: "claiming", Level: solver.Medium, Steps: lockedDigits(false)},
	{Name: "naked pair", Level: solver.Medium, Steps: nakedSets(2)},
	{Name: "hidden pair", Level: solver.Medium, Steps: hiddenSets(2)},
	{Name: "naked triple", Level: solver.Hard, Steps: nakedSets(3)},
	{Name: "hidden triple", Level: solver.Hard, Steps: hiddenSets(3)},
	{Name: "X-wing", Level: solver.Hard, Steps: fish(2)},
	{Name: "turbot fish", Level: solver.Hard, Steps: turbotFish},
	{Name: "XY-wing", Level: solver.Hard, Steps: wings(2)},
	{Name: "XYZ-wing", Level: solver.Hard, Steps: wings(3)},
	{Name: "W-wing", Level: solver.Hard, Steps: wWings},
	{Name: "swordfish", Level: solver.Hard, Steps: fish(3)},
	{Name: "naked quad", Level: solver.Hard, Steps: nakedSets(4)},
	{Name: "hidden quad", Level: solver.Hard, Steps: hiddenSets(4)},
}

// Hint points at the first wrong digit, or else gives the easiest next one.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	s := p.newState()
	board := p.entered(entries)
	entries = p.fill(&board)
	describe := func(c solver.Cell, digit int) ladder.Entry {
		return ladder.Entry{Option: s.option(s.index(c), digit-1), Noun: fmt.Sprintf("the %d in %v", digit, c)}
	}
	return rules.Hint(ctx, p, s, entries, ladder.Marks(p, entries, describe))
}

// A finder yields the uses of one rule.
type finder = func(s *state, yield func(ladder.Step) bool)

// A wording is what a hint says of a step that rules options out.
type wording struct {
	where   string // what follows "Look at"
	look    []int  // the cells that where names
	pattern []int  // the cells that rule the options out
	reason  string
}

// dropping makes a step that rules options out. words is called only if the step is shown.
func (s *state) dropping(options []int, words func() wording) ladder.Step {
	tell := func() solver.Hint {
		var cells []solver.Cell
		var digits uint32
		for _, option := range options {
			cells = append(cells, s.cells[option/maxSide])
			digits |= 1 << (option % maxSide)
		}
		w := words()
		return solver.Hint{
			Where:  "Look at " + w.where + ".",
			Look:   grid.Union(s.at(w.look)),
			Reason: grid.Sentence(w.reason),
			Cells:  grid.Union(s.at(w.pattern), cells),
			Move:   fmt.Sprintf("Rule out %s in %s.", grid.Numbers(digits, "and"), grid.Places(cells)),
		}
	}
	return ladder.Step{Drop: options, Tell: tell}
}

package sudoku

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong digit, or else gives the easiest next one.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	s := p.newState()
	solutions, err := p.Solve(ctx)
	if err != nil {
		return solver.Hint{}, err
	}
	s.unique = len(solutions.Fills) == 1

	board := p.entered(request.Entries)
	request.Entries = p.fill(&board)
	describe := func(c solver.Cell, digit int) ladder.Entry {
		return ladder.Entry{Option: s.option(s.index(c), digit-1), Noun: fmt.Sprintf("the %d in %v", digit, c)}
	}
	return rules.Hint(ctx, p, s, request, ladder.Marks(p, request.Entries, describe))
}

// A finder yields the uses of one rule.
type finder = func(s *state, yield func(ladder.Step) bool)

// A wording is what a hint says of a step that rules options out.
type wording struct {
	where   string // what follows "Look at"
	look    []int  // the cells that where names
	pattern []int  // the cells that rule the options out
	reason  string

	cause  solver.Layer
	arrows []solver.Arrow
}

// dropping makes a step that rules options out. words is called only if the step is shown.
func (s *state) dropping(options []int, words func() wording) ladder.Step {
	tell := func() solver.Hint {
		w := words()
		cells, _ := spread(options)
		return solver.Hint{
			Lesson:  glossary(w.reason),
			Where:   "Look at " + w.where + ".",
			Look:    grid.Union(s.at(w.look)),
			Reason:  say.Sentence(w.reason),
			Cells:   grid.Union(s.at(w.pattern), s.at(cells)),
			Move:    s.rulingOut(options),
			Diagram: solver.Diagram{Cause: w.cause, Arrows: w.arrows},
		}
	}
	return ladder.Step{Drop: options, Tell: tell}
}

// glossary explains the word of the trade in a reason, if it has one.
func glossary(reason string) string {
	if strings.Contains(reason, " see") {
		return "A cell sees the others of its row, column and box."
	}
	return ""
}

// spread returns the cells that some options lie in, and their digits.
func spread(options []int) (cells []int, digits uint32) {
	for _, option := range options {
		cells = append(cells, option/maxSide)
		digits |= 1 << (option % maxSide)
	}
	slices.Sort(cells)
	return slices.Compact(cells), digits
}

// rulingOut words the dropping of options. It takes the digits one by one if some cell keeps one of them.
func (s *state) rulingOut(options []int) string {
	cells, digits := spread(options)
	if len(s.options(cells, digits)) == len(options) {
		return fmt.Sprintf("Rule out %s in %s.", grid.Numbers(digits, "and"), grid.Places(s.at(cells)))
	}
	var parts []string
	for digit := range grid.Bits(digits) {
		keeps := func(cell int) bool { return !slices.Contains(options, s.option(cell, digit)) }
		losers := slices.DeleteFunc(slices.Clone(cells), keeps)
		parts = append(parts, fmt.Sprintf("%d in %s", digit+1, grid.Places(s.at(losers))))
	}
	return "Rule out " + strings.Join(parts, ", and ") + "."
}

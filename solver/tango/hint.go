package tango

import (
	"context"
	"fmt"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong symbol, or else gives the easiest next ones.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	s := p.newState()
	board := p.entered(request.Entries)
	request.Entries = p.fill(&board)
	describe := func(c solver.Cell, symbol int) ladder.Entry {
		return ladder.Entry{Option: s.option(c, symbol), Noun: fmt.Sprintf("the %s in %v", symbolNames[symbol], c)}
	}
	return rules.Hint(ctx, p, s, request, ladder.Marks(p, request.Entries, describe))
}

func putting(symbol int, cells []solver.Cell) string {
	if len(cells) == 1 {
		return fmt.Sprintf("Put a %s in %v.", symbolNames[symbol], cells[0])
	}
	return fmt.Sprintf("Put %ss in %s.", symbolNames[symbol], grid.Places(cells))
}

// filling makes a step that puts a symbol in some places of a line, because of those that are lit
// and of some groups.
// In the reason, {a} stands for the symbol, {b} for the other one and {line} for the line.
func (s *state) filling(l *line, places, lit uint32, symbol int, reason func() string, groups ...group) ladder.Step {
	cells := s.at(l, places)
	options := make([]int, len(cells))
	for i, c := range cells {
		options[i] = s.option(c, symbol)
	}
	tell := func() solver.Hint {
		words := strings.NewReplacer(
			"{a}", symbolNames[symbol],
			"{b}", symbolNames[other(symbol)],
			"{line}", s.lineName(l.number))
		text := words.Replace(reason())
		cause := s.cause(l, places, lit, groups)
		if !strings.ContainsAny(text, "=×") {
			cause.Edges = nil // the signs that happen to lie there play no part
		}
		return solver.Hint{
			Where:   words.Replace("Look at {line}."),
			Look:    s.lineCells(l.number),
			Reason:  say.Sentence(text),
			Cells:   s.at(l, places|lit),
			Move:    putting(symbol, cells),
			Diagram: solver.Diagram{Cause: cause},
		}
	}
	return ladder.Step{Take: options, Tell: tell}
}

// cause draws a line, its lit places and groups, and the signs among them.
func (s *state) cause(l *line, places, lit uint32, groups []group) solver.Layer {
	cause := solver.Layer{Areas: []solver.Area{{Cells: s.lineCells(l.number)}}}
	single := lit &^ places
	for _, g := range groups {
		single &^= g.places
		cause.Areas = append(cause.Areas, solver.Area{Cells: s.at(l, g.places), Second: true})
	}
	cause.Cells = s.at(l, single)
	involved := places | lit
	beside := l.empty() | l.empty()>>1 // a sign between two filled cells has no more to say
	for place := range grid.Bits((l.signs[Equal] | l.signs[Opposite]) & involved & (involved >> 1) & beside) {
		cause.Edges = append(cause.Edges, solver.Between(s.cell(l.number, place), s.cell(l.number, place+1)))
	}
	return cause
}

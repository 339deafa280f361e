package tango

import (
	"context"
	"fmt"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the first wrong symbol, or else gives the easiest next ones.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	s := p.newState()
	board := p.entered(entries)
	entries = p.fill(&board)
	describe := func(c solver.Cell, symbol int) ladder.Entry {
		return ladder.Entry{Option: s.option(c, symbol), Noun: fmt.Sprintf("the %s in %v", symbolNames[symbol], c)}
	}
	return rules.Hint(ctx, p, s, entries, ladder.Marks(p, entries, describe))
}

func putting(symbol int, cells []solver.Cell) string {
	if len(cells) == 1 {
		return fmt.Sprintf("Put a %s in %v.", symbolNames[symbol], cells[0])
	}
	return fmt.Sprintf("Put %ss in %s.", symbolNames[symbol], grid.Places(cells))
}

// filling makes a step that puts a symbol in some places of a line, because of those that are lit.
// In the reason, {a} stands for the symbol, {b} for the other one and {line} for the line.
func (s *state) filling(l *line, places, lit uint32, symbol int, reason func() string) ladder.Step {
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
		return solver.Hint{
			Where:  words.Replace("Look at {line}."),
			Look:   s.lineCells(l.number),
			Reason: grid.Sentence(words.Replace(reason())),
			Cells:  s.at(l, places|lit),
			Move:   putting(symbol, cells),
		}
	}
	return ladder.Step{Take: options, Tell: tell}
}

package queens

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong queen or cross, or else gives the easiest next queen or crosses.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	s := p.newState()
	s.colour = request.Colour
	entries := marksFill(p.marked(request.Entries, Queen), p.marked(request.Entries, Cross))
	request.Entries = entries
	list := ladder.Marks(p, entries, func(c solver.Cell, mark int) ladder.Entry {
		if mark == Cross {
			return ladder.Entry{Option: s.option(c), Dropped: true, Noun: fmt.Sprintf("the cross in %v", c)}
		}
		return ladder.Entry{Option: s.option(c), Noun: fmt.Sprintf("the queen in %v", c)}
	})
	// A wrong queen brings wrong crosses with it, so queens are judged first.
	mark := func(e ladder.Entry) int { return entries.Marks[e.Cells[0]] }
	slices.SortStableFunc(list, func(a, b ladder.Entry) int { return mark(a) - mark(b) })
	return rules.Hint(ctx, p, s, request, list)
}

func marksFill(queens, crosses []solver.Cell) solver.Fill {
	marks := make(map[solver.Cell]int, len(queens)+len(crosses))
	for _, c := range queens {
		marks[c] = Queen
	}
	for _, c := range crosses {
		marks[c] = Cross
	}
	return solver.Fill{Marks: marks}
}

package patches

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong patch, or else finds the next one.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	s := newState(&p)
	s.colour = request.Colour
	entries := request.Entries
	var drawn []ladder.Entry
	for i, box := range entries.Boxes {
		entry := ladder.Entry{Option: s.option(box), Noun: "the patch " + extent(box), Cells: p.cellsOn(box)}
		entry.Without = func() solver.Fill {
			return solver.Fill{Boxes: slices.Concat(entries.Boxes[:i], entries.Boxes[i+1:])}
		}
		if slices.Contains(entries.Boxes[:i], box) {
			entry.Option = ladder.NoOption
		}
		drawn = append(drawn, entry)
	}
	return rules.Hint(ctx, p, s, request, drawn)
}

// cellsOn lists a rectangle's cells, or only its corner if it is not on the board.
func (p *Puzzle) cellsOn(b solver.Box) []solver.Cell {
	if !p.holds(b) {
		return []solver.Cell{{Row: b.Top, Col: b.Left}}
	}
	return b.Cells()
}

// Clashes lists the patches that do not suit exactly one clue, and then those that overlap.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	var misfits, overlaps []solver.Clash
	clues := p.clues()
	for i, box := range entries.Boxes {
		if reason := p.misfit(box, clues); reason != "" {
			misfits = append(misfits, solver.Clash{Reason: reason, Cells: p.cellsOn(box)})
		}
		for _, earlier := range entries.Boxes[:i] {
			both := slices.DeleteFunc(p.cellsOn(box), func(c solver.Cell) bool { return !earlier.Contains(c) })
			if len(both) > 0 {
				overlaps = append(overlaps, solver.Clash{Reason: "two patches overlap", Cells: both})
			}
		}
	}
	return append(misfits, overlaps...)
}

// misfit says what is wrong with a patch on its own, or returns "".
func (p *Puzzle) misfit(box solver.Box, clues []clue) string {
	inside := slices.DeleteFunc(slices.Clone(clues), func(c clue) bool { return !box.Contains(c.at) })
	switch area := box.Height * box.Width; {
	case !p.holds(box):
		return "a patch must lie on the board"
	case len(inside) == 0:
		return "a patch must hold a clue"
	case len(inside) > 1:
		return "a patch must hold one clue, not " + say.Number(len(inside))
	case inside[0].area != 0 && inside[0].area != area:
		return fmt.Sprintf("the clue asks for %s, not %d", say.Count(inside[0].area, "cell"), area)
	case !inside[0].allows(box.Height, box.Width):
		drawn := shapeOf(box.Height, box.Width)
		return fmt.Sprintf("the clue asks for a %s patch, not a %s one", shapeNames[inside[0].shape], shapeNames[drawn])
	}
	return ""
}

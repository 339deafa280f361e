package zip

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong step of the player's path, or else leads the path on.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	if p.Check() != nil {
		return solver.Hint{}, solver.ErrNoSolution
	}
	hint, err := p.nextMove(ctx, request)
	from := len(pathOf(request.Entries))
	for err == nil && request.ToNumber && request.Only == "" && !hint.Mistake && !p.meetsNumber(hint.After, from) {
		told := hint.Steps()
		told[len(told)-1].Lead = nil

		hint, err = p.nextMove(ctx, solver.Request{Entries: hint.After, Proved: hint.Proved})
		hint.Lead = append(told, hint.Lead...)
	}
	return hint, err
}

// NextNumber returns the number after the highest on the path.
func (p Puzzle) NextNumber(entries solver.Fill) (int, bool) {
	highest := 1 // an empty path stands on the 1
	for _, cell := range pathOf(entries) {
		highest = max(highest, p.Value(solver.At(cell)))
	}
	return highest + 1, highest < int(slices.Max(p.numbers[:]))
}

// meetsNumber reports whether a path, after so many cells, comes to a number other than the 1.
func (p *Puzzle) meetsNumber(entries solver.Fill, from int) bool {
	return slices.ContainsFunc(pathOf(entries)[from:], func(c solver.Cell) bool { return p.Value(solver.At(c)) > 1 })
}

// nextMove leads the path on by one deduction, and along any links that this joins it to.
func (p Puzzle) nextMove(ctx context.Context, request solver.Request) (solver.Hint, error) {
	s := newState(&p)
	hint, err := rules.Hint(ctx, p, s, request, s.entries(pathOf(request.Entries)))
	if err != nil || hint.Mistake {
		return hint, err
	}
	path := pathOf(hint.After)
	before := max(len(pathOf(request.Entries)), 1) // an empty path stands on the 1
	if len(path) > before {
		hint.Diagram.Effect.Paths = [][]solver.Cell{path[before-1:]}
	}
	if len(path) > before+1 {
		end := s.index(path[len(path)-1])
		hint.Move += fmt.Sprintf(" That takes the path as far as %s.", s.cellName(end))
		hint.Numbered = ladder.Numbered(hint)
	}
	return hint, nil
}

// entries lists a path's steps. Taking one back takes back all after it.
func (s *state) entries(path []solver.Cell) []ladder.Entry {
	var entries []ladder.Entry
	legal, _ := s.firstClash(path)
	for i, cell := range path {
		entry := ladder.Entry{Option: ladder.NoOption, Follows: true, Cells: path[i : i+1]}
		entry.Without = func() solver.Fill { return fillOf(slices.Clone(path[:i])) }
		switch {
		case i == 0 && legal > 0:
			continue
		case i == 0:
			entry.Noun = "the start in " + cell.String()
		default:
			entry.Noun = "the step to " + cell.String()
		}
		if i > 0 && i != legal && path[i-1].In(s.rows, s.cols) && s.passable(path[i-1], cell) {
			h, _ := headingTo(path[i-1], cell)
			entry.Option = s.option(s.index(path[i-1]), h)
		}
		entries = append(entries, entry)
	}
	return entries
}

// Clashes returns the first rule that the path breaks, if it breaks one.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	path := pathOf(entries)
	if at, reason := p.firstClash(path); at < len(path) {
		return []solver.Clash{{Reason: reason, Cells: []solver.Cell{path[at]}}}
	}
	return nil
}

// firstClash returns how many cells of a path keep the rules, and what the next one does wrong.
func (p *Puzzle) firstClash(path []solver.Cell) (int, string) {
	last := int(slices.Max(p.numbers[:]))
	due := 1
	for i, cell := range path {
		number := p.Value(solver.At(cell))
		switch {
		case i == 0 && number != 1:
			return i, "the path must start on 1"
		case i > 0 && !p.passable(path[i-1], cell):
			if _, adjacent := headingTo(path[i-1], cell); adjacent && cell.In(p.rows, p.cols) {
				return i, "the path cannot go through a wall"
			}
			return i, "each step must go to a neighbouring cell"
		case slices.Contains(path[:i], cell):
			return i, "the path cannot visit a cell twice"
		case number != 0 && number != due:
			return i, fmt.Sprintf("the path meets %d before %d", number, due)
		case number == last && i < p.rows*p.cols-1:
			return i, fmt.Sprintf("the path must fill every cell before it ends on %d", last)
		case number != 0:
			due++
		}
	}
	return len(path), ""
}

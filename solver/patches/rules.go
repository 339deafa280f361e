package patches

import (
	"fmt"
	"iter"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{
		Name: "only fit", Level: solver.Easy, Steps: onlyFit,
		Lesson: "A clue with room for just one rectangle of its shape and area takes it.",
	},
	{
		Name: "only way to a cell", Level: solver.Easy, Steps: onlyWay,
		Lesson: "Every cell must be covered, so a rectangle that alone can cover one is right.",
	},
	{
		Name: "only clue in reach", Level: solver.Medium, Steps: onlyReach,
		Lesson: "A cell that one clue alone can reach belongs to that clue's patch.",
	},
	{
		Name: "sure cells", Level: solver.Medium, Steps: sureCells,
		Lesson: "Cells that a clue's patch covers however it lies are closed to all other clues.",
	},
	{
		Name: "no room left", Level: solver.Hard, Steps: crowding,
		Lesson: "A rectangle is wrong if it leaves another clue no room for its own.",
	},
	{
		Name: "stranded cell", Level: solver.Hard, Steps: stranding,
		Lesson: "A rectangle is wrong if it leaves a cell that no clue can reach.",
	},
	{
		Name: "area count", Level: solver.Hard, Steps: areaCount,
		Lesson: "The patches' areas add up to the board's, so the last unknown one is what is left.",
	},
}

// hint returns one that sends the player to a clue.
func (s *state) hint(clue int, lit cellset.Set, format string, args ...any) solver.Hint {
	look := []solver.Cell{s.clueList[clue].at}
	cells := grid.Union(look, lit.Cells(s.cols))
	return solver.Hint{
		Where:   say.Sentence("look at " + s.clueName(clue)),
		Look:    look,
		Reason:  say.Sentence(fmt.Sprintf(format, args...)),
		Cells:   cells,
		Diagram: solver.Diagram{Cause: solver.Layer{Cells: cells}},
	}
}

// cellHint returns one that sends the player to a cell, and lights a clue too.
func (s *state) cellHint(cell, clue int, format string) solver.Hint {
	hint := s.hint(clue, cellset.Of(cell), format, s.clueName(clue), s.cell(cell))
	hint.Where = say.Sentence("look at " + s.cell(cell).String())
	hint.Look = []solver.Cell{s.cell(cell)}
	return hint
}

// onlyFit: a clue has room for one rectangle.
func onlyFit(s *state, yield func(ladder.Step) bool) {
	for clue, options := range s.open {
		if len(options) != 1 {
			continue
		}
		tell := func() solver.Hint {
			return s.hint(clue, cellset.Set{}, "only one %s is left that holds this clue and runs into nothing else",
				s.clueList[clue].wants())
		}
		if !yield(ladder.Step{Take: options, Tell: tell}) {
			return
		}
	}
}

// onlyWay: one rectangle alone, of all the clues', covers a cell.
func onlyWay(s *state, yield func(ladder.Step) bool) {
	var once, twice cellset.Set
	for _, options := range s.open {
		for _, option := range options {
			twice = twice.Or(once.And(s.all[option].cells))
			once = once.Or(s.all[option].cells)
		}
	}
	for clue, options := range s.open {
		for _, option := range options {
			own := s.all[option].cells.Minus(twice)
			if own.Empty() {
				continue
			}
			tell := func() solver.Hint {
				return s.cellHint(own.First(), clue, "only %s can reach %s, and in just one way")
			}
			if !yield(ladder.Step{Take: []int{option}, Tell: tell}) {
				return
			}
		}
	}
}

// onlyReach: one clue alone can reach a cell, so its patch holds that cell.
func onlyReach(s *state, yield func(ladder.Step) bool) {
	spans := s.spans()
	shared := sharedCells(spans)
	for clue, span := range spans {
		for cell := range span.reach.Minus(shared).Minus(span.core).All() {
			drop := s.where(clue, func(c *candidate) bool { return !c.cells.Has(cell) })
			tell := func() solver.Hint {
				hint := s.cellHint(cell, clue, "no clue but %s can reach %s")
				hint.Move = fmt.Sprintf("Note that %s belongs to the patch of %s.", s.cell(cell), s.clueName(clue))
				hint.Diagram.Cause.Areas = s.reach(s.open[clue])
				hint.Diagram.Effect.Claims = []solver.Claim{s.claim(clue, cellset.Of(cell))}
				return hint
			}
			if !yield(ladder.Step{Drop: drop, Tell: tell}) {
				return
			}
		}
	}
}

// sureCells: every rectangle of a clue covers some cells, which other clues then cannot have.
func sureCells(s *state, yield func(ladder.Step) bool) {
	for clue, span := range s.spans() {
		var drop []int
		for other := range s.open {
			if other != clue {
				drop = append(drop, s.where(other, func(c *candidate) bool { return c.cells.Meets(span.core) })...)
			}
		}
		if drop == nil {
			continue
		}
		tell := func() solver.Hint {
			count := say.Number(span.core.Len())
			hint := s.hint(clue, span.core, "however this clue's patch lies, it covers these %s cells", count)
			hint.Move = "Keep every other patch off " + grid.Places(span.core.Cells(s.cols)) + "."
			hint.Diagram.Cause.Areas = s.reach(s.open[clue])
			hint.Diagram.Effect.Claims = []solver.Claim{s.claim(clue, span.core)}
			return hint
		}
		if !yield(ladder.Step{Drop: drop, Tell: tell}) {
			return
		}
	}
}

// blockers yields the open rectangles that would shut out every one of some others.
func (s *state) blockers(needed []int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, options := range s.open {
			for _, option := range options {
				cells := s.all[option].cells
				spared := func(other int) bool { return other == option || !s.all[other].cells.Meets(cells) }
				if len(needed) > 0 && !slices.ContainsFunc(needed, spared) && !yield(option) {
					return
				}
			}
		}
	}
}

// ruleOut returns the step that drops a rectangle for the harm it would do at a cell, which needs one of some others.
func (s *state) ruleOut(option, cell int, needed []int, harm func() string) ladder.Step {
	return ladder.Step{Drop: []int{option}, Tell: func() solver.Hint {
		c := &s.all[option]
		hint := s.hint(int(c.clue), c.cells.Or(cellset.Of(cell)), "%s would %s", s.Name(option).Noun, harm())
		hint.Diagram.Cause = solver.Layer{Areas: s.reach(needed), Cells: []solver.Cell{s.cell(cell)}}
		s.Sketch(&hint.Diagram.Supposed, option, true)
		return hint
	}}
}

// crowding: a rectangle would leave another clue no room.
func crowding(s *state, yield func(ladder.Step) bool) {
	for victim, needed := range s.open {
		harm := func() string { return "leave no room for " + s.clueName(victim) }
		for option := range s.blockers(needed) {
			if !yield(s.ruleOut(option, s.index(s.clueList[victim].at), needed, harm)) {
				return
			}
		}
	}
}

// stranding: a rectangle would leave a cell that no clue can reach.
func stranding(s *state, yield func(ladder.Step) bool) {
	for cell := range s.free.All() {
		var needed []int
		for clue := range s.open {
			needed = append(needed, s.where(clue, func(c *candidate) bool { return c.cells.Has(cell) })...)
		}
		harm := func() string { return "leave " + s.cell(cell).String() + " out of every clue's reach" }
		for option := range s.blockers(needed) {
			if !yield(s.ruleOut(option, cell, needed, harm)) {
				return
			}
		}
	}
}

// areaCount: all the other patches have a known area, which leaves one for the last.
func areaCount(s *state, yield func(ladder.Step) bool) {
	unknown := -1
	left := s.free.Len()
	for clue, span := range s.spans() {
		switch {
		case span.least == span.most:
			left -= span.least
		case unknown >= 0:
			return
		default:
			unknown = clue
		}
	}
	if unknown < 0 {
		return
	}
	drop := s.where(unknown, func(c *candidate) bool { return c.area() != left })
	tell := func() solver.Hint {
		area := say.Count(left, "cell")
		hint := s.hint(unknown, cellset.Set{},
			"every other patch has a known area, and together they leave %s of the board", area)
		hint.Move = fmt.Sprintf("Note that the patch of %s has %s.", s.clueName(unknown), area)
		fitting := s.where(unknown, func(c *candidate) bool { return c.area() == left })
		hint.Diagram.Effect.Areas = s.reach(fitting)
		hint.Diagram.Effect.Claims = []solver.Claim{s.claim(unknown, s.common(fitting))}
		for clue, options := range s.open {
			if clue != unknown && len(options) > 0 {
				hint.Diagram.Cause.Cells = grid.Union(hint.Diagram.Cause.Cells, []solver.Cell{s.clueList[clue].at})
			}
		}
		return hint
	}
	yield(ladder.Step{Drop: drop, Tell: tell})
}

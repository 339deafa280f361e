package zip

import (
	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{
		Name: "only way on", Level: solver.Easy, Steps: onlyWayOn,
		Lesson: "A loose end of the path with one way left must take it.",
	},
	{
		Name: "forced corner", Level: solver.Easy, Steps: twoExits(true),
		Lesson: "The path enters and leaves every cell, so a cell with two open sides uses both.",
	},
	{
		Name: "number order", Level: solver.Easy, Steps: flawed(skipsNumber),
		Lesson: "Two stretches can be joined only if their nearest numbers follow one another.",
	},
	{
		Name: "no loop", Level: solver.Easy, Steps: flawed(closesLoop),
		Lesson: "The two ends of one stretch can never be joined.",
	},
	{
		Name: "dead end", Level: solver.Easy, Steps: twoExits(false),
		Lesson: "Once a cell is down to two open sides, the path must use both.",
	},
	{
		Name: "early finish", Level: solver.Easy, Steps: flawed(endsEarly),
		Lesson: "The path may not reach the last number while any cell is left out.",
	},
	{
		Name: "fork", Level: solver.Medium, Steps: fork,
		Lesson: "If two of a cell's three open sides cannot go together, the path uses the third.",
	},
	{
		Name: "cut off", Level: solver.Medium, Steps: obstructing(cutOff, (*links).obstacle),
		Lesson: "A step is wrong if it walls off cells that the path could then not visit.",
	},
	{
		Name: "blocked number", Level: solver.Medium, Steps: obstructing(blocked, (*links).obstacle),
		Lesson: "A step is wrong if it leaves no way from some number to the next.",
	},
	{
		Name: "no crossing", Level: solver.Hard, Steps: obstructing(crossing, (*links).obstacle),
		Lesson: "A step is wrong if two stretches of the path would then have to cross.",
	},
	{
		Name: "only passage", Level: solver.Hard, Steps: onlyPassage,
		Lesson: "If one gap alone leads to some cells or to a number, the path goes through it.",
	},
	{
		Name: "tight cell", Level: solver.Hard, Steps: tightCell,
		Lesson: "If two of a cell's three open sides together would trap the path, it uses the third.",
	},
	{
		Name: "shared gap", Level: solver.Hard, Steps: obstructing(contested, (*links).contest),
		Lesson: "A step is wrong if two stretches of the path would then need the same gap.",
	},
}

type finder = func(*state, func(ladder.Step) bool)

// undecided yields the cells that have an open step, the path's head first.
func (s *state) undecided(yield func(int) bool) {
	head := s.head()
	if s.open[head] != 0 && !yield(head) {
		return
	}
	for cell, open := range s.open[:s.size] {
		if open != 0 && cell != head && !yield(cell) {
			return
		}
	}
}

// openSteps yields each open step once, those from the path's head first.
func (s *state) openSteps(yield func(int, heading) bool) {
	head := s.head()
	for cell := range s.undecided {
		for h := range s.open[cell].all {
			isFirstSight := cell == head || (h == right || h == down) && s.next(cell, h) != head
			if isFirstSight && !yield(cell, h) {
				return
			}
		}
	}
}

// taking returns the step that takes some exits of a cell.
func (s *state) taking(cell int, ways exits, tell func() solver.Hint) ladder.Step {
	return ladder.Step{Take: s.options(cell, ways), Tell: func() solver.Hint {
		hint := tell()
		hint.Move = s.tellMove(cell, ways)
		return hint
	}}
}

// dropping returns the step that rules out one exit of a cell.
func (s *state) dropping(cell int, h heading, tell func() solver.Hint) ladder.Step {
	return ladder.Step{Drop: []int{s.option(cell, h)}, Tell: func() solver.Hint {
		hint := tell()
		hint.Move = say.Sentence("rule out the step " + headingNames[h] + " from " + s.cellName(cell))
		return hint
	}}
}

// onlyWayOn: the end of a strand has one exit left, or one that joins no strand it must not.
func onlyWayOn(s *state, yield func(ladder.Step) bool) {
	for cell := range s.undecided {
		if s.wanted(cell) != 1 {
			continue
		}
		ways := s.open[cell]
		for h := range ways.all {
			if s.flaw(cell, s.next(cell, h)) != sound {
				ways &^= 1 << h
			}
		}
		if ways.count() != 1 {
			continue
		}
		tell := func() solver.Hint { return s.tellOnlyWay(cell, ways) }
		if !yield(s.taking(cell, ways, tell)) {
			return
		}
	}
}

func (s *state) tellOnlyWay(cell int, way exits) solver.Hint {
	lit := grid.Union(s.strandCells(cell), s.neighbours(cell, way))
	ends := []int{cell}
	var barred []string
	for h := range (s.open[cell] &^ way).all {
		barred = append(barred, headingNames[h]+" would "+s.tellFlaw(cell, s.next(cell, h)))
		lit = grid.Union(lit, s.strandCells(s.next(cell, h)))
		ends = append(ends, s.next(cell, h))
	}
	cause := s.stretches(ends...)
	if barred == nil {
		return s.hint(cell, lit, cause, "the path needs a step from %s, and only one side is open", s.cellName(cell))
	}
	hint := s.hint(cell, lit, cause, "the path needs a step from %s, and one side is left, as %s",
		s.cellName(cell), say.List(barred, "and"))
	return s.trying(hint, cell, s.open[cell]&^way)
}

// twoExits: a cell has just one way in and one way out, from the start or by now.
func twoExits(fromStart bool) finder {
	reason := "%s has only two open sides left, and would be a dead end without both"
	if fromStart {
		reason = "%s has only two open sides, so the path comes in by one and leaves by the other"
	}
	return func(s *state, yield func(ladder.Step) bool) {
		for cell := range s.undecided {
			ways := s.open[cell]
			if s.wanted(cell) != 2 || ways.count() != 2 || (s.exits(s.cell(cell)) == ways) != fromStart {
				continue
			}
			tell := func() solver.Hint {
				cause := solver.Layer{Closed: s.edges(cell, s.exits(s.cell(cell))&^ways)}
				return s.hint(cell, s.neighbours(cell, ways), cause, reason, s.cellName(cell))
			}
			if !yield(s.taking(cell, ways, tell)) {
				return
			}
		}
	}
}

// flawed: a step would join two strands that cannot be joined.
func flawed(kind flaw) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		for a, h := range s.openSteps {
			b := s.next(a, h)
			if s.flaw(a, b) != kind {
				continue
			}
			tell := func() solver.Hint {
				hint := s.hint(a, s.strandCells(a, b), s.stretches(a, b), "a step %s from %s would %s",
					headingNames[h], s.cellName(a), s.tellFlaw(a, b))
				return s.trying(hint, a, 1<<h)
			}
			if !yield(s.dropping(a, h, tell)) {
				return
			}
		}
	}
}

// fork: of a cell's three exits, two cannot go together, so the path uses the third.
func fork(s *state, yield func(ladder.Step) bool) {
	for cell := range s.undecided {
		if s.wanted(cell) != 2 || s.open[cell].count() != 3 {
			continue
		}
		for h := range s.open[cell].all {
			others := s.open[cell] &^ (1 << h)
			a := s.next(cell, others.first())
			b := s.next(cell, (others & (others - 1)).first())
			kind := s.flaw(a, b)
			if kind != closesLoop && (kind != skipsNumber || s.numbers[cell] != 0) {
				continue
			}
			tell := func() solver.Hint {
				hint := s.hint(cell, s.strandCells(a, b), s.stretches(a, b),
					"the path needs two of the three open sides of %s, and %s together would %s",
					s.cellName(cell), others.words("and"), s.tellFlaw(a, b))
				return s.trying(hint, cell, others)
			}
			if !yield(s.taking(cell, 1<<h, tell)) {
				return
			}
		}
	}
}

// obstructing: a step would leave an obstacle of the given kind.
func obstructing(kind obstacleKind, look func(*links) obstacle) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		for a, h := range s.openSteps {
			after := *s
			after.Take(s.option(a, h))
			if after.fault != nil || after.complete() {
				continue
			}
			o := look(&after.links)
			if o.kind != kind {
				continue
			}
			tell := func() solver.Hint {
				lit := grid.Union(s.strandCells(a, s.next(a, h)), s.obstacleCells(o))
				hint := s.hint(a, lit, s.drawObstacle(&after.links, o), "after a step %s from %s, %s",
					headingNames[h], s.cellName(a), after.tellObstacle(o))
				return s.trying(hint, a, 1<<h)
			}
			if !yield(s.dropping(a, h, tell)) {
				return
			}
		}
	}
}

// onlyPassage: a step is the one gap through which some numbers or cells can be reached.
func onlyPassage(s *state, yield func(ladder.Step) bool) {
	for a, h := range s.openSteps {
		without := s.links
		without.part(a, h)
		o := without.obstacle()
		if o.kind == none {
			continue
		}
		tell := func() solver.Hint {
			lit := grid.Union(s.neighbours(a, 1<<h), s.obstacleCells(o))
			hint := s.hint(a, lit, s.drawObstacle(&without, o), "without the step %s from %s, %s",
				headingNames[h], s.cellName(a), without.tellObstacle(o))
			hint.Diagram.Supposed.Closed = s.edges(a, 1<<h)
			return hint
		}
		if !yield(s.taking(a, 1<<h, tell)) {
			return
		}
	}
}

// tightCell: a fork whose two other exits would, together, leave an obstacle.
func tightCell(s *state, yield func(ladder.Step) bool) {
	for cell := range s.undecided {
		if s.wanted(cell) != 2 || s.open[cell].count() != 3 {
			continue
		}
		for h := range s.open[cell].all {
			others := s.open[cell] &^ (1 << h)
			after := *s
			for _, option := range s.options(cell, others) {
				after.Take(option)
			}
			clash := after.Broken()
			if clash == nil {
				continue
			}
			tell := func() solver.Hint {
				lit := grid.Union(s.neighbours(cell, others), clash.Cells)
				cause := solver.Layer{Cells: clash.Cells}
				if o, ok := after.obstacleBehind(clash); ok {
					cause = s.drawObstacle(&after.links, o)
				}
				hint := s.hint(cell, lit, cause,
					"the path needs two of the three open sides of %s, and with %s together %s",
					s.cellName(cell), others.words("and"), clash.Reason)
				return s.trying(hint, cell, others)
			}
			if !yield(s.taking(cell, 1<<h, tell)) {
				return
			}
		}
	}
}

package queens

import (
	"fmt"
	"math/bits"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{
		Name: "last cell", Level: solver.Easy, Steps: lastCells,
		Lesson: "A region, row or column with one free cell has its queen there.",
	},
	{
		Name: "region in one line", Level: solver.Easy, Steps: confined(1, 1, regionsInLines),
		Lesson: "If a region's free cells all lie in one line, that line's queen is the region's.",
	},
	{
		Name: "line in one region", Level: solver.Easy, Steps: confined(1, 1, linesInRegions),
		Lesson: "If a line's free cells all lie in one region, that region's queen is the line's.",
	},
	{
		Name: "blocking cell", Level: solver.Easy, Steps: blockingCells(2, 3),
		Lesson: "No queen can stand where it would rule out every free cell of a region or line.",
	},
	{
		Name: "two regions in two lines", Level: solver.Medium, Steps: confined(2, 2, regionsInLines),
		Lesson: "Two regions that lie within two lines take both of those lines' queens.",
	},
	{
		Name: "two lines in two regions", Level: solver.Medium, Steps: confined(2, 2, linesInRegions),
		Lesson: "Two lines that lie within two regions take both of those regions' queens.",
	},
	{
		Name: "wide block", Level: solver.Medium, Steps: blockingCells(4, maxSide*maxSide),
		Lesson: "Even a large region or line can be shut by one queen, if that queen sees all its free cells.",
	},
	{
		Name: "regions in as many lines", Level: solver.Hard, Steps: confined(3, mostConfined, regionsInLines),
		Lesson: "Regions that lie within as many lines take all of those lines' queens.",
	},
	{
		Name: "lines in as many regions", Level: solver.Hard, Steps: confined(3, mostConfined, linesInRegions),
		Lesson: "Lines that lie within as many regions take all of those regions' queens.",
	},
	{
		Name: "lines in as many lines", Level: solver.Hard, Steps: confined(2, mostConfined, linesInLines),
		Lesson: "Rows whose free cells lie in as many columns take those columns' queens, and the other way " +
			"round.",
	},
}

// mostConfined is half the side of the largest daily board. A larger set is the same deduction as what it leaves over.
const mostConfined = largestDaily / 2

type finder = func(s *state, yield func(ladder.Step) bool)

func lastCells(s *state, yield func(ladder.Step) bool) {
	for family := range s.units {
		for unit := range s.side {
			open := s.open.and(&s.units[family][unit])
			if open.count() != 1 {
				continue
			}
			tell := func() solver.Hint { return s.lastCellHint(family, unit) }
			if !yield(ladder.Step{Take: s.options(open.cells()), Tell: tell}) {
				return
			}
		}
	}
}

func (s *state) lastCellHint(family, unit int) solver.Hint {
	members := &s.units[family][unit]
	reason := " needs a queen, and only one of its cells is still free"
	if members.count() == 1 {
		reason = " needs a queen, and has only one cell"
	}
	return solver.Hint{
		Where:   "Look at " + s.unitName(family, 1<<unit) + ".",
		Look:    members.cells(),
		Reason:  say.Sentence(s.shortName(family, 1<<unit) + reason),
		Cells:   members.cells(),
		Diagram: solver.Diagram{Cause: solver.Layer{Areas: s.areas(family, 1<<unit, false)}},
	}
}

// A nesting says that units of one family may lie within units of another.
type nesting struct{ inner, outer int }

var (
	regionsInLines = []nesting{{inner: byRegion, outer: byRow}, {inner: byRegion, outer: byColumn}}
	linesInRegions = []nesting{{inner: byRow, outer: byRegion}, {inner: byColumn, outer: byRegion}}
	linesInLines   = []nesting{{inner: byRow, outer: byColumn}, {inner: byColumn, outer: byRow}}
)

// confined finds n units whose free cells lie within n units of another family, which then have no queen to spare.
func confined(fewest, most int, nestings []nesting) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		spans := s.spans(nestings)
		halfLeft := (s.side - s.queens.count()) / 2
		for n := fewest; n <= min(most, max(fewest, halfLeft)); n++ {
			for i, nest := range nestings {
				for inner, outer := range grid.LockedSets(spans[i][:s.side], n) {
					within := s.cellsOf(nest.inner, inner)
					around := s.cellsOf(nest.outer, outer)
					spare := s.open.and(&around).without(&within)
					if spare == (cellSet{}) {
						continue
					}
					reason := func() (string, []solver.Area) {
						return nest.reason(s, inner, outer), s.areas(nest.outer, outer, true)
					}
					if !yield(s.crossing(spare, nest.inner, inner, reason)) {
						return
					}
				}
			}
		}
	}
}

// spans gives, for each of two nestings, the outer units that the free cells of each inner unit lie in.
func (s *state) spans(nestings []nesting) (spans [2]links) {
	for row := range s.side {
		for col := range grid.Bits(s.open[row]) {
			units := s.unitsOf(solver.Cell{Row: row, Col: col})
			for i, nest := range nestings {
				spans[i][units[nest.inner]] |= 1 << units[nest.outer]
			}
		}
	}
	return spans
}

func (n nesting) reason(s *state, inner, outer uint32) string {
	count := bits.OnesCount32(inner)
	within := s.shortName(n.inner, inner)
	around := s.unitName(n.outer, outer)
	if _, coloured := s.colourName(outer); n.outer == byRegion && !coloured {
		around = "one region"
		if count > 1 {
			around = say.Number(count) + " regions"
		}
	}
	rest := "that " + familyNames[n.outer]
	if count > 1 {
		rest = "those " + familyNames[n.outer] + "s"
	}
	return fmt.Sprintf("The free cells of %s all lie in %s, so the rest of %s can have no queen.", within, around, rest)
}

// blockingCells finds the cells from which a queen would rule out all that is left of a unit with so many free cells.
func blockingCells(fewest, most int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		for family := range s.units {
			for unit := range s.side {
				free := s.open.and(&s.units[family][unit])
				if count := free.count(); count < fewest || count > most {
					continue
				}
				blocking := s.open.without(&free)
				for _, c := range free.cells() {
					reach := s.reach(c)
					blocking = blocking.and(&reach)
				}
				if blocking == (cellSet{}) {
					continue
				}
				reason := func() (string, []solver.Area) {
					return blockingReason(s.shortName(family, 1<<unit), blocking), nil
				}
				if !yield(s.crossing(blocking, family, 1<<unit, reason)) {
					return
				}
			}
		}
	}
}

// mostNamed is how many cells, or rows of cells, a sentence names and stays easy to read.
const mostNamed = 2

func blockingReason(unit string, blocking cellSet) string {
	where := say.List(blocking.cells(), "or")
	if blocking.count() > mostNamed {
		where = "any of the marked cells outside it"
	}
	return say.Sentence(unit + " would have no free cell left if a queen stood in " + where)
}

// crossing makes a step that crosses cells out because of what is left of some units.
// why gives the reason, and the other units that it speaks of.
func (s *state) crossing(cells cellSet, family int, units uint32, why func() (string, []solver.Area)) ladder.Step {
	crossed := cells.cells()
	tell := func() solver.Hint {
		look := s.cellsOf(family, units)
		move := "Cross out " + grid.Places(crossed) + "."
		if rows := strings.Count(move, ";") + 1; rows > mostNamed {
			move = fmt.Sprintf("Cross out the %d marked cells.", len(crossed))
		}
		reason, around := why()
		free := look.and(&s.open)
		diagram := solver.Diagram{Cause: solver.Layer{
			Areas: append(s.areas(family, units, false), around...),
			Cells: free.cells(),
		}}
		if around == nil { // the reason tries a queen on each of the cells
			for _, option := range s.options(crossed) {
				s.Sketch(&diagram.Supposed, option, true)
			}
		}
		return solver.Hint{
			Where:   "Look at " + s.unitName(family, units) + ".",
			Look:    look.cells(),
			Reason:  reason,
			Cells:   append(free.cells(), crossed...),
			Move:    move,
			Diagram: diagram,
		}
	}
	return ladder.Step{Drop: s.options(crossed), Tell: tell}
}

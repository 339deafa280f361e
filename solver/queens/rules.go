package queens

import (
	"fmt"
	"math/bits"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{Name: "last cell", Level: solver.Easy, Steps: lastCells},
	{Name: "region in one line", Level: solver.Easy, Steps: confined(1, 1, regionsInLines)},
	{Name: "line in one region", Level: solver.Easy, Steps: confined(1, 1, linesInRegions)},
	{Name: "blocking cell", Level: solver.Easy, Steps: blockingCells(2, 3)},
	{Name: "two regions in two lines", Level: solver.Medium, Steps: confined(2, 2, regionsInLines)},
	{Name: "two lines in two regions", Level: solver.Medium, Steps: confined(2, 2, linesInRegions)},
	{Name: "wide block", Level: solver.Medium, Steps: blockingCells(4, maxSide*maxSide)},
	{Name: "regions in as many lines", Level: solver.Hard, Steps: confined(3, mostConfined, regionsInLines)},
	{Name: "lines in as many regions", Level: solver.Hard, Steps: confined(3, mostConfined, linesInRegions)},
	{Name: "lines in as many lines", Level: solver.Hard, Steps: confined(2, mostConfined, linesInLines)},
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
	reason := fmt.Sprintf("This %s needs a queen, and only one of its cells is still free.", familyNames[family])
	if members.count() == 1 {
		reason = "This region needs a queen, and has only one cell."
	}
	return solver.Hint{
		Where:  "Look at " + s.unitName(family, 1<<unit) + ".",
		Look:   members.cells(),
		Reason: reason,
		Cells:  members.cells(),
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
					reason := func() string { return nest.reason(s, inner, outer) }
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
	within := s.unitName(n.inner, inner)
	around := s.unitName(n.outer, outer)
	regions := "one region"
	if count > 1 {
		regions = grid.Number(count) + " regions"
	}
	switch {
	case n.outer == byRegion:
		around = regions
	case n.inner == byRegion && count > 1:
		within = "these " + regions
	case n.inner == byRegion:
		within = "this region"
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
				reason := func() string { return blockingReason(family, blocking) }
				if !yield(s.crossing(blocking, family, 1<<unit, reason)) {
					return
				}
			}
		}
	}
}

// mostNamed is how many cells, or rows of cells, a sentence names and stays easy to read.
const mostNamed = 2

func blockingReason(family int, blocking cellSet) string {
	where := grid.List(blocking.cells(), "or")
	if blocking.count() > mostNamed {
		where = "any of the lit cells outside it"
	}
	return fmt.Sprintf("This %s would have no free cell left if a queen stood in %s.", familyNames[family], where)
}

// crossing makes a step that crosses cells out because of what is left of some units.
func (s *state) crossing(cells cellSet, family int, units uint32, reason func() string) ladder.Step {
	crossed := cells.cells()
	tell := func() solver.Hint {
		look := s.cellsOf(family, units)
		move := "Cross out " + grid.Places(crossed) + "."
		if rows := strings.Count(move, ";") + 1; rows > mostNamed {
			move = fmt.Sprintf("Cross out those %d cells.", len(crossed))
		}
		return solver.Hint{
			Where:  "Look at " + s.unitName(family, units) + ".",
			Look:   look.cells(),
			Reason: reason(),
			Cells:  append(look.and(&s.open).cells(), crossed...),
			Move:   move,
		}
	}
	return ladder.Step{Drop: s.options(crossed), Tell: tell}
}

package queens

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A state is a board part-way through. An option is a queen on a cell.
// A cell that a queen rules out is closed, but gets no cross.
type state struct {
	*Puzzle
	units                 *[3][maxSide]cellSet // by family
	open, queens, crosses cellSet
	colour                func(solver.Cell) string // nil if the regions' colours are not known
}

func (p *Puzzle) newState() *state {
	s := &state{Puzzle: p, units: new([3][maxSide]cellSet), open: p.everyCell()}
	for _, c := range solver.Cells(p.side, p.side) {
		for family, unit := range p.unitsOf(c) {
			s.units[family][unit].add(c)
		}
	}
	return s
}

func (s *state) option(c solver.Cell) int { return c.Row*s.side + c.Col }
func (s *state) cell(option int) solver.Cell {
	return solver.Cell{Row: option / s.side, Col: option % s.side}
}
func (s *state) Options() int         { return s.side * s.side }
func (s *state) Open(option int) bool { return s.open.has(s.cell(option)) }
func (s *state) Solved() bool         { return s.queens.count() == s.side }
func (s *state) Entries() solver.Fill { return marksFill(s.queens.cells(), s.crosses.cells()) }

func (s *state) Clone() *state {
	clone := *s
	return &clone
}

func (s *state) Take(option int) {
	c := s.cell(option)
	reach := s.reach(c)
	s.queens.add(c)
	s.open = s.open.without(&reach)
}

func (s *state) Drop(option int) {
	s.open.remove(s.cell(option))
	s.crosses.add(s.cell(option))
}

// reach returns a cell and all that a queen on it rules out.
func (s *state) reach(c solver.Cell) cellSet {
	reach := s.units[byRegion][s.region(c)]
	for row := range s.side {
		reach[row] |= 1 << c.Col
	}
	for row := max(c.Row-1, 0); row <= min(c.Row+1, s.side-1); row++ {
		reach[row] |= withSides(c.Col)
	}
	reach[c.Row] = 1<<s.side - 1
	return reach
}

func (s *state) Broken() *solver.Clash {
	live := s.open.or(&s.queens)
	for family := range s.units {
		for unit := range s.side {
			cells := &s.units[family][unit]
			if live.and(cells) == (cellSet{}) {
				reason := s.unitName(family, 1<<unit) + " has no cell left for its queen"
				return &solver.Clash{Reason: reason, Cells: cells.cells()}
			}
		}
	}
	return nil
}

func (s *state) Chosen(solution solver.Fill) []int { return s.options(s.marked(solution, Queen)) }

func (s *state) options(cells []solver.Cell) []int {
	options := make([]int, len(cells))
	for i, c := range cells {
		options[i] = s.option(c)
	}
	return options
}

func (s *state) Name(option int) ladder.Name {
	c := s.cell(option)
	noun := fmt.Sprintf("a queen in %v", c)
	return ladder.Name{
		Noun:  noun,
		Take:  "Put " + noun + ".",
		Drop:  fmt.Sprintf("Cross out %v.", c),
		Cells: []solver.Cell{c},
	}
}

// Known crosses out the cells that the queens rule out, where the player has not.
func (s *state) Known() solver.Layer {
	closed := s.everyCell().without(&s.open).without(&s.queens).without(&s.crosses)
	return solver.Layer{Crosses: closed.cells()}
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	if taken {
		layer.Marks = append(layer.Marks, solver.Mark{Cell: s.cell(option), Value: Queen})
	} else {
		layer.Crosses = append(layer.Crosses, s.cell(option))
	}
}

// areas outlines some units of one family: each region by itself, and lines together.
func (s *state) areas(family int, units uint32, second bool) []solver.Area {
	if family != byRegion {
		lines := s.cellsOf(family, units)
		return []solver.Area{{Cells: lines.cells(), Second: second}}
	}
	var areas []solver.Area
	for unit := range grid.Bits(units) {
		areas = append(areas, solver.Area{Cells: s.units[family][unit].cells(), Second: second})
	}
	return areas
}

// cellsOf returns the cells of some units of one family.
func (s *state) cellsOf(family int, units uint32) (cells cellSet) {
	for unit := range grid.Bits(units) {
		cells = cells.or(&s.units[family][unit])
	}
	return cells
}

var familyNames = [...]string{byRegion: "region", byRow: "row", byColumn: "column"}

// unitName names some units of one family. A region goes by its colour, or else by its first cell.
func (s *state) unitName(family int, units uint32) string {
	if family != byRegion {
		return grid.Lines(familyNames[family], units)
	}
	if name, ok := s.colourName(units); ok {
		return name
	}
	firsts := s.firstCells(units)
	if len(firsts) > 1 {
		return "the regions that start at " + say.List(firsts, "and")
	}
	return "the region that starts at " + say.List(firsts, "and")
}

func (s *state) firstCells(regions uint32) []solver.Cell {
	var firsts []solver.Cell
	for region := range grid.Bits(regions) {
		if cells := s.units[byRegion][region].cells(); len(cells) > 0 {
			firsts = append(firsts, cells[0])
		}
	}
	return firsts
}

// colourName writes "the pink and blue regions". It reports false unless each has a colour's name.
func (s *state) colourName(regions uint32) (string, bool) {
	if s.colour == nil {
		return "", false
	}
	var colours []string
	for _, cell := range s.firstCells(regions) {
		colours = append(colours, s.colour(cell))
	}
	name := "the " + say.List(colours, "and") + " region"
	if len(colours) > 1 {
		name += "s"
	}
	return name, !slices.Contains(colours, "")
}

// shortName names units that the player is already looking at: by number or colour, or else as "this region".
func (s *state) shortName(family int, units uint32) string {
	if family != byRegion {
		return s.unitName(family, units)
	}
	if name, ok := s.colourName(units); ok {
		return name
	}
	if count := bits.OnesCount32(units); count > 1 {
		return "these " + say.Number(count) + " regions"
	}
	return "this region"
}

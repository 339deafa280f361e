package patches

import (
	"fmt"
	"slices"
	"strconv"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
)

// A board is what stays the same while a puzzle is reasoned through.
type board struct {
	*Puzzle
	clueList []clue
	all      []candidate
	colour   func(solver.Cell) string // nil if the clues' colours are not known
}

// A state is what a player knows part-way through. Its options are the candidates.
type state struct {
	*board
	open    [][]int // each clue's open options, in order; the lists are shared, and never changed in place
	drawn   []int
	dropped []int // by deductions, not by a patch that is in the way
	free    cellset.Set
	fault   *solver.Clash // set once two patches were drawn on one cell
}

func newState(p *Puzzle) *state {
	clues := p.clues()
	s := &state{
		board: &board{Puzzle: p, clueList: clues, all: p.candidates(clues)},
		open:  make([][]int, len(clues)),
		free:  cellset.Below(p.rows * p.cols),
	}
	for option, c := range s.all {
		s.open[c.clue] = append(s.open[c.clue], option)
	}
	return s
}

func (s *state) Clone() *state {
	clone := *s
	clone.open = slices.Clone(s.open)
	clone.drawn = slices.Clone(s.drawn)
	clone.dropped = slices.Clip(s.dropped)
	return &clone
}

func (s *state) Options() int { return len(s.all) }
func (s *state) Solved() bool { return s.free.Empty() }

func (s *state) Open(option int) bool {
	_, open := slices.BinarySearch(s.open[s.all[option].clue], option)
	return open
}

func (s *state) Take(option int) {
	cells := s.all[option].cells
	if slices.Contains(s.drawn, option) {
		return
	}
	if !s.free.Covers(cells) {
		s.fault = &solver.Clash{Reason: "two patches would overlap", Cells: cells.Minus(s.free).Cells(s.cols)}
	}
	s.drawn = append(s.drawn, option)
	s.free = s.free.Minus(cells)
	for clue := range s.open {
		s.open[clue] = s.where(clue, func(c *candidate) bool { return !c.cells.Meets(cells) })
	}
}

func (s *state) Drop(option int) {
	s.dropped = append(s.dropped, option)
	dropped := &s.all[option]
	s.open[dropped.clue] = s.where(int(dropped.clue), func(c *candidate) bool { return c != dropped })
}

// where lists those of a clue's open options that pass a test.
func (s *state) where(clue int, test func(*candidate) bool) []int {
	var options []int
	for _, option := range s.open[clue] {
		if test(&s.all[option]) {
			options = append(options, option)
		}
	}
	return options
}

// spans returns what each clue's open options have in common; the zero span where it has none.
func (s *state) spans() []span {
	spans := make([]span, len(s.open))
	for clue, options := range s.open {
		for _, option := range options {
			spans[clue].widen(&s.all[option])
		}
	}
	return spans
}

func (s *state) Broken() *solver.Clash {
	if s.fault != nil {
		return s.fault
	}
	unreached := s.free
	for clue, span := range s.spans() {
		if at := s.clueList[clue].at; span.reach.Empty() && s.free.Has(s.index(at)) {
			return &solver.Clash{Reason: s.clueName(clue) + " would have no room", Cells: []solver.Cell{at}}
		}
		unreached = unreached.Minus(span.reach)
	}
	if cells := unreached.Cells(s.cols); len(cells) > 0 {
		return &solver.Clash{Reason: "no clue could reach " + cells[0].String(), Cells: cells[:1]}
	}
	return nil
}

func (s *state) Entries() solver.Fill {
	var fill solver.Fill
	for _, option := range s.drawn {
		fill.Boxes = append(fill.Boxes, s.all[option].box())
	}
	return fill
}

func (s *state) Chosen(solution solver.Fill) []int {
	options := make([]int, len(solution.Boxes))
	for i, box := range solution.Boxes {
		options[i] = s.option(box)
	}
	return options
}

func (b *board) option(box solver.Box) int {
	if option := slices.IndexFunc(b.all, func(c candidate) bool { return c.box() == box }); option >= 0 {
		return option
	}
	return ladder.NoOption
}

func (s *state) Name(option int) ladder.Name {
	c := &s.all[option]
	noun := "a patch " + extent(c.box())
	return ladder.Name{
		Noun:  noun,
		Take:  say.Sentence("draw " + noun),
		Drop:  say.Sentence("rule out " + noun),
		Cells: grid.Union([]solver.Cell{s.clueList[c.clue].at}, c.box().Cells()),
	}
}

// extent says where a rectangle lies: "over rows 1 to 3 and column 2".
func extent(b solver.Box) string {
	run := func(noun string, first, count int) string {
		if count == 1 {
			return fmt.Sprintf("%s %d", noun, first+1)
		}
		return fmt.Sprintf("%ss %d to %d", noun, first+1, first+count)
	}
	return "over " + run("row", b.Top, b.Height) + ", " + run("column", b.Left, b.Width)
}

// clueName names a clue as it looks: "the pink wide 6", or else "the wide 6 in row 1, column 2".
func (b *board) clueName(clue int) string {
	c := b.clueList[clue]
	name := "clue"
	if c.area != 0 {
		name = strconv.Itoa(c.area)
	}
	if c.shape != Any {
		name = shapeNames[c.shape] + " " + name
	}
	if b.colour != nil && b.colour(c.at) != "" {
		return fmt.Sprintf("the %s %s", b.colour(c.at), name)
	}
	return fmt.Sprintf("the %s in %s", name, c.at)
}

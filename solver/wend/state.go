package wend

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A state is what a player knows part-way through. Its options are the words that can be traced.
type state struct {
	*Puzzle
	shape   layout
	all     []trace
	live    []int // the open options, in order
	drawn   []int
	dropped []int // by deductions, not by a word that is in the way
	free    uint64
	wanted  []int // the lengths still to be found, if they are known
}

func newState(p *Puzzle, traces []trace) *state {
	s := &state{Puzzle: p, shape: p.layout(), all: traces, wanted: p.Lengths()}
	s.free = s.shape.open
	for option := range traces {
		s.live = append(s.live, option)
	}
	return s
}

func (s *state) Clone() *state {
	clone := *s
	clone.live = slices.Clone(s.live)
	clone.drawn = slices.Clone(s.drawn)
	clone.wanted = slices.Clone(s.wanted)
	clone.dropped = slices.Clip(s.dropped)
	return &clone
}

func (s *state) Options() int { return len(s.all) }
func (s *state) Solved() bool { return s.free == 0 }

func (s *state) Open(option int) bool {
	_, open := slices.BinarySearch(s.live, option)
	return open
}

func (s *state) Take(option int) {
	if !s.Open(option) {
		return
	}
	taken := &s.all[option]
	s.live = s.where(func(t *trace) bool { return !s.excludes(taken, t) })
	s.drawn = append(s.drawn, option)
	s.free &^= taken.cells
	s.wanted = s.wantedAfter(taken)
}

func (s *state) Drop(option int) {
	s.dropped = append(s.dropped, option)
	s.live = slices.DeleteFunc(s.live, func(o int) bool { return o == option })
}

// excludes reports whether two words cannot both be in the answer: they overlap, or vie for one length.
func (s *state) excludes(a, b *trace) bool {
	return a.cells&b.cells != 0 || len(a.word) == len(b.word) && s.wantsOnce(len(a.word))
}

func (s *state) wantsOnce(length int) bool {
	at := slices.Index(s.wanted, length)
	return at >= 0 && !slices.Contains(s.wanted[at+1:], length)
}

func (s *state) wantedAfter(t *trace) []int {
	if at := slices.Index(s.wanted, len(t.word)); at >= 0 {
		return slices.Concat(s.wanted[:at], s.wanted[at+1:])
	}
	return s.wanted
}

// where lists the open options that pass a test.
func (s *state) where(test func(*trace) bool) []int {
	var options []int
	for _, option := range s.live {
		if test(&s.all[option]) {
			options = append(options, option)
		}
	}
	return options
}

func (s *state) using(cell int) []int {
	return s.where(func(t *trace) bool { return t.cells>>cell&1 != 0 })
}

func (s *state) ofLength(length int) []int {
	return s.where(func(t *trace) bool { return len(t.word) == length })
}

// oddPocket returns a walled-in part of the free cells whose size no words of the wanted lengths add up to, or 0.
func (s *state) oddPocket(free uint64, wanted []int) uint64 {
	sums := ^uint64(0) >> (minLength - 1) << (minLength - 1) // bit n-1 stands for n letters
	if len(wanted) > 0 {
		sums = 0
		for _, length := range wanted {
			sums |= sums<<length | 1<<(length-1)
		}
	}
	var smallest uint64
	for free != 0 {
		pocket := s.shape.pocket(free)
		size := bits.OnesCount64(pocket)
		addsUp := sums>>(size-1)&1 != 0
		if !addsUp && (smallest == 0 || size < bits.OnesCount64(smallest)) {
			smallest = pocket
		}
		free &^= pocket
	}
	return smallest
}

func tellPocket(pocket uint64) string {
	if size := bits.OnesCount64(pocket); size >= minLength {
		return fmt.Sprintf("%s letters would be cut off, which the lengths left do not add up to", say.Number(size))
	}
	return say.Count(bits.OnesCount64(pocket), "letter") + " would be cut off, too few for a word"
}

func (s *state) Broken() *solver.Clash {
	if pocket := s.oddPocket(s.free, s.wanted); pocket != 0 {
		return &solver.Clash{Reason: tellPocket(pocket), Cells: s.cellsOf(pocket)}
	}
	unreached := s.free
	for _, option := range s.live {
		unreached &^= s.all[option].cells
	}
	if unreached != 0 {
		cell := bits.TrailingZeros64(unreached)
		return &solver.Clash{Reason: "no word could use " + s.cellName(cell), Cells: s.cellsOf(1 << cell)}
	}
	for _, length := range s.wanted {
		if s.ofLength(length) == nil {
			return &solver.Clash{Reason: fmt.Sprintf("no word of %d letters would fit", length)}
		}
	}
	return nil
}

func (s *state) Entries() solver.Fill {
	var fill solver.Fill
	for _, option := range s.drawn {
		fill.Paths = append(fill.Paths, s.pathOf(&s.all[option]))
	}
	return fill
}

func (s *state) Chosen(solution solver.Fill) []int {
	options := make([]int, len(solution.Paths))
	for i, path := range solution.Paths {
		options[i] = s.option(path)
	}
	return options
}

// option finds a legal path's word, whichever way the path runs through its cells.
func (s *state) option(path []solver.Cell) int {
	wanted := s.traceOf(path)
	same := func(t trace) bool { return t.cells == wanted.cells && t.word == wanted.word }
	if option := slices.IndexFunc(s.all, same); option >= 0 {
		return option
	}
	return ladder.NoOption
}

func (s *state) Name(option int) ladder.Name {
	path := s.pathOf(&s.all[option])
	noun := s.wordName(path)
	name := ladder.Name{Noun: noun, Take: "Trace " + noun + ".", Drop: "Rule out " + noun + ".", Cells: path}
	if s.hasOtherTrace(option) {
		name.Drop = "Rule out this way of tracing " + s.all[option].word + "."
	}
	return name
}

// hasOtherTrace reports whether an option's word can still be traced through other cells.
func (s *state) hasOtherTrace(option int) bool {
	isTwin := func(other int) bool { return other != option && s.all[other].word == s.all[option].word }
	return slices.ContainsFunc(s.live, isTwin)
}

// Known draws the words that deductions have ruled out, while they could still be traced.
func (s *state) Known() solver.Layer {
	var known solver.Layer
	for _, option := range s.dropped {
		if s.all[option].cells&^s.free == 0 {
			s.Sketch(&known, option, false)
		}
	}
	return known
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	path := s.pathOf(&s.all[option])
	if taken {
		layer.Paths = append(layer.Paths, path)
	} else {
		layer.StruckPaths = append(layer.StruckPaths, path)
	}
}

// cellName names a cell: "the Q in row 2, column 3".
func (p *Puzzle) cellName(cell int) string {
	return fmt.Sprintf("the %c in %s", symbols[p.cells[cell]], p.cell(cell))
}

func (p *Puzzle) wordName(path []solver.Cell) string {
	return fmt.Sprintf("%s from %s", p.Word(path), path[0])
}

func (p *Puzzle) cellsOf(set uint64) []solver.Cell {
	var cells []solver.Cell
	for cell := range grid.Bits(set) {
		cells = append(cells, p.cell(cell))
	}
	return cells
}

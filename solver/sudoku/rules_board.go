package sudoku

import (
	"fmt"
	"math/bits"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// The deductions here span the board: fish and wings.

// fish finds n rows whose places for a digit lie in only n columns, or the other way round.
func fish(n int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		placesIn := make([]uint32, s.side)
		for digit := range s.side {
			for _, family := range []int{rows, columns} {
				across := rows + columns - family
				for line := range placesIn {
					placesIn[line] = s.places(&s.units[family*s.side+line], digit)
				}
				for base, cover := range grid.LockedSets(placesIn, n) {
					look := s.lines(family, base)
					drop := s.options(without(s.lines(across, cover), look), 1<<digit)
					if len(drop) == 0 {
						continue
					}
					words := func() wording {
						baseLines := grid.Lines(familyNames[family], base)
						coverLines := grid.Lines(familyNames[across], cover)
						ruledOut := func(cell int) bool { return !s.allows(cell, digit) }
						return wording{
							where:   fmt.Sprintf("the %ds in %s", digit+1, baseLines),
							look:    look,
							pattern: slices.DeleteFunc(slices.Clone(look), ruledOut),
							reason: fmt.Sprintf(
								"the %ds of %s can lie only in %s, so those %ss have no %[1]d elsewhere",
								digit+1, baseLines, coverLines, familyNames[across]),
							cause: solver.Layer{
								Areas:      s.fishLines(family, base, cover),
								Candidates: s.candidates(look, 1<<digit),
							},
						}
					}
					if !yield(s.dropping(drop, words)) {
						return
					}
				}
			}
		}
	}
}

func (s *shape) lines(family int, lines uint32) []int {
	var cells []int
	for line := range grid.Bits(lines) {
		cells = append(cells, s.units[family*s.side+line].cells...)
	}
	return cells
}

// A link, or strong link, is the only two places for a digit in a unit.
type link struct {
	*unit
	family    int
	near, far int
}

// links lists a digit's links, each both ways round.
func (s *state) links(digit int) []link {
	var links []link
	for i := range s.units {
		u := &s.units[i]
		places := s.places(u, digit)
		if bits.OnesCount32(places) == 2 {
			ends := u.pick(places)
			links = append(links, link{unit: u, family: i / s.side, near: ends[0], far: ends[1]})
			links = append(links, link{unit: u, family: i / s.side, near: ends[1], far: ends[0]})
		}
	}
	return links
}

// sees reports whether two different cells share a unit.
func (s *shape) sees(a, b int) bool { return a != b && s.shareUnit(a, b) }

func (s *shape) shareUnit(a, b int) bool {
	u, v := &s.unitsOf[a], &s.unitsOf[b]
	return u[boxes] == v[boxes] || u[rows] == v[rows] || u[columns] == v[columns]
}

// seeing lists the options for a digit in the cells that see all the given ones.
func (s *state) seeing(digit int, cells ...int) []int {
	var options []int
	for cell := range s.cells {
		if s.allows(cell, digit) && !slices.ContainsFunc(cells, func(c int) bool { return !s.sees(c, cell) }) {
			options = append(options, s.option(cell, digit))
		}
	}
	return options
}

// A turbotForm is the way in which the two links of a turbot fish lie.
type turbotForm int

const (
	skyscraper turbotForm = iota // in parallel lines, with their near ends level
	kite                         // in a row and a column, with their near ends in one box
	otherTurbot
)

func (s *shape) turbotForm(a, b link) turbotForm {
	share := func(family, x, y int) bool { return s.unitsOf[x][family] == s.unitsOf[y][family] }
	switch {
	case a.family == boxes || b.family == boxes:
		return otherTurbot
	case a.family == b.family && share(rows+columns-a.family, a.near, b.near):
		return skyscraper
	case a.family != b.family && share(boxes, a.near, b.near):
		return kite
	}
	return otherTurbot
}

// turbotFish finds two links of one form whose near ends see each other.
func turbotFish(form turbotForm) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		for digit := range s.side {
			links := s.links(digit)
			for i, a := range links {
				for _, b := range links[:i] {
					overlap := a.far == b.far || a.far == b.near || a.near == b.far
					if overlap || !s.sees(a.near, b.near) || s.turbotForm(a, b) != form {
						continue
					}
					drop := s.seeing(digit, a.far, b.far)
					if len(drop) == 0 {
						continue
					}
					words := func() wording { return s.turbotWording(b, a, digit) }
					if !yield(s.dropping(drop, words)) {
						return
					}
				}
			}
		}
	}
}

func (s *state) turbotWording(a, b link, digit int) wording {
	w := wording{
		where:   fmt.Sprintf("the %ds in %s and %s", digit+1, a.name, b.name),
		look:    slices.Concat(b.cells, a.cells),
		pattern: []int{b.near, b.far, a.near, a.far},
		reason: fmt.Sprintf("%s and %s each have two places for %s, and two of those see each other, "+
			"so %v or %v holds it, and no cell that sees both can",
			a.name, b.name, aDigit(digit), s.cells[a.far], s.cells[b.far]),
		cause: solver.Layer{Areas: s.outline(a.cells, b.cells)},
	}
	return s.withChain(w, node(a.far, digit), node(a.near, digit), node(b.near, digit), node(b.far, digit))
}

// pairs lists the cells that have two digits left.
func (s *state) pairs() []int {
	var cells []int
	for cell := range s.cells {
		if bits.OnesCount32(s.marks[cell]) == 2 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// wings finds cells that hold xz and yz, and a pivot that sees both and holds xy (n = 2) or xyz (n = 3).
func wings(n int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		pairs := s.pairs()
		for i, a := range pairs {
			for _, b := range pairs[:i] {
				shared := s.marks[a] & s.marks[b]
				wanted := s.marks[a] | s.marks[b]
				if bits.OnesCount32(shared) != 1 {
					continue
				}
				if n == 2 {
					wanted &^= shared
				}
				for pivot := range s.cells {
					if s.marks[pivot] != wanted || !s.sees(pivot, a) || !s.sees(pivot, b) {
						continue
					}
					digit := bits.TrailingZeros32(shared)
					holders := []int{b, a, pivot}[:n]
					drop := s.seeing(digit, holders...)
					if len(drop) == 0 {
						continue
					}
					words := func() wording { return s.wingWording(pivot, b, a, digit) }
					if !yield(s.dropping(drop, words)) {
						return
					}
				}
			}
		}
	}
}

func (s *state) wingWording(pivot, first, second, digit int) wording {
	places := fmt.Sprintf("in %v or in %v", s.cells[first], s.cells[second])
	all := "both"
	if s.allows(pivot, digit) {
		places = "here, " + places
		all = "all three"
	}
	cells := []int{first, second, pivot}
	w := wording{
		where:   s.cells[pivot].String(),
		look:    []int{pivot},
		pattern: cells,
		cause:   solver.Layer{Areas: s.outline([]int{pivot}), Cells: s.at(cells)},
		reason: fmt.Sprintf("whether this cell holds %s, %s must go %s, so no cell that sees %s can hold one",
			grid.Numbers(s.marks[pivot], "or"), aDigit(digit), places, all),
	}
	others := s.marks[pivot] &^ (1 << digit)
	x := bits.TrailingZeros32(s.marks[first] & others)
	y := bits.TrailingZeros32(s.marks[second] & others)
	w.cause.Candidates = append(s.candidates(cells, others), inSecondStyle(s.candidates(cells, 1<<digit))...)
	w.arrows = []solver.Arrow{
		s.arrow(node(pivot, x), node(first, x), false),
		s.arrow(node(first, x), node(first, digit), true),
		s.arrow(node(pivot, y), node(second, y), false),
		s.arrow(node(second, y), node(second, digit), true),
	}
	return w
}

// wWings finds two cells that hold the same pair, and that each see one end of a link of one of its digits.
func wWings(s *state, yield func(ladder.Step) bool) {
	pairs := s.pairs()
	for linked := range s.side {
		for _, l := range s.links(linked) {
			for i, a := range pairs {
				if !s.allows(a, linked) || !s.sees(a, l.near) || a == l.far {
					continue
				}
				for _, b := range pairs[:i] {
					if s.marks[b] != s.marks[a] || !s.sees(b, l.far) || b == l.near {
						continue
					}
					digit := bits.TrailingZeros32(s.marks[a] &^ (1 << linked))
					drop := s.seeing(digit, a, b)
					if len(drop) == 0 {
						continue
					}
					words := func() wording {
						w := wording{
							where:   fmt.Sprintf("%v and %v", s.cells[b], s.cells[a]),
							look:    []int{b, a},
							pattern: []int{b, a, l.near, l.far},
							cause:   solver.Layer{Areas: s.outline(l.cells), Cells: s.at([]int{b, a})},
							reason: fmt.Sprintf("these two cells cannot both hold %s, "+
								"which would leave %s without one, "+
								"so one holds %s, and no cell that sees both can",
								aDigit(linked), l.name, aDigit(digit)),
						}
						return s.withChain(w, node(b, digit), node(b, linked), node(l.far, linked),
							node(l.near, linked), node(a, linked), node(a, digit))
					}
					if !yield(s.dropping(drop, words)) {
						return
					}
				}
			}
		}
	}
}

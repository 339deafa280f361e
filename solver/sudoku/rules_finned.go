package sudoku

import (
	"fmt"
	"iter"
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
	"puzzle-arena/solver/internal/ladder"
)

// A finned fish is n base lines whose places for a digit lie in n cover lines, but for a fin in one box.
// Either the fin holds the digit or the fish is a true one, so the cover lines lose it in that box.
type finned struct {
	digit, family int
	base, cover   uint32
}

// widestFin is how many lines a fin can take up: its box has three, and one of them covers the fish.
const widestFin = boxCols - 1

func finnedFish(n int) finder {
	return func(s *state, yield func(ladder.Step) bool) {
		for digit := range s.side {
			for _, family := range []int{rows, columns} {
				for f := range s.nearFish(digit, family, n) {
					if step, ok := s.finnedStep(f); ok && !yield(step) {
						return
					}
				}
			}
		}
	}
}

// nearFish yields the choices of n base and n cover lines that leave few enough lines over for a fin.
func (s *state) nearFish(digit, family, n int) iter.Seq[finned] {
	return func(yield func(finned) bool) {
		var placesIn [maxSide]uint32
		var open uint32
		for line := range s.side {
			placesIn[line] = s.places(&s.units[family*s.side+line], digit)
			if bits.OnesCount32(placesIn[line]) > 1 {
				open |= 1 << line
			}
		}
		for base := range subsets(open, n) {
			var across uint32
			for line := range grid.Bits(base) {
				across |= placesIn[line]
			}
			if width := bits.OnesCount32(across); width <= n || width > n+widestFin {
				continue
			}
			for cover := range subsets(across, n) {
				if !yield(finned{digit: digit, family: family, base: base, cover: cover}) {
					return
				}
			}
		}
	}
}

// subsets yields each choice of n bits of a mask.
func subsets(mask uint32, n int) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for part := mask; part != 0; part = (part - 1) & mask {
			if bits.OnesCount32(part) == n && !yield(part) {
				return
			}
		}
	}
}

func (s *shape) lineSet(family int, lines uint32) (cells cellset.Set) {
	for line := range grid.Bits(lines) {
		cells = cells.Or(s.members[family*s.side+line])
	}
	return cells
}

func (s *state) finnedStep(f finned) (ladder.Step, bool) {
	across := rows + columns - f.family
	base := s.lineSet(f.family, f.base)
	cover := s.lineSet(across, f.cover)
	var fin cellset.Set
	for cell := range base.Minus(cover).All() {
		if s.allows(cell, f.digit) {
			fin = fin.Or(cellset.Of(cell))
		}
	}
	box := s.unitsOf[fin.First()][boxes]
	if !s.members[box].Covers(fin) {
		return ladder.Step{}, false
	}
	drop := s.options(listOf(cover.Minus(base).And(s.members[box])), 1<<f.digit)

	words := func() wording {
		baseLines := grid.Lines(familyNames[f.family], f.base)
		body := s.candidates(listOf(base.And(cover)), 1<<f.digit)
		pattern, _ := spread(s.options(listOf(base), 1<<f.digit))
		return wording{
			where:   fmt.Sprintf("the %ds in %s", f.digit+1, baseLines),
			look:    listOf(base),
			pattern: pattern,
			reason: fmt.Sprintf("the %ds of %s lie in %s unless one is in the fin in %s, "+
				"and either way those %ss have no other %[1]d in that box",
				f.digit+1, baseLines, grid.Lines(familyNames[across], f.cover), s.units[box].name, familyNames[across]),
			cause: solver.Layer{
				Areas:      s.fishLines(f.family, f.base, f.cover),
				Cells:      fin.Cells(s.side),
				Candidates: append(body, inSecondStyle(s.candidates(listOf(fin), 1<<f.digit))...),
			},
		}
	}
	return s.dropping(drop, words), len(drop) > 0
}

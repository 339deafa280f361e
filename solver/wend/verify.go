package wend

import (
	"fmt"
	"slices"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill's paths spell words, of the puzzle's lengths, that use every letter once.
func (p Puzzle) Verify(f solver.Fill) error {
	used := make(map[solver.Cell]bool)
	var lengths []int
	for _, path := range f.Paths {
		for i, cell := range path {
			if !cell.In(p.rows, p.cols) || p.Value(solver.At(cell)) == Blocked || used[cell] {
				return fmt.Errorf("%s is off the board, blocked or used twice", cell)
			}
			if i > 0 {
				if _, adjacent := solver.Between(path[i-1], cell).Slot(); !adjacent {
					return fmt.Errorf("a word cannot step from %s to %s", path[i-1], cell)
				}
			}
			used[cell] = true
		}
		if word := p.Word(path); !p.IsWord(word) {
			return fmt.Errorf("%q is not a word of the dictionary", word)
		}
		lengths = append(lengths, len(path))
	}
	for _, cell := range solver.Cells(p.rows, p.cols) {
		if p.Value(solver.At(cell)) != Blocked && !used[cell] {
			return fmt.Errorf("no word uses %s", cell)
		}
	}
	slices.Sort(lengths)
	if wanted := slices.Sorted(slices.Values(p.Lengths())); len(wanted) > 0 && !slices.Equal(lengths, wanted) {
		return fmt.Errorf("the words have the lengths %v, not %v", lengths, wanted)
	}
	return nil
}

package sudoku

import (
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A state is a board with its pencil marks. An option is a digit in a cell.
// Here and in the rules, digits count from 0, as the bits of a mask do.
type state struct {
	*shape
	givens *Puzzle
	board  digits
	marks  [maxCells]uint32 // the digits that each blank may still take
	unique bool             // the puzzle is known to have one solution
	search *chainSearch     // the last one made; it may be of other marks
}

func (p Puzzle) newState() *state {
	s := &state{shape: p.shape(), givens: &p}
	for cell := range s.cells {
		s.marks[cell] = uint32(s.allDigits())
	}
	for cell := range s.cells {
		if given := int(p.digits[cell]); given != 0 {
			s.Take(s.option(cell, given-1))
		}
	}
	return s
}

func (s *state) option(cell, digit int) int { return cell*maxSide + digit }
func (s *state) Options() int               { return len(s.cells) * maxSide }
func (s *state) Open(option int) bool       { return s.allows(option/maxSide, option%maxSide) }
func (s *state) Drop(option int)            { s.marks[option/maxSide] &^= 1 << (option % maxSide) }
func (s *state) Entries() solver.Fill       { return s.givens.fill(&s.board) }

func (s *state) allows(cell, digit int) bool { return s.marks[cell]>>digit&1 != 0 }

// placed returns the bit of the digit that stands in a cell, or 0 for a blank.
func (s *state) placed(cell int) uint32 { return 1 << s.board[cell] >> 1 }

func (s *state) Clone() *state {
	clone := *s
	return &clone
}

func (s *state) Take(option int) {
	cell, digit := option/maxSide, option%maxSide
	s.board[cell] = uint8(digit + 1)
	s.marks[cell] = 0
	for _, u := range s.unitsOf[cell] {
		for _, peer := range s.units[u].cells {
			s.marks[peer] &^= 1 << digit
		}
	}
}

func (s *state) Solved() bool {
	for cell := range s.cells {
		if s.board[cell] == 0 {
			return false
		}
	}
	return true
}

func (s *state) Broken() *solver.Clash {
	for cell, c := range s.cells {
		if s.board[cell] == 0 && s.marks[cell] == 0 {
			return &solver.Clash{Reason: fmt.Sprintf("no digit is left for %v", c), Cells: []solver.Cell{c}}
		}
	}
	for _, u := range s.units {
		missing := uint32(s.allDigits())
		for _, cell := range u.cells {
			missing &^= s.marks[cell] | s.placed(cell)
		}
		for digit := range grid.Bits(missing) {
			reason := fmt.Sprintf("%s has no place for %s", u.name, aDigit(digit))
			return &solver.Clash{Reason: reason, Cells: s.at(u.cells)}
		}
	}
	return nil
}

func (s *state) Chosen(solution solver.Fill) []int {
	var options []int
	for cell, c := range s.cells {
		if digit := solution.Marks[c]; digit != 0 {
			options = append(options, s.option(cell, digit-1))
		}
	}
	return options
}

func (s *state) Name(option int) ladder.Name {
	c := s.cells[option/maxSide]
	digit := option % maxSide
	noun := fmt.Sprintf("%s in %v", aDigit(digit), c)
	return ladder.Name{
		Noun:  noun,
		Take:  "Put " + noun + ".",
		Drop:  fmt.Sprintf("Rule out %d in %v.", digit+1, c),
		Cells: []solver.Cell{c},
	}
}

func aDigit(digit int) string {
	if digit+1 == 8 {
		return "an 8"
	}
	return fmt.Sprintf("a %d", digit+1)
}

// places returns a bit for each place in a unit where a digit may still go.
func (s *state) places(u *unit, digit int) (places uint32) {
	for place, cell := range u.cells {
		places |= s.marks[cell] >> digit & 1 << place
	}
	return places
}

// options lists those of some digits that are still open in some cells.
func (s *state) options(cells []int, digits uint32) []int {
	var options []int
	for _, cell := range cells {
		for digit := range grid.Bits(s.marks[cell] & digits) {
			options = append(options, s.option(cell, digit))
		}
	}
	return options
}

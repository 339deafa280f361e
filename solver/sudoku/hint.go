package sudoku

import (
	"context"
	"fmt"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{Name: "last cell", Level: solver.Easy, Steps: lastCells},
	{Name: "hidden single", Level: solver.Easy, Steps: hiddenSingles},
	{Name: "naked single", Level: solver.Easy, Steps: nakedSingles},
	{Name: "pointing", Level: solver.Medium, Steps: lockedDigits(true)},
	{Name: "claiming", Level: solver.Medium, Steps: lockedDigits(false)},
	{Name: "naked pair", Level: solver.Medium, Steps: nakedSets(2)},
	{Name: "hidden pair", Level: solver.Medium, Steps: hiddenSets(2)},
	{Name: "naked triple", Level: solver.Hard, Steps: nakedSets(3)},
	{Name: "hidden triple", Level: solver.Hard, Steps: hiddenSets(3)},
	{Name: "X-wing", Level: solver.Hard, Steps: fish(2)},
	{Name: "turbot fish", Level: solver.Hard, Steps: turbotFish},
	{Name: "XY-wing", Level: solver.Hard, Steps: wings(2)},
	{Name: "XYZ-wing", Level: solver.Hard, Steps: wings(3)},
	{Name: "W-wing", Level: solver.Hard, Steps: wWings},
	{Name: "swordfish", Level: solver.Hard, Steps: fish(3)},
	{Name: "naked quad", Level: solver.Hard, Steps: nakedSets(4)},
	{Name: "hidden quad", Level: solver.Hard, Steps: hiddenSets(4)},
}

// Hint points at the first wrong digit, or else gives the easiest next one.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	board, s := p.entered(entries), p.newState()
	entries = p.fill(&board)
	return rules.Hint(ctx, p, s, entries, ladder.Marks(p, entries, func(c solver.Cell, digit int) ladder.Entry {
		return ladder.Entry{Option: s.option(s.index(c), digit-1), Noun: fmt.Sprintf("the %d in %v", digit, c)}
	}))
}

// A state is a board with its pencil marks. An option is a digit in a cell.
// Here and in the rules, digits count from 0, as the bits of a mask do.
type state struct {
	*shape
	givens *Puzzle
	board  digits
	marks  [maxCells]uint32 // the digits that each blank may still take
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

func (s *state) Clone() *state {
	clone := *s
	return &clone
}

func (s *state) Take(option int) {
	cell, digit := option/maxSide, option%maxSide
	s.board[cell], s.marks[cell] = uint8(digit+1), 0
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
			missing &^= s.marks[cell] | 1<<s.board[cell]>>1
		}
		for digit := range grid.Bits(missing) {
			return &solver.Clash{Reason: fmt.Sprintf("%s has no place for %s", u.name, aDigit(digit)), Cells: s.at(u.cells)}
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
	c, digit := s.cells[option/maxSide], option%maxSide
	noun := fmt.Sprintf("%s in %v", aDigit(digit), c)
	return ladder.Name{Noun: noun, Take: "Put " + noun + ".", Drop: fmt.Sprintf("Rule out %d in %v.", digit+1, c), Cells: []solver.Cell{c}}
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

// dropping makes a step that rules options out. pattern holds the cells that do it.
func (s *state) dropping(options []int, words func() (where string, look, pattern []int, reason string)) ladder.Step {
	return ladder.Step{Drop: options, Tell: func() solver.Hint {
		var cells []solver.Cell
		var digits uint32
		for _, option := range options {
			cells, digits = append(cells, s.cells[option/maxSide]), digits|1<<(option%maxSide)
		}
		where, look, pattern, reason := words()
		return solver.Hint{
			Where: "Look at " + where + ".", Look: grid.Union(s.at(look)),
			Reason: grid.Sentence(reason), Cells: grid.Union(s.at(pattern), cells),
			Move: fmt.Sprintf("Rule out %s in %s.", grid.Numbers(digits, "and"), grid.Places(cells)),
		}
	}}
}

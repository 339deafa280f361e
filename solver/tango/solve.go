package tango

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// Solve finds up to two solutions.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	s := p.search(ctx, 2, nil)
	solutions := solver.Solutions{States: s.Moves}
	for i := range s.found {
		solutions.Fills = append(solutions.Fills, p.fill(&s.found[i]))
	}
	return solutions, s.Err
}

// A search keeps the patterns that each line can still take, and branches on a cell of the tightest line.
type search struct {
	*Puzzle
	poll.Counter
	table *patternTable
	rng   *rand.Rand // nil tries the sun first
	limit int
	found []layer
	// failures draws the search to the lines where it keeps failing, so that a
	// contradiction in one corner is not found anew for each way to fill the rest.
	failures [2 * maxSide]int
}

type position struct {
	board layer
	lines [2 * maxSide]patternSet
	dirty uint32 // the lines that have lost patterns since they were last looked at
}

func (p *Puzzle) search(ctx context.Context, limit int, rng *rand.Rand) search {
	s := search{Puzzle: p, Counter: poll.New(ctx), table: patternTables[p.side], rng: rng, limit: limit}
	if s.Err == nil && s.table != nil {
		start := p.start()
		s.descend(&start)
	}
	return s
}

func (p *Puzzle) start() position {
	pos := position{board: p.symbols, dirty: 1<<(2*p.side) - 1}
	for line := range 2 * p.side {
		pos.lines[line] = p.patterns(&p.symbols, line)
	}
	return pos
}

func (s *search) descend(pos *position) {
	if !s.propagate(pos) || s.Err != nil {
		return
	}
	cell, open := s.choose(pos)
	if !open {
		s.found = append(s.found, pos.board)
		return
	}
	symbols := [2]int{Sun, Moon}
	if s.rng != nil && s.rng.IntN(2) == 0 {
		symbols = [2]int{Moon, Sun}
	}
	for _, symbol := range symbols {
		if len(s.found) < s.limit && s.Move() {
			next := *pos
			s.put(&next, cell, symbol)
			s.descend(&next)
		}
	}
}

func (s *search) put(pos *position, c solver.Cell, symbol int) {
	row, column := c.Row, s.side+c.Col
	pos.board[c.Row][c.Col] = uint8(symbol)
	pos.lines[row] = pos.lines[row].and(s.table.symbol[c.Col][symbol])
	pos.lines[column] = pos.lines[column].and(s.table.symbol[c.Row][symbol])
	pos.dirty |= 1<<row | 1<<column
	if s.Watched() {
		s.Show(s.fill(&pos.board))
	}
}

// propagate fills every cell on which a line's patterns agree. It reports false if a line has none left.
func (s *search) propagate(pos *position) bool {
	for pos.dirty != 0 {
		line := bits.TrailingZeros32(pos.dirty)
		if pos.lines[line].empty() {
			s.failures[line]++
			return false
		}
		for place := range s.side {
			c := s.cell(line, place)
			if pos.board.at(c) != 0 {
				continue
			}
			if symbol := s.table.forced(pos.lines[line], place); symbol != 0 {
				s.Move()
				s.put(pos, c, symbol)
			}
		}
		pos.dirty &^= 1 << line
	}
	return true
}

// choose returns the open cell whose two lines have the fewest patterns per failure.
func (s *search) choose(pos *position) (cell solver.Cell, open bool) {
	var urgency [2 * maxSide]float32
	for line := range 2 * s.side {
		urgency[line] = float32(1+s.failures[line]) / float32(pos.lines[line].count())
	}
	var best float32
	for row := range s.side {
		for col := range s.side {
			score := urgency[row] * urgency[s.side+col]
			if pos.board[row][col] == 0 && score > best {
				cell = solver.Cell{Row: row, Col: col}
				best = score
			}
		}
	}
	return cell, best > 0
}

package queens

import (
	"context"
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// Solve finds up to two solutions.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	s := p.newSearch(ctx, 2)
	if s.Err == nil && p.side > 0 {
		s.descend(p.everyCell(), 0)
	}
	solutions := solver.Solutions{States: s.Moves}
	for _, queens := range s.found {
		solutions.Fills = append(solutions.Fills, queens.fill(p.side))
	}
	return solutions, s.Err
}

// The three families of units, each of which holds one queen.
const (
	byRegion = iota
	byRow
	byColumn
)

func (p *Puzzle) unitsOf(c solver.Cell) [3]int { return [...]int{p.region(c), c.Row, c.Col} }

// A search keeps the cells that may still hold a queen. Before each branch it checks that
// regions, rows and columns can be paired off one to one, which cuts most dead ends short.
type search struct {
	*Puzzle
	poll.Counter
	members [maxSide]cellSet // of each region
	limit   int
	found   []placement
	// failures draws the search to the units where it keeps failing, so that a
	// contradiction in one corner is not found anew for each way to fill the rest.
	failures [3][maxSide]int
}

func (p *Puzzle) newSearch(ctx context.Context, limit int) *search {
	s := &search{Puzzle: p, Counter: poll.New(ctx), limit: limit}
	for row := range p.side {
		for col, region := range p.regions[row][:p.side] {
			s.members[region][row] |= 1 << col
		}
	}
	return s
}

// descend searches on from the open cells; placed has a bit for each row that has its queen.
func (s *search) descend(open cellSet, placed uint32) {
	for len(s.found) < s.limit && s.propagate(&open, &placed) {
		if placed == 1<<s.side-1 {
			var queens placement
			for row := range s.side {
				queens[row] = uint8(bits.TrailingZeros32(open[row]))
			}
			s.found = append(s.found, queens)
			return
		}
		row, col := s.choose(&open, placed)
		next := open
		s.place(&next, row, col)
		s.show(&next, placed|1<<row)
		s.descend(next, placed|1<<row)
		open[row] &^= 1 << col
	}
}

func (s *search) place(open *cellSet, row, col int) {
	s.Move()
	region := &s.members[s.regions[row][col]]
	for r := range s.side {
		open[r] &^= region[r] | 1<<col
	}
	for r := max(row-1, 0); r <= min(row+1, s.side-1); r++ {
		open[r] &^= withSides(col)
	}
	open[row] = 1 << col
}

func (s *search) show(open *cellSet, placed uint32) {
	if !s.Watched() {
		return
	}
	marks := make(map[solver.Cell]int)
	for row := range grid.Bits(placed) {
		marks[solver.Cell{Row: row, Col: bits.TrailingZeros32(open[row])}] = Queen
	}
	s.Show(solver.Fill{Marks: marks})
}

// propagate closes cells until nothing more follows, and reports false at a dead end.
func (s *search) propagate(open *cellSet, placed *uint32) bool {
	for s.Err == nil {
		before := *open
		for row := range s.side {
			if *placed&(1<<row) == 0 && bits.OnesCount32(open[row]) == 1 {
				s.place(open, row, bits.TrailingZeros32(open[row]))
				*placed |= 1 << row
				s.show(open, *placed)
			}
		}
		if !s.pruneByMatching(open) {
			return false
		}
		if *open == before {
			return s.Err == nil
		}
	}
	return false
}

// pruneByMatching closes the cells that fit no perfect matching of rows with columns, or of regions with either.
func (s *search) pruneByMatching(open *cellSet) bool {
	row := (*links)(open).prune(s.side)
	if row >= 0 {
		s.failures[byRow][row]++
		return false
	}
	var rows, columns links
	for row := range s.side {
		for col := range grid.Bits(open[row]) {
			region := s.regions[row][col]
			rows[region] |= 1 << row
			columns[region] |= 1 << col
		}
	}
	for _, lines := range [...]*links{&rows, &columns} {
		region := lines.prune(s.side)
		if region >= 0 {
			s.failures[byRegion][region]++
			return false
		}
	}
	for row := range s.side {
		var kept uint32
		for region := range s.side {
			inRow := -(rows[region] >> row & 1) // all bits or none, without a branch
			kept |= s.members[region][row] & columns[region] & inRow
		}
		open[row] &= kept
	}
	return true
}

// choose returns an open cell of the unit that has the fewest of them per failure.
func (s *search) choose(open *cellSet, placed uint32) (row, col int) {
	var counts [3][maxSide]int
	var last [3][maxSide]solver.Cell
	for row := range grid.Bits(^placed & (1<<s.side - 1)) {
		for col := range grid.Bits(open[row]) {
			for family, unit := range [...]int{int(s.regions[row][col]), row, col} {
				counts[family][unit]++
				last[family][unit] = solver.Cell{Row: row, Col: col}
			}
		}
	}

	var best solver.Cell
	bestCount, bestWeight := 1, 0
	for family := range counts {
		for unit, count := range counts[family][:s.side] {
			weight := s.failures[family][unit] + 1
			if count > 0 && count*bestWeight < bestCount*weight {
				best = last[family][unit]
				bestCount = count
				bestWeight = weight
			}
		}
	}
	return best.Row, best.Col
}

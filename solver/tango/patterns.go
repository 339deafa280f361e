package tango

import "math/bits"

// A patternSet is a set of the ways to fill one line, of which there are at most 84.
type patternSet struct{ low, high uint64 }

func (s patternSet) and(t patternSet) patternSet {
	return patternSet{low: s.low & t.low, high: s.high & t.high}
}

func (s *patternSet) add(t patternSet) {
	s.low |= t.low
	s.high |= t.high
}

func (s patternSet) empty() bool { return s.low|s.high == 0 }
func (s patternSet) count() int  { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// A patternTable sorts the legal lines of one length by what they hold at each place.
type patternTable struct {
	symbol [maxSide][3]patternSet // [place][Sun or Moon]; [place][0] holds them all
	sign   [maxSide][3]patternSet // [place][Equal or Opposite], between the place and the next; likewise
}

var patternTables = func() (tables [maxSide + 1]*patternTable) {
	for side := minSide; side <= maxSide; side += 2 {
		tables[side] = newPatternTable(side)
	}
	return tables
}()

func newPatternTable(side int) *patternTable {
	table := new(patternTable)
	next := patternSet{low: 1}
	for moons := range uint(1) << side {
		suns := moons ^ (1<<side - 1)
		if bits.OnesCount(moons) != side/2 || hasThree(moons) || hasThree(suns) {
			continue
		}
		changes := moons ^ moons>>1 // the places that differ from the next
		for place := range side {
			symbol := Sun + moons>>place&1
			sign := Equal + changes>>place&1
			table.symbol[place][0].add(next)
			table.symbol[place][symbol].add(next)
			table.sign[place][0].add(next)
			table.sign[place][sign].add(next)
		}
		next = patternSet{low: next.low << 1, high: next.high<<1 | next.low>>63}
	}
	return table
}

// hasThree reports whether three neighbouring places are set.
func hasThree(places uint) bool { return places&(places>>1)&(places>>2) != 0 }

// patterns returns the ways to fill a line that agree with its signs and with a board.
func (p *Puzzle) patterns(board *layer, line int) patternSet {
	table := patternTables[p.side]
	set := table.symbol[0][0]
	for place := range p.side {
		set = set.and(table.symbol[place][board.at(p.cell(line, place))])
		set = set.and(table.sign[place][p.signAfter(line, place)])
	}
	return set
}

// forced returns the symbol that every pattern of a set has at a place, or 0.
func (t *patternTable) forced(set patternSet, place int) int {
	switch {
	case set.and(t.symbol[place][Moon]).empty():
		return Sun
	case set.and(t.symbol[place][Sun]).empty():
		return Moon
	}
	return 0
}

package wend

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/internal/poll"
)

const (
	// maxSplits is how many of the best splits Solve returns.
	maxSplits = 50
	// maxRemembered bounds a search's memory.
	maxRemembered = 1 << 16
	// countingBudget is the number of moves after which a search that knows of several splits stops counting.
	countingBudget = 1 << 14
	// countBits holds a count of words, which is at most maxWords. A uint64 has
	// room for twelve such counts, and at most nine distinct lengths fit a board.
	countBits = 5
	countMask = 1<<countBits - 1
)

// A split is a list of words, whose tail it shares with other splits.
type split struct {
	word *trace
	rest *split
	cost int
}

// An outcome is the ways to split some cells: how many there are, and the best of them in order.
type outcome struct {
	count int
	best  []*split
}

// A remainder is what is left to do: the cells, and the lengths that their words must have.
type remainder struct {
	free    uint64
	lengths uint64 // a count of countBits for each distinct length
}

// A splitter is an exact cover of the letters by traces. It works each remainder out once.
type splitter struct {
	*poll.Counter
	unit       [maxCells + 1]uint64 // 1 in each length's count; all 0 where lengths are unknown
	puzzle     *Puzzle
	stack      []*trace
	laid       []*trace // the words on the board
	remembered map[remainder]outcome
	whole      int  // splits of the whole board met so far
	cutShort   bool // whether there may be more splits than were counted
}

func (p *Puzzle) split(counter *poll.Counter, traces []trace) (result outcome, counted bool) {
	s := splitter{Counter: counter, puzzle: p, remembered: make(map[remainder]outcome)}
	all := remainder{free: p.layout().open}
	unit := uint64(1)
	for _, length := range p.Lengths() {
		if s.unit[length] == 0 {
			s.unit[length] = unit
			unit <<= countBits
		}
		all.lengths += s.unit[length]
	}
	live := make([]*trace, len(traces))
	for i := range traces {
		live[i] = &traces[i]
	}
	result = s.cover(all, live)
	return result, !s.cutShort
}

// cover splits a remainder, using those of the traces that fit it.
func (s *splitter) cover(left remainder, traces []*trace) outcome {
	if left.free == 0 {
		s.whole++
		return outcome{count: 1, best: []*split{{}}}
	}
	result, known := s.remembered[left]
	if known {
		return result
	}

	mark := len(s.stack)
	for _, t := range traces {
		if s.fits(t, left) {
			s.stack = append(s.stack, t)
		}
	}
	live := s.stack[mark:]

	cell := mostConstrained(left.free, live)
	for _, t := range live {
		if t.cells&cell == 0 {
			continue
		}
		if !s.Move() || s.Moves > countingBudget && s.whole > 1 {
			s.cutShort = true
			break
		}
		s.laid = append(s.laid, t)
		if s.Watched() {
			s.Show(s.puzzle.fill(s.laid))
		}
		rest := remainder{free: left.free &^ t.cells, lengths: left.lengths - s.unit[len(t.word)]}
		result.add(t, s.cover(rest, live))
		s.laid = s.laid[:len(s.laid)-1]
	}

	s.stack = s.stack[:mark]
	if cell != 0 && len(s.remembered) < maxRemembered {
		s.remembered[left] = result
	}
	return result
}

// fits reports whether a trace lies on free cells and has a length that is still wanted.
func (s *splitter) fits(t *trace, left remainder) bool {
	unit := s.unit[len(t.word)]
	return t.cells&^left.free == 0 && (unit == 0 || left.lengths&(countMask*unit) != 0)
}

// mostConstrained returns, as a set, the free cell that the fewest traces use, or no cell if some cell has none.
func mostConstrained(free uint64, live []*trace) uint64 {
	var digits [17]uint64 // the binary digits of each cell's count, which is at most maxTraces
	var reached uint64
	for _, t := range live {
		reached |= t.cells
		carry := t.cells
		for i := 0; carry != 0; i++ {
			overflow := digits[i] & carry
			digits[i] ^= carry
			carry = overflow
		}
	}
	if reached != free {
		return 0
	}
	for _, digit := range slices.Backward(digits[:]) {
		if free&^digit != 0 {
			free &^= digit
		}
	}
	return free & -free
}

// add takes in the splits that are a word and then one of the rest.
func (o *outcome) add(word *trace, rest outcome) {
	o.count += min(rest.count, math.MaxInt-o.count)
	for _, tail := range rest.best {
		total := cost(word.entry) + tail.cost
		at, _ := slices.BinarySearchFunc(o.best, total+1, func(s *split, cost int) int { return s.cost - cost })
		if at == maxSplits {
			break
		}
		kept := o.best[:min(len(o.best), maxSplits-1)]
		o.best = slices.Insert(kept, at, &split{word: word, rest: tail, cost: total})
	}
}

// words lists a split's words as the game does, shortest first.
func (s *split) words() []*trace {
	var words []*trace
	for ; s.word != nil; s = s.rest {
		words = append(words, s.word)
	}
	slices.SortFunc(words, func(a, b *trace) int {
		return cmp.Or(len(a.word)-len(b.word), cmp.Compare(a.word, b.word), cmp.Compare(a.path, b.path))
	})
	return words
}

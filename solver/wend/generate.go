package wend

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
)

// The daily puzzles' sides and symmetries, and how often each comes.
var (
	sizes          = []int{5, 6, 7}
	sizeShares     = []int{39, 33, 28}
	symmetries     = []grid.Symmetry{grid.HalfTurn, grid.Mirror, grid.NoSymmetry}
	symmetryShares = []int{5, 4, 1}
)

const (
	longestSet  = 11 // the most letters in a word that a setter uses
	fewestWords = 3  // so that a board is more than two long words
	// One board in repeatOdds may have two words of one length.
	repeatOdds = 16
	// These end the search on a board that may have no room; the generator then takes another.
	pathTries   = 200
	lengthTries = 100
	// roomNoise lets a cell with one free neighbour more win now and then, so that the paths vary.
	roomNoise = 2
)

// setterWords holds the everyday words by length and then by rank: no inflections, and none offensive.
var setterWords = sync.OnceValue(func() (words *[longestSet + 1][lexicon.Level35 + 1][]string) {
	words = new([longestSet + 1][lexicon.Level35 + 1][]string)
	for word, entry := range english.Words(lexicon.Level35) {
		// The dictionary has no words of two letters, so it does not know IFS and OHS for plurals.
		shortPlural := len(word) == minLength && word[minLength-1] == 'S'
		if len(word) <= longestSet && !shortPlural && entry&(lexicon.Inflected|lexicon.Offensive) == 0 {
			words[len(word)][entry.Rank()] = append(words[len(word)][entry.Rank()], word)
		}
	}
	return words
})

// rankShares is how many of a hundred words are drawn from each rank.
var rankShares = []int{lexicon.Level10: 35, lexicon.Level20: 40, lexicon.Level35: 25}

func generate(ctx context.Context, rng *rand.Rand, order solver.Order) (solver.Puzzle, solver.Fill, error) {
	if err := grid.CheckOrder(order, name, sizes, solver.Levels); err != nil {
		return nil, solver.Fill{}, err
	}
	side := order.Size
	if side == 0 {
		side = sizes[grid.Weighted(rng, sizeShares)]
	}
	for ctx.Err() == nil {
		p := Puzzle{rows: side, cols: side}
		p.block(rng)
		if !p.write(rng) {
			continue
		}
		answer, traces := p.onlySplit(ctx)
		if answer != nil && rules.Fits(order, func() *state { return newState(&p, p.usable(traces, common)) }) {
			return p, p.fill(answer), nil
		}
	}
	return nil, solver.Fill{}, ctx.Err()
}

// block shuts some cells, in short runs that each have a twin.
func (p *Puzzle) block(rng *rand.Rand) {
	symmetry := symmetries[grid.Weighted(rng, symmetryShares)]
	size := p.rows * p.cols
	open := size - size/9 - rng.IntN(size/5) // from a ninth to about a third is blocked
	for bits.OnesCount64(p.layout().open) > open {
		cell := p.cell(rng.IntN(size))
		heading := rng.IntN(4)
		for run := 1 + rng.IntN(p.rows/2); run > 0 && cell.In(p.rows, p.cols); run-- {
			p.cells[p.index(cell)] = Blocked
			p.cells[p.index(symmetry(cell, p.rows-1))] = Blocked
			cell = cell.Neighbours()[heading]
		}
	}
}

// write fills the open cells with words, and reports false if it found no room for them.
func (p *Puzzle) write(rng *rand.Rand) bool {
	l := p.layout()
	lengths := randomLengths(rng, bits.OnesCount64(l.open), min(longestSet, 2*p.rows-2))
	if l.pocket(l.open) != l.open || lengths == nil {
		return false
	}
	for i, length := range lengths {
		p.lengths[i] = uint8(length)
	}
	for range pathTries {
		paths := l.randomPaths(rng, grid.Shuffle(rng, lengths))
		if paths == nil {
			continue
		}
		for _, path := range paths {
			p.writeWord(rng, path)
		}
		return true
	}
	return false
}

// writeWord spells a random word along a path.
func (p *Puzzle) writeWord(rng *rand.Rand, path []int) {
	rank := grid.Weighted(rng, rankShares)
	word := grid.Pick(rng, setterWords()[len(path)][rank]...)
	for i, letter := range []byte(word) {
		p.cells[path[i]] = letter - 'A' + 1
	}
}

// randomLengths returns three or more lengths, in order, that add up to a total.
// As in the daily puzzles, they are nearly always all different.
func randomLengths(rng *rand.Rand, total, longest int) []int {
	repeats := rng.IntN(repeatOdds) == 0
	for range lengthTries {
		var lengths []int
		left := total
		for _, extra := range rng.Perm(longest - minLength + 1) {
			length := minLength + extra
			if repeats && len(lengths) > 0 && rng.IntN(2) == 0 {
				length = lengths[0]
			}
			if length <= left {
				lengths = append(lengths, length)
				left -= length
			}
		}
		if left == 0 && len(lengths) >= fewestWords {
			slices.Sort(lengths)
			return lengths
		}
	}
	return nil
}

// randomPaths tries once to cover the open cells with paths of the given lengths.
func (l *layout) randomPaths(rng *rand.Rand, lengths []int) [][]int {
	var paths [][]int
	free := l.open
	for _, length := range lengths {
		path := make([]int, length)
		choices := free
		for i := range path {
			if choices == 0 {
				return nil
			}
			path[i] = l.hemmedIn(rng, choices, free)
			free &^= 1 << path[i]
			choices = l.around(1<<path[i]) & free
		}
		if rng.IntN(2) == 0 {
			slices.Reverse(path)
		}
		paths = append(paths, path)
	}
	return paths
}

// hemmedIn picks one of some cells, likely one with few free neighbours, so that none is left behind.
func (l *layout) hemmedIn(rng *rand.Rand, choices, free uint64) int {
	best := 0
	lowest := math.Inf(1)
	for cell := range grid.Bits(choices) {
		neighbours := bits.OnesCount64(l.around(1<<cell) & free)
		room := float64(neighbours) + roomNoise*rng.Float64()
		if room < lowest {
			best = cell
			lowest = room
		}
	}
	return best
}

// onlySplit returns the board's words, and all its traces, if even the full list has no other split,
// each word can be traced in one way only, and nothing offensive can be traced anywhere, even by accident.
func (p *Puzzle) onlySplit(ctx context.Context) (words []*trace, traces []trace) {
	counter := poll.New(ctx)
	traces = p.traces(&counter, lexicon.Unlisted)
	if slices.ContainsFunc(traces, func(t trace) bool { return t.entry&lexicon.Offensive != 0 }) {
		return nil, nil
	}
	result, counted := p.split(&counter, p.usable(traces, full))
	if !counted || result.count != 1 {
		return nil, nil
	}
	words = result.best[0].words()
	for i, w := range words {
		retraces := func(t trace) bool { return t.cells == w.cells && t.word == w.word && t.path != w.path }
		if slices.ContainsFunc(traces, retraces) || i > 0 && words[i-1].word == w.word {
			return nil, nil
		}
	}
	return words, traces
}

package crossclimb

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/internal/crossclimb/ladder"
	"puzzle-arena/internal/crossclimb/ranker"
)

const (
	// laddersWithEnds is how many of the best ladders have their ends tried. The rest weigh next to nothing.
	laddersWithEnds = 60
	// endsTrust is the exponent of the ends' odds in a ladder's weight: they were fitted within a ladder, not across.
	endsTrust = 0.5
	// noEnds is the weight that is left to a ladder for which no ends are known, against the best ends found.
	noEnds = 1e-6
)

// A pair is a word for each end of a ladder.
type pair struct {
	pairKey
	odds float64
}

type pairKey struct {
	above, below int32
	shortcuts    int
}

// pairsOf lists the ends that a ladder may have. The player's letters may stand either way up.
func (c *climb) pairsOf(l ladder.Ladder) (pairs []pair) {
	for _, above := range c.graph.Neighbors[l.Words[0]] {
		for _, below := range c.graph.Neighbors[l.Words[Rows-1]] {
			repeats := above == below || slices.Contains(l.Words[:], above) || slices.Contains(l.Words[:], below)
			if repeats || !c.fitsEnds(above, below) && !c.fitsEnds(below, above) {
				continue
			}
			shortcuts := c.countTouching(above, l.Words[1:]) + c.countTouching(below, l.Words[:Rows-1])
			pairs = append(pairs, pair{pairKey: pairKey{above: above, below: below, shortcuts: shortcuts}})
		}
	}
	return pairs
}

func (c *climb) fitsEnds(top, bottom int32) bool {
	ends := c.endRows()
	return ends[0].allows(c.graph.Words[top]) && ends[1].allows(c.graph.Words[bottom])
}

func (c *climb) countTouching(word int32, others []int32) (count int) {
	for _, other := range others {
		if c.graph.Touches(word, other) {
			count++
		}
	}
	return count
}

func (c *climb) weighedPairs(l ladder.Ladder) []pair {
	pairs := c.pairsOf(l)
	for i, p := range pairs {
		odds, known := c.pairs[p.pairKey]
		if !known {
			odds = c.oddsOf(p.pairKey)
			c.pairs[p.pairKey] = odds
		}
		pairs[i].odds = odds
	}
	return pairs
}

// oddsOf weighs a pair by the clue or, without one or for a word that the tables lack, by how usual its words are.
func (c *climb) oddsOf(p pairKey) float64 {
	if c.hasEndsClue() && c.isOnShelf(p.above) && c.isOnShelf(p.below) {
		return exp(c.model.Pairs.Score(c.measure(p)))
	}
	odds := 1.0
	for _, word := range []int32{p.above, p.below} {
		switch {
		case !c.isOnShelf(word):
			odds *= noEnds
		case c.hasEndsClue():
			odds *= exp(c.clues.EndRanking.LogChances[word])
		default:
			odds *= c.clues.Shelf.Usual[word]
		}
	}
	return odds
}

func (c *climb) hasEndsClue() bool { return c.clues.Ends != nil && c.clues.Ends.Known }

func (c *climb) measure(p pairKey) []float32 {
	return c.clues.Ends.Measure(int(p.above), int(p.below), c.clues.EndRanking.LogChances, p.shortcuts)
}

func totalOdds(pairs []pair) (total float64) {
	for _, p := range pairs {
		total += p.odds
	}
	return total
}

// weighByEnds sorts the best ladders again, in favour of those that have good ends.
func (c *climb) weighByEnds(ladders []ladder.Ladder) []ladder.Ladder {
	ladders = ladders[:min(len(ladders), laddersWithEnds)]
	totals := make([]float64, len(ladders))
	for i, l := range ladders {
		totals[i] = totalOdds(c.weighedPairs(l))
	}
	best := slices.Max(totals)
	if best == 0 {
		return ladders
	}
	for i, total := range totals {
		ladders[i].Weight *= math.Pow(total/best+noEnds, endsTrust)
	}
	slices.SortStableFunc(ladders, func(a, b ladder.Ladder) int { return cmp.Compare(b.Weight, a.Weight) })
	return ladders
}

// addEnds puts the best ends on the best ladder, if the puzzle says anything of them, and turns it the right way up.
func (c *climb) addEnds(a *Answer, ladders []ladder.Ladder) {
	if c.Ends == "" && c.Top == "" && c.Bottom == "" {
		return
	}
	pairs := c.weighedPairs(ladders[0])
	if len(pairs) == 0 {
		a.Remark = "No two known words fit the ends of this ladder."
		return
	}
	best := slices.MaxFunc(pairs, func(a, b pair) int { return cmp.Compare(a.odds, b.odds) })
	words := []int32{best.above, best.below}
	shares := c.endShares(ladders, pairs)
	phrase, reversed := "", false
	if c.hasEndsClue() && c.isOnShelf(best.above) && c.isOnShelf(best.below) {
		phrase, reversed = c.clues.Ends.Phrase(int(best.above), int(best.below))
	}
	if !c.fitsEnds(best.above, best.below) || reversed && c.fitsEnds(best.below, best.above) {
		slices.Reverse(a.Ladder)
		slices.Reverse(words)
		slices.Reverse(shares)
	}
	for i, row := range c.endRows() {
		rung := c.choose(row, words[i], shares[i], c.model.EndCalibration)
		if c.hasEndsClue() && c.isOnShelf(words[i]) {
			rung.Reason = cmp.Or(phrase, c.clues.Ends.Reason(int(words[i])))
		}
		a.Ends = append(a.Ends, rung)
	}
	a.Ladder = slices.Concat([]string{a.Ends[0].Word}, a.Ladder, []string{a.Ends[1].Word})
}

// endShares gives each word its share at either end of the best ladder, which is no surer than the word beside it.
func (c *climb) endShares(ladders []ladder.Ladder, pairs []pair) [][]float64 {
	var shares [][]float64
	for side, beside := range []int32{ladders[0].Words[0], ladders[0].Words[Rows-1]} {
		var agreeing, all float64
		for _, l := range ladders {
			all += l.Weight
			if l.Words[0] == beside || l.Words[Rows-1] == beside {
				agreeing += l.Weight
			}
		}
		scale := agreeing / all / totalOdds(pairs)
		words := make([]float64, len(c.graph.Words))
		for _, p := range pairs {
			words[[]int32{p.above, p.below}[side]] += scale * p.odds
		}
		shares = append(shares, words)
	}
	return shares
}

// EndsCase lists the pairs for a ladder of seven known words, to fit the ranker of pairs on.
// It is nil if the tables lack one of the ends.
func EndsCase(seven []string, clues Clues) ranker.Case {
	p := Puzzle{Length: len(seven[0])}
	for _, word := range seven[1 : Rows+1] {
		p.Rows = append(p.Rows, Row{Known: Pattern(word)})
	}
	c := newClimb(nil, p, clues)
	var l ladder.Ladder
	for i, row := range p.Rows {
		l.Words[i] = int32(slices.Index(c.graph.Words, string(row.Known)))
	}
	var right, wrong ranker.Case
	for _, pair := range c.pairsOf(l) {
		candidate := ranker.Candidate{Features: c.measure(pair.pairKey)}
		if c.graph.Words[pair.above] == seven[0] && c.graph.Words[pair.below] == seven[Rows+1] {
			right = append(right, candidate)
		} else {
			wrong = append(wrong, candidate)
		}
	}
	if right == nil {
		return nil
	}
	return append(right, wrong...)
}

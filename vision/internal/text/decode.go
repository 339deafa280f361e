package text

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

const (
	beamWidth = 12
	// leastChance is that of a character that is worth trying in a frame.
	leastChance = 2e-4
	// twinShare is how much of its probability an l lends to an I, and the other way round.
	// Many fonts draw the two alike, so the word must decide.
	twinShare = 0.15
)

// frames are the network's probabilities of each class, from left to right.
type frames [][]float32

// certainty returns the mean logarithm of the likeliest class's probability, for each character that they spell.
func (f frames) certainty() float64 {
	total, characters := 0.0, 0
	last := blank
	for _, frame := range f {
		best := slices.Index(frame, slices.Max(frame))
		total += math.Log(float64(frame[best]))
		if best != blank && best != last {
			characters++
		}
		last = best
	}
	if characters == 0 {
		return math.Inf(-1)
	}
	return total / float64(characters)
}

// A prefix is the start of a spelling, in the beam search.
type prefix struct {
	text string
	last int // its last class
}

// A tally is the probability of a prefix's alignments so far, by whether they end in a blank.
type tally struct {
	closed, open float64
	prior        float64 // of its finished words
}

func (t tally) score() float64 { return (t.closed + t.open) * t.prior }

// spellings returns the likeliest texts, each with its probability times that of its words.
// It is the prefix beam search of Hannun and others (2014).
func (f frames) spellings(opensText bool) map[string]float64 {
	beam := map[prefix]tally{{}: {closed: 1, prior: 1}}
	for _, frame := range f {
		beam = advance(beam, withTwins(frame), opensText)
	}
	found := map[string]float64{}
	for _, p := range bestOf(beam) {
		found[strings.TrimSpace(p.text)] += beam[p].score() * lastWordPrior(p.text, opensText)
	}
	return found
}

var smallL, capitalI = slices.Index(alphabet, 'l'), slices.Index(alphabet, 'I')

func withTwins(frame []float32) []float32 {
	frame = slices.Clone(frame)
	lent := twinShare * (frame[smallL] - frame[capitalI])
	frame[smallL] -= lent
	frame[capitalI] += lent
	return frame
}

// bestOf returns the prefixes that stay in the beam, in an order that is the same on every run.
func bestOf(beam map[prefix]tally) []prefix {
	sorted := slices.SortedFunc(maps.Keys(beam), func(a, b prefix) int {
		return cmp.Or(cmp.Compare(beam[b].score(), beam[a].score()), cmp.Compare(a.text, b.text))
	})
	return sorted[:min(len(sorted), beamWidth)]
}

func advance(beam map[prefix]tally, frame []float32, opensText bool) map[prefix]tally {
	next := map[prefix]tally{}
	add := func(p prefix, prior, closed, open float64) {
		next[p] = tally{closed: next[p].closed + closed, open: next[p].open + open, prior: prior}
	}
	for _, p := range bestOf(beam) {
		t := beam[p]
		add(p, t.prior, (t.closed+t.open)*float64(frame[blank]), t.open*float64(frame[p.last]))
		for class, chance := range frame {
			if class == blank || chance < leastChance {
				continue
			}
			before := t.closed
			if class != p.last {
				before += t.open
			}
			longer := prefix{text: p.text + string(alphabet[class]), last: class}
			prior := t.prior
			if alphabet[class] == ' ' {
				prior *= lastWordPrior(p.text, opensText)
			}
			add(longer, prior, 0, before*float64(chance))
		}
	}
	return next
}

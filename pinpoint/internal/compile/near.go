package compile

import (
	"math"

	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

const (
	nearWindow   = 10  // content words to either side
	rarestNear   = 7   // uses in the corpus; a rarer term is passed over
	mostNear     = 320 // links from one term
	leastNearPMI = 0.8 // below this a pair is not linked
	fullPMI      = 4.5 // the PMI that is stored as strength 1
	// One passage that repeats two words is weak evidence, so a pair counts once in this many positions.
	passageLength = 150
)

// A concordance lists where each term occurs in the corpus's content words.
type concordance struct {
	places    []int32   // by position: the place among the words to guess, or -1
	positions [][]int32 // by term
	total     int
}

func (c *compiler) newConcordance() concordance {
	index := concordance{positions: make([][]int32, len(c.Terms))}
	add := func(id corpus.ID) {
		base := c.Base(id)
		term := c.Terms[base]
		if !term.Content || term.Total < rarestNear {
			return
		}
		if index.positions[base] == nil {
			index.positions[base] = make([]int32, 0, term.Total)
		}
		index.positions[base] = append(index.positions[base], int32(len(index.places)))
		place, ok := c.place(base)
		if !ok {
			place = -1
		}
		index.places = append(index.places, place)
		index.total++
	}
	gap := func() { // no window reaches across it
		for range nearWindow {
			index.places = append(index.places, -1)
		}
	}
	gap()
	for _, document := range c.Documents() {
		add(document.Subject)
		for _, id := range document.Text {
			add(id)
		}
		gap()
	}
	return index
}

// cooccurrences counts the words that stand near one term.
type cooccurrences struct {
	byPlace    []cooccurrence
	seen       []int32 // the places with a count
	neighbours int     // all the words in the windows
}

type cooccurrence struct {
	count int32
	last  int32 // the position at which it was last counted
}

// count starts afresh, with the windows round these positions.
func (n *cooccurrences) count(index *concordance, positions []int32) {
	for _, place := range n.seen {
		n.byPlace[place] = cooccurrence{}
	}
	n.seen = n.seen[:0]
	n.neighbours = 0
	for _, at := range positions {
		for _, place := range index.places[at-nearWindow : at+nearWindow+1] {
			if place < 0 {
				continue
			}
			n.neighbours++
			pair := &n.byPlace[place]
			if pair.count == 0 {
				n.seen = append(n.seen, place)
			}
			if pair.count == 0 || at-pair.last > passageLength {
				pair.count++
				pair.last = at
			}
		}
	}
}

// linkNear links each term to the words that stand near it far more often than by chance.
func (c *compiler) linkNear() {
	const (
		smoothing = 0.5 // added to both counts, which shrinks the PMI of rare pairs towards 0
		discount  = 0.7 // of the expected count
	)
	index := c.newConcordance()
	near := cooccurrences{byPlace: make([]cooccurrence, len(c.words))}
	smoothedPMI := func(place int32) float64 {
		expected := float64(near.neighbours) * float64(c.Terms[c.words[place]].Total) / float64(index.total)
		return math.Log((float64(near.byPlace[place].count) + smoothing) / (discount*expected + smoothing))
	}

	var best []scored
	for term, positions := range index.positions {
		near.count(&index, positions)
		best = best[:0]
		for _, place := range near.seen {
			count := near.byPlace[place].count
			if count < 2 {
				continue
			}
			score := smoothedPMI(place)
			if score > leastNearPMI {
				best = append(best, scored{id: c.words[place], score: score * math.Sqrt(float64(count))})
			}
		}
		for _, word := range strongest(best, nearQuota(c.Terms[term])) {
			place, _ := c.place(word.id)
			c.link(corpus.ID(term), table.Near.Forward(), word.id, smoothedPMI(place)/fullPMI)
		}
	}
}

// nearQuota spends the table's bytes on common nouns rather than on names.
func nearQuota(term corpus.Term) int {
	const (
		linksPerRoot = 7 // for the square root of the term's count
		nameDivisor  = 3
	)
	quota := linksPerRoot * math.Sqrt(float64(term.Total))
	if term.MostlyCapitalized() || term.Words > 1 {
		quota /= nameDivisor
	}
	return min(int(quota), mostNear)
}

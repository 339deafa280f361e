package compile

import (
	"math"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/table"
)

const (
	nearWindow = 10 // content words to either side
	rarestNear = 7
	mostNear   = 320
	fullPMI    = 4.5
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
		if term := c.Terms[base]; term.Content && term.Total >= rarestNear {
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

// linkNear links each term to the words that stand near it far oftener than by chance.
func (c *compiler) linkNear() {
	// One passage that repeats two words is weak evidence, so a meeting counts once in this many positions.
	const passage = 150
	index := c.newConcordance()
	type meeting struct{ count, last int32 }
	meetings := make([]meeting, len(c.words))
	var met []int32
	var best []scored
	for term, positions := range index.positions {
		met, best = met[:0], best[:0]
		neighbours := 0
		for _, at := range positions {
			for _, place := range index.places[at-nearWindow : at+nearWindow+1] {
				if place < 0 {
					continue
				}
				neighbours++
				if m := &meetings[place]; m.count == 0 {
					met, *m = append(met, place), meeting{1, at}
				} else if at-m.last > passage {
					*m = meeting{m.count + 1, at}
				}
			}
		}
		// Both counts get a head start, which shrinks the PMI of rare meetings towards 0.
		shrunkPMI := func(place int32) float64 {
			expected := float64(neighbours) * float64(c.Terms[c.words[place]].Total) / float64(index.total)
			return math.Log((float64(meetings[place].count) + 0.5) / (0.7*expected + 0.5))
		}
		for _, place := range met {
			if count := meetings[place].count; count > 1 {
				if score := shrunkPMI(place); score > 0.8 {
					best = append(best, scored{c.words[place], score * math.Sqrt(float64(count))})
				}
			}
		}
		for _, near := range strongest(best, nearQuota(c.Terms[term])) {
			place, _ := c.place(near.id)
			c.link(corpus.ID(term), table.Near.Forward(), near.id, shrunkPMI(place)/fullPMI)
		}
		for _, place := range met {
			meetings[place] = meeting{}
		}
	}
}

// nearQuota spends the table's bytes on common nouns rather than on names.
func nearQuota(term corpus.Term) int {
	quota := 7 * math.Sqrt(float64(term.Total))
	if 2*term.Capitals > term.Total || term.Words > 1 {
		quota /= 3
	}
	return min(int(quota), mostNear)
}

package compile

import (
	"math"
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/source"
	"puzzle-arena/pinpoint/internal/table"
)

// A pairCounter counts by sorting, which takes far less memory than a map.
type pairCounter []uint64

func (p *pairCounter) add(first, second corpus.ID) { *p = append(*p, uint64(first)<<32|uint64(second)) }

func (p pairCounter) each(visit func(first, second corpus.ID, count int)) {
	slices.Sort(p)
	for start, end := 0, 0; start < len(p); start = end {
		for end < len(p) && p[end] == p[start] {
			end++
		}
		visit(corpus.ID(p[start]>>32), corpus.ID(p[start]), end-start)
	}
}

// pmi is the logarithm of how much oftener two terms meet than chance would have them.
func pmi(together, first, second, total int) float64 {
	return math.Log(float64(together) * float64(total) / (float64(first+1) * float64(second+1)))
}

func (c *compiler) linkPairs() {
	total := 0
	for _, count := range c.library.Written {
		total += count
	}
	for _, pair := range c.library.Pairs {
		first, second, _ := strings.Cut(english.Term(pair.Text), " ")
		if pmi(pair.Count, c.library.Written[first], c.library.Written[second], total) > 0 && !c.isOffensive(c.Find(first+" "+second)) {
			c.relate(c.Add(first), table.Pair, c.Add(second), logScale(pair.Count, table.FullCount))
		}
	}
	c.linkCorpusPairs()
}

// linkCorpusPairs finds what the ready-made pairs lack: phrases as one half, and small words between.
func (c *compiler) linkCorpusPairs() {
	var nouns, objects, ofs pairCounter
	var terms []corpus.ID
	total, of := 0, c.Find("of")
	for _, document := range c.Documents() {
		total += len(document.Text)
		terms = append(c.Chunks(append(terms[:0], corpus.Stop), document.Text), corpus.Stop, corpus.Stop, corpus.Stop, corpus.Stop)
		for i := 1; i+4 < len(terms); i++ {
			if !c.Terms[terms[i]].Content {
				continue
			}
			next := i + 1
			if terms[next] == of {
				next++
			}
			determined := english.IsDeterminer(c.Terms[terms[next]].Text)
			if determined {
				next++
			}
			switch {
			case !c.Terms[terms[next]].Content || c.Terms[terms[next+1]].Content:
			case terms[i+1] == of:
				ofs.add(terms[i], terms[next])
			case determined:
				if verb := c.Root(c.Terms[c.Base(terms[i])].Text); c.WordNet[verb]&source.Verb != 0 {
					objects.add(c.Find(verb), terms[next])
				}
			case !c.Terms[terms[i-1]].Content:
				nouns.add(terms[i], terms[next])
			}
		}
	}
	c.linkCounted(nouns, table.NounPair, total)
	c.linkCounted(objects, table.Object, total)
	c.linkCounted(ofs, table.Of, total)
}

func (c *compiler) linkCounted(pairs pairCounter, relation table.Relation, total int) {
	// A pair seen once counts only between everyday words that are far from chance.
	const leastPMI, leastPMIOnce, rarestOnce = 1, 3.5, 25
	pairs.each(func(first, second corpus.ID, count int) {
		a, b := c.Terms[c.Base(first)], c.Terms[c.Base(second)]
		score := pmi(count, int(a.Total), int(b.Total), total)
		everyday := min(a.Total, b.Total) >= rarestOnce && 2*a.Capitals < a.Total && 2*b.Capitals < b.Total
		if (count > 1 && score > leastPMI || everyday && score > leastPMIOnce) && !c.isOffensive(c.Find(a.Text+" "+b.Text)) {
			c.relate(first, relation, second, logScale(count, table.FullCount))
		}
	})
}

package compile

import (
	"math"
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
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

// pmi is the logarithm of how much more often two terms meet than chance would have them.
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
		score := pmi(pair.Count, c.library.Written[first], c.library.Written[second], total)
		if score > 0 && !c.isOffensive(c.Find(first+" "+second)) {
			c.relate(c.Add(first), table.Pair, c.Add(second), logScale(pair.Count, table.FullCount))
		}
	}
	c.linkCorpusPairs()
}

// linkCorpusPairs finds what the ready-made pairs lack: phrases as one half, and small words between.
func (c *compiler) linkCorpusPairs() {
	pairs := corpusPairs{compiler: c, of: c.Find("of")}
	padding := slices.Repeat([]corpus.ID{corpus.Stop}, pairLookAhead)
	var terms []corpus.ID
	total := 0
	for _, document := range c.Documents() {
		total += len(document.Text)
		terms = append(terms[:0], corpus.Stop)
		terms = c.Chunks(terms, document.Text)
		terms = append(terms, padding...)
		for i := 1; i+pairLookAhead < len(terms); i++ {
			if c.Terms[terms[i]].Content {
				pairs.readAt(terms, i)
			}
		}
	}
	c.linkCounted(pairs.nouns, table.NounPair, total)
	c.linkCounted(pairs.objects, table.Object, total)
	c.linkCounted(pairs.ofs, table.Of, total)
}

// pairLookAhead is how far past a pair's first term it is read: "of", a determiner, the second term and the next.
const pairLookAhead = 4

// corpusPairs counts "poker face", "keep a secret" and "deck of cards".
type corpusPairs struct {
	*compiler
	of                  corpus.ID
	nouns, objects, ofs pairCounter
}

// readAt counts the pair that starts at a content term, if there is one.
func (p *corpusPairs) readAt(terms []corpus.ID, i int) {
	next := i + 1
	hasOf := terms[next] == p.of
	if hasOf {
		next++
	}
	hasDeterminer := english.IsDeterminer(p.Terms[terms[next]].Text)
	if hasDeterminer {
		next++
	}
	endsPhrase := p.Terms[terms[next]].Content && !p.Terms[terms[next+1]].Content
	if !endsPhrase {
		return
	}
	switch {
	case hasOf:
		p.ofs.add(terms[i], terms[next])
	case hasDeterminer:
		verb := p.Root(p.Terms[p.Base(terms[i])].Text)
		if p.WordNet[verb]&source.Verb != 0 {
			p.objects.add(p.Find(verb), terms[next])
		}
	case !p.Terms[terms[i-1]].Content:
		p.nouns.add(terms[i], terms[next])
	}
}

func (c *compiler) linkCounted(pairs pairCounter, relation table.Relation, total int) {
	const (
		leastPMI = 1
		// A pair seen once counts only between everyday words that are far from chance.
		leastPMIOnce = 3.5
		rarestOnce   = 25
	)
	pairs.each(func(first, second corpus.ID, count int) {
		a, b := c.Terms[c.Base(first)], c.Terms[c.Base(second)]
		score := pmi(count, int(a.Total), int(b.Total), total)
		everyday := min(a.Total, b.Total) >= rarestOnce && 2*a.Capitals < a.Total && 2*b.Capitals < b.Total
		significant := count > 1 && score > leastPMI || everyday && score > leastPMIOnce
		if significant && !c.isOffensive(c.Find(a.Text+" "+b.Text)) {
			c.relate(first, relation, second, logScale(count, table.FullCount))
		}
	})
}

package compile

import (
	"slices"
	"strings"

	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

// rarestVector is how often the corpus must have a term for its vector to be worth its bytes.
const rarestVector = 14

// A packer turns the merged links into the words and entries of a table.
type packer struct {
	*compiler
	vectors *Vectors
	rows    map[string]int32
	plurals map[corpus.ID]corpus.ID // the commonest plural of each singular
}

func (c *compiler) newPacker(vectors *Vectors) *packer {
	p := &packer{compiler: c, vectors: vectors, rows: map[string]int32{}, plurals: map[corpus.ID]corpus.ID{}}
	for row, term := range vectors.Terms {
		p.rows[term] = int32(row)
	}
	for id, term := range c.Terms {
		if term.Base != corpus.ID(id) && term.Count > c.Terms[p.plurals[term.Base]].Count {
			p.plurals[term.Base] = corpus.ID(id)
		}
	}
	return p
}

func (p *packer) vectorsOf(term string) (in, out table.Vector) {
	row, ok := p.rows[term]
	if !ok {
		return in, out
	}
	rawIn, rawOut := p.vectors.Model.Vectors(row)
	return table.Quantize(table.Normalize(slices.Clone(rawIn))), table.Quantize(rawOut)
}

// entries yields every term that has links, or whose singular has.
func (p *packer) entries(yield func(table.Entry) bool) {
	starts := make([]int32, len(p.Terms)+1)
	for _, link := range p.links {
		starts[link.term+1]++
	}
	for id := range p.Terms {
		starts[id+1] += starts[id]
	}
	linked := func(id corpus.ID) bool { return starts[id+1] > starts[id] }
	var ids []corpus.ID
	for i, term := range p.Terms {
		id := corpus.ID(i)
		if linked(id) || linked(term.Base) || p.headwords[id] {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b corpus.ID) int { return strings.Compare(p.Terms[a].Text, p.Terms[b].Text) })
	for _, id := range ids {
		entry := p.describeTerm(id)
		for _, link := range p.links[starts[id]:starts[id+1]] {
			entry.Links = append(entry.Links, link.Link)
		}
		if !yield(trim(entry)) {
			return
		}
	}
}

func (p *packer) describeTerm(id corpus.ID) table.Entry {
	term := p.Terms[id]
	entry := table.Entry{
		Term:     term.Text,
		Plural:   p.Terms[p.plurals[id]].Text,
		Count:    int(term.Count),
		Headword: p.headwords[term.Base],
	}
	if term.Base != id {
		entry.Singular = p.Terms[term.Base].Text
	}
	if root := p.Root(term.Text); root != term.Text {
		entry.Root = root
	}
	rarest := int32(rarestVector)
	if term.MostlyCapitalized() && !p.subjects[id] { // a name without an article of its own
		rarest *= 2
	}
	if term.Total >= rarest {
		entry.Vector, _ = p.vectorsOf(term.Text)
	}
	return entry
}

// Package compile gathers, from the sources, the evidence that terms and words
// belong together, and packs it into a table. It never sees a puzzle.
package compile

import (
	"cmp"
	"context"
	"math"
	"slices"

	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/resources"
)

// How often the corpus must have a term for it to count in each way.
const (
	rarestKnown    = 3 // as something that may be a clue
	rarestFamiliar = 5 // as a keyword, as half of a compound, or in spite of being a Latin name
)

type termLink struct {
	term corpus.ID
	table.Link
}

type compiler struct {
	*corpus.Corpus
	library *source.Library

	offensive map[corpus.ID]bool
	words     []corpus.ID        // those that may be guessed, the commonest first
	places    []int32            // by term: one more than its place in words
	subjects  map[corpus.ID]bool // of articles
	headwords map[corpus.ID]bool
	links     []termLink
}

// Tables returns the encoded table. It reports each stage as that begins.
func Tables(
	ctx context.Context, library *source.Library, text *corpus.Corpus, vectors *Vectors, report func(stage string),
) ([]byte, error) {
	c := &compiler{Corpus: text, library: library, subjects: map[corpus.ID]bool{}, headwords: map[corpus.ID]bool{}}
	for _, stage := range []struct {
		name string
		run  func()
	}{
		{"offensive words", c.findOffensive},
		{"words to guess", c.chooseWords},
		{"dictionary phrases", c.linkPhrases},
		{"compounds", c.linkCompounds},
		{"word pairs", c.linkPairs},
		{"hypernyms and parts", c.linkWordNet},
		{"senses", c.linkSenses},
		{"facts and lists", c.linkFacts},
		{"category patterns", c.linkPatterns},
		{"articles", c.linkArticles},
		{"near words", c.linkNear},
		{"packing", c.mergeLinks},
	} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		report(stage.name)
		stage.run()
	}
	packer := c.newPacker(vectors)
	return table.Encode(resources.PinpointLicense, packer.describeWords(), packer.entries)
}

// place returns where a term, in any number, stands among the words to guess.
func (c *compiler) place(id corpus.ID) (int32, bool) {
	base := c.Base(id)
	if int(base) < len(c.places) && c.places[base] > 0 {
		return c.places[base] - 1, true
	}
	return 0, false
}

func (c *compiler) isWord(id corpus.ID) bool {
	_, ok := c.place(id)
	return ok
}

// link records evidence, if the word is one that may be guessed.
func (c *compiler) link(term corpus.ID, channel table.Channel, word corpus.ID, strength float64) {
	place, ok := c.place(word)
	if !ok || term <= corpus.Stop || c.Base(term) == c.Base(word) {
		return
	}
	link := table.Link{Word: place, Channel: channel, Strength: table.NewStrength(strength)}
	if channel.Relation().IsPhrase() {
		link.Plural = word != c.Base(word)
	} else {
		term = c.Base(term)
	}
	c.links = append(c.links, termLink{term: term, Link: link})
}

// relate records a relation for both of its ends.
func (c *compiler) relate(first corpus.ID, relation table.Relation, second corpus.ID, strength float64) {
	c.link(first, relation.Forward(), second, strength)
	c.link(second, relation.Backward(), first, strength)
}

// mergeLinks sorts the links and keeps the strongest of those that say the same.
func (c *compiler) mergeLinks() {
	key := func(l termLink) uint64 { return uint64(l.term)<<32 | uint64(l.Channel)<<24 | uint64(l.Word) }
	slices.SortFunc(c.links, func(a, b termLink) int { return cmp.Compare(key(a), key(b)) })
	merged := c.links[:0]
	for rest := c.links; len(rest) > 0; {
		same := 1
		for same < len(rest) && key(rest[same]) == key(rest[0]) {
			same++
		}
		merged = append(merged, mergeSame(rest[:same]))
		rest = rest[same:]
	}
	c.links = merged
}

// mergeSame makes one link of several that differ only in strength and number.
func mergeSame(links []termLink) termLink {
	// A phrase is cited in the singular unless its plural is this much stronger: "mayfly", but "sunglasses".
	const pluralMargin = 0.25
	singular, plural := -1.0, -1.0
	for _, link := range links {
		strength := float64(link.Strength.Value())
		if link.Plural {
			plural = max(plural, strength)
		} else {
			singular = max(singular, strength)
		}
	}
	merged := links[0]
	merged.Strength = table.NewStrength(max(singular, plural))
	merged.Plural = plural > singular+pluralMargin
	return merged
}

// isObscure reports whether a term is a word that neither Wikipedia nor speech uses: nobody's clue.
func (c *compiler) isObscure(id corpus.ID) bool {
	term := c.Terms[id]
	unused := c.library.Written[term.Text] == 0 && c.library.Spoken[term.Text] == 0
	return term.Total < rarestKnown && term.Words == 1 && unused
}

// logScale maps a count to a strength that reaches 1 at full.
func logScale(count, full int) float64 { return math.Log1p(float64(count)) / math.Log1p(float64(full)) }

// senseWeight falls from 1 towards 0.4 with a meaning's place in its dictionary entry.
func senseWeight(rank int) float64 { return 0.4 + 0.6/(1+0.5*float64(rank)) }

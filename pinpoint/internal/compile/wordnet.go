package compile

import (
	"math"
	"strings"

	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

const (
	// Each step up the hierarchy weakens what is found there.
	stepWeight = 0.8
	mostSteps  = 4

	// Shares of the strength, for what is only indirectly said of a term.
	hypernymGlossShare = 0.25
	similarShare       = 0.6 // an adjective's similar ones, and its attribute
	classHeadShare     = 0.9 // "fruit" of "citrus fruit"
)

func (c *compiler) linkWordNet() {
	glosses := map[*source.Synset]corpus.Text{}
	concepts := map[*source.Synset][]corpus.ID{}
	for i, synset := range c.library.WordNet.Synsets {
		glosses[synset] = c.Synsets[i].Text
		for _, lemma := range synset.Lemmas {
			concepts[synset] = append(concepts[synset], c.Concept(lemma.Text))
		}
	}
	for _, synset := range c.library.WordNet.Synsets {
		for i, lemma := range synset.Lemmas {
			m := meaning{
				compiler: c,
				glosses:  glosses,
				concepts: concepts,
				term:     concepts[synset][i],
				weight:   senseWeight(lemma.Rank),
				steps:    mostSteps,
			}
			// Thousands of Latin names and rare phrases would fill the table with what nobody asks for.
			if isLatinName(synset, lemma) && c.Terms[m.term].Total < rarestFamiliar {
				continue
			}
			if c.Terms[m.term].Total < rarestKnown {
				m.steps = 1
			}
			m.linkLemmas(table.Synonym.Forward(), synset, 1)
			c.linkDefinition(m.term, table.Gloss, glosses[synset], m.weight)
			m.climb(synset, 0)
		}
	}
}

func isLatinName(synset *source.Synset, lemma source.Lemma) bool {
	const animals, plants = 5, 20 // WordNet's lexicographer files
	isSpecies := synset.Field == animals || synset.Field == plants
	return isSpecies && lemma.Text != strings.ToLower(lemma.Text) && lemma != synset.Lemmas[0]
}

// A meaning is a term in one of its synsets.
type meaning struct {
	*compiler
	glosses  map[*source.Synset]corpus.Text
	concepts map[*source.Synset][]corpus.ID
	term     corpus.ID
	weight   float64
	steps    int
}

// climb links the term to what a synset points at, and inherits from its hypernyms.
func (m meaning) climb(synset *source.Synset, step int) {
	strength := math.Pow(stepWeight, float64(step))
	for _, pointer := range synset.Pointers {
		symbol := pointer.Symbol
		switch {
		case symbol[0] == '@' && step < m.steps: // a hypernym
			m.linkLemmas(table.Hypernym.Forward(), pointer.To, strength)
			if step == 0 && m.Terms[m.term].Total >= rarestVector {
				for _, id := range m.glosses[pointer.To] {
					m.link(m.term, table.Gloss.Forward(), id, hypernymGlossShare*m.weight)
				}
			}
			m.climb(pointer.To, step+1)
		case step > 2: // from so far up only classes are inherited
		case symbol[0] == '%' && (step == 0 || m.steps > 1): // a part
			m.linkLemmas(table.Has.Forward(), pointer.To, strength)
		case symbol[0] == '#' && step < 2: // a whole
			m.linkLemmas(table.Has.Backward(), pointer.To, strength)
		case symbol == ";c" || symbol == ";r": // a topic or a region
			m.linkLemmas(table.Topic.Forward(), pointer.To, strength)
		case step > 0: // the rest is not inherited
		case symbol == "~": // a hyponym
			m.linkLemmas(table.Hypernym.Backward(), pointer.To, strength)
		case symbol == "&" || symbol == "=": // a similar adjective, or an attribute
			m.linkLemmas(table.Synonym.Forward(), pointer.To, similarShare)
		}
	}
}

func (m meaning) linkLemmas(channel table.Channel, synset *source.Synset, strength float64) {
	for i, id := range m.concepts[synset] {
		strength := strength * m.weight * senseWeight(synset.Lemmas[i].Rank)
		m.link(m.term, channel, id, strength)
		if m.Terms[id].Words > 1 && channel != table.Hypernym.Backward() {
			m.linkClassName(m.term, channel, id, strength)
		}
	}
}

// linkClassName links a term to the words of its class's name: a "citrus fruit"
// is a fruit, and has to do with citrus.
func (c *compiler) linkClassName(term corpus.ID, channel table.Channel, name corpus.ID, strength float64) {
	const weakestClass = 0.25 // of a weaker link, only the name's head is kept
	words := strings.Fields(c.Terms[name].Text)
	head := len(words) - 1
	for i, word := range words {
		if word == "of" {
			head = i - 1
		}
	}
	for i, word := range words {
		if i == head && channel.Relation() != table.Synonym {
			c.link(term, channel, c.Find(word), classHeadShare*strength)
		} else if strength > weakestClass {
			c.link(term, table.Class.Forward(), c.Find(word), strength)
		}
	}
}

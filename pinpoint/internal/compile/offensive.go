package compile

import (
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/pinpoint/internal/corpus"
)

// findOffensive marks the terms whose chief meaning, or half of whose meanings, a dictionary warns of.
func (c *compiler) findOffensive() {
	wiktionary := senseTallies{}
	for i, sense := range c.library.Senses {
		wiktionary.add(c.Senses[i].Subject, sense.Rank, sense.IsOffensive())
	}
	wordNet := senseTallies{}
	for _, synset := range c.library.WordNet.Synsets {
		warned := synset.IsOffensive()
		for _, lemma := range synset.Lemmas {
			wordNet.add(c.Concept(lemma.Text), lemma.Rank, warned)
		}
	}

	c.offensive = map[corpus.ID]bool{}
	for _, tallies := range []senseTallies{wiktionary, wordNet} {
		for id, tally := range tallies {
			if 2*tally.warned > tally.senses {
				c.offensive[id] = true
			}
		}
	}
}

// senseTallies counts each term's meanings in one dictionary, and those of them that it warns of.
type senseTallies map[corpus.ID]struct{ senses, warned int }

func (t senseTallies) add(id corpus.ID, rank int, warned bool) {
	const firstSenseWeight = 3 // the first meaning is the one that most people hear
	weight := 1
	if rank == 0 {
		weight = firstSenseWeight
	}
	tally := t[id]
	tally.senses += weight
	if warned {
		tally.warned += weight
	}
	t[id] = tally
}

func (c *compiler) isOffensive(id corpus.ID) bool { return c.offensive[c.Base(id)] }

// mustNotBeGuessed is stricter: "sperm whale" may be a clue or a reason, but is not offered.
func (c *compiler) mustNotBeGuessed(id corpus.ID) bool {
	return c.isOffensive(id) || slices.ContainsFunc(strings.Fields(c.Terms[id].Text), english.IsBlocked)
}

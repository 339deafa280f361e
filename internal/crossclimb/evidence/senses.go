package evidence

import (
	"math"
	"slices"

	"puzzle-arena/internal/crossclimb/lexicon"
)

const (
	// Cosines between these two count, in proportion, as a match of similar words.
	unrelatedCosine = 0.3
	sameCosine      = 1.1 // above 1, so that no other word is as good as the word itself
	// usualCosine is about that of two words of one definition. It gives the length of their mean vector.
	usualCosine = 0.25

	openingTerms = 3 // of a definition, among which it names the class
)

// A match compares a clue with one sense.
type match struct {
	keys            [mostKeys]float32 // how well the sense has each key; 1 for the very word
	exact, soft     float32           // the weight of the keys that it has
	precision       float32           // the share of the sense that the clue has
	cosine          float32
	weight          float32 // of the sense's terms
	head, neighbors bool
}

func (l *Library) match(c *clue, sense *lexicon.Sense) (m match) {
	var products, squares float32
	previous := nowhere // the key that the last term was
	for at, stem := range sense.Terms {
		weight := l.weights[stem]
		place := l.places[stem]
		var best float32
		same := nowhere
		for i := range c.keys {
			k := &c.keys[i]
			var likeness float32
			switch {
			case k.stem == stem:
				likeness = 1
				same = i
				products += k.weight * weight
				m.head = m.head || k.head && at < openingTerms
			case place != nowhere && k.cosines != nil:
				likeness = (k.cosines[place] - unrelatedCosine) / (sameCosine - unrelatedCosine)
				products += k.weight * weight * k.cosines[place]
			}
			if likeness > m.keys[i] {
				m.keys[i] = likeness
			}
			if likeness > best {
				best = likeness
			}
		}
		m.neighbors = m.neighbors || previous != nowhere && same == previous+1
		previous = same
		m.precision += weight * best
		m.weight += weight
		squares += weight * weight
	}
	m.exact, m.soft = c.weigh(&m.keys)
	m.precision /= max(m.weight, 1)
	m.cosine = c.share(products) / max(sqrt((1-usualCosine)*squares+usualCosine*m.weight*m.weight), 1)
	return m
}

// weigh adds up the keys that are matched exactly, and all in proportion.
func (c *clue) weigh(likenesses *[mostKeys]float32) (exact, soft float32) {
	for i := range c.keys {
		exact += c.keys[i].weight * flag(likenesses[i] == 1)
		soft += c.keys[i].weight * likenesses[i]
	}
	return exact, soft
}

// fit joins both directions of a match. The clue's side counts more: a definition may well say more than a clue.
func (c *clue) fit(m *match) float32 { return 0.7*c.share(m.soft) + 0.3*m.precision }

// commonness falls from 1 towards 0.6 with a sense's place in its entry.
func commonness(sense *lexicon.Sense) float32 {
	weight := 0.6 + 0.4/(1+0.4*float32(sense.Rank))
	if sense.Source == lexicon.Example {
		weight *= 0.7
	}
	return weight
}

// measureSenses fills in the features of a word's senses, and returns the best of them, or nil.
func (l *Library) measureSenses(c *clue, senses []lexicon.Sense, row *Row) (best *lexicon.Sense) {
	raise := func(feature int, value float32) { row[feature] = max(row[feature], value) }
	var union [mostKeys]float32
	var fourthPowers float32
	for i := range senses {
		sense := &senses[i]
		m := l.match(c, sense)
		fit := c.fit(&m)
		common := fit * commonness(sense)
		if common > row[commonMatch] {
			row[commonMatch] = common
			best = sense
		}
		raise(wordNetRecall+int(sense.Source), c.share(m.exact))
		raise(exactMatch, m.exact/sqrt(max(c.weight*m.weight, 1)))
		raise(exactWeight, m.exact)
		raise(softRecall, c.share(m.soft))
		raise(softMatch, fit)
		raise(senseCosine, m.cosine)
		raise(commonCosine, m.cosine*commonness(sense))
		raise(headMatch, flag(m.head)*fit)
		raise(pairMatch, flag(m.neighbors))
		fourthPowers += common * common * common * common
		for k := range c.keys {
			union[k] = max(union[k], m.keys[k])
		}
	}
	exact, soft := c.weigh(&union)
	row[unionRecall] = c.share(exact)
	row[unionSoftRecall] = c.share(soft)
	row[totalMatch] = sqrt(sqrt(fourthPowers))
	row[senseCount] = logCount(len(senses))
	return best
}

// measureRelatives looks for the clue's words among a word's synonyms and opposites.
func (c *clue) measureRelatives(word *lexicon.Word, row *Row) {
	for i := range c.keys {
		k := &c.keys[i]
		if slices.Contains(word.Synonyms, k.stem) {
			row[synonymShare] += c.share(k.weight)
			row[synonymOfHead] += flag(k.head)
		}
		if c.negated && slices.Contains(word.Opposites, k.stem) {
			row[oppositeShare] += c.share(k.weight)
		}
	}
}

func sqrt(value float32) float32 { return float32(math.Sqrt(float64(value))) }

package evidence

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"puzzle-arena/internal/crossclimb/lexicon"
)

var (
	// The game's standing words round the clue for the ends, and those that only say what shape the answer has.
	endsFrame = regexp.MustCompile(`(?i)^.*top \+ bottom \w+ *=|keep in mind.*$`)
	endsShape = regexp.MustCompile(`(?i)\b(two[- ]word|two|compound|hyphenated|phrase|meaning|describing|synonyms?|` +
		`different|expression|idiom|complete|pair|name)\b`)

	asksPhrase   = regexp.MustCompile(`(?i)two[- ]word|phrase|hyphenated`)
	asksCompound = regexp.MustCompile(`(?i)compound`)
)

// TrimEnds drops the game's standing words from the clue for the ends.
func TrimEnds(text string) string { return strings.TrimSpace(endsFrame.ReplaceAllString(text, "")) }

// The features of two words as the ends. The ranker's weights are stored in this order.
const (
	// The logarithms of the words' chances, each alone.
	betterAlone = iota
	worseAlone
	worseInPhrase
	rarerWord
	names
	sameForm
	likeness // of their vectors, where the clue asks for two of a kind
	likenessInPhrase

	// The two together, in their better order.
	together // where the clue asks for no phrase
	countInPhrase
	listedInPhrase
	seenInPhrase
	compoundAsked
	compoundInPhrase
	phraseMatch
	phraseCosine
	phraseVector

	shortcuts // ends that are one letter from a word of the ladder other than their neighbour

	// PairFeatures is how many there are.
	PairFeatures
)

// Ends is a reading of the clue for the top and the bottom word. It is safe for concurrent use.
type Ends struct {
	*Reading
	clue             *clue
	meaning          []float32
	phrase, compound bool // what the clue asks for
	joints           sync.Map
}

// A joint is what is known of two words in one order.
type joint struct {
	lexicon.Pair
	best                  *lexicon.Sense
	match, cosine, vector float32
}

func (j joint) strength() float32 { return logCount(j.Count) + float32(j.Listings) + 10*j.match }

// ReadEnds measures every word against the clue for the ends.
func (s *Shelf) ReadEnds(text string) (*Ends, error) {
	text = TrimEnds(text)
	c, err := s.parse(endsShape.ReplaceAllString(text, " "))
	if err != nil {
		return nil, err
	}
	e := &Ends{clue: c, meaning: c.meaning(), compound: asksCompound.MatchString(text)}
	e.phrase = e.compound || asksPhrase.MatchString(text)
	if !e.phrase { // "Two parts of a flower" are each in the singular
		c.first.Inflection = lexicon.Plain
		c.head.Inflection = lexicon.Plain
	}
	e.Reading, err = s.read(c)
	return e, err
}

func (e *Ends) joint(first, second int) joint {
	pair := e.shelf.Pair(e.shelf.Words[first].Text, e.shelf.Words[second].Text)
	if pair.Listings == 0 && !pair.Compound {
		return joint{Pair: pair}
	}
	if known, ok := e.joints.Load(pair.Text); ok {
		return known.(joint)
	}
	var row Row
	j := joint{Pair: pair, best: e.shelf.measureSenses(e.clue, pair.Senses, &row)}
	j.match = row[commonMatch]
	j.cosine = row[commonCosine]
	var k key
	// Damaged links would have failed the clue's own look-ups; here they only cost the pair its vector.
	_ = e.shelf.lookUp(&k, pair.Text, strings.ReplaceAll(pair.Text, " ", ""))
	for i := range min(len(k.vector), len(e.meaning)) {
		j.vector += k.vector[i] * e.meaning[i]
	}
	e.joints.Store(pair.Text, j)
	return j
}

// better returns the joint of two words in the order in which they are more used, and whether that is the reverse.
func (e *Ends) better(a, b int) (best joint, reversed bool) {
	forward := e.joint(a, b)
	backward := e.joint(b, a)
	if backward.strength() > forward.strength() {
		return backward, true
	}
	return forward, false
}

// Measure returns the features of two words, given the logarithm of each word's chance alone.
func (e *Ends) Measure(a, b int, alone []float32, shortcutCount int) []float32 {
	const least = -14 // below this, the ranker of single words knows nothing more
	row := make([]float32, PairFeatures)
	inPhrase := flag(e.phrase)
	row[betterAlone] = max(alone[a], alone[b], least)
	row[worseAlone] = max(min(alone[a], alone[b]), least)
	row[worseInPhrase] = inPhrase * (row[worseAlone] - least)
	row[rarerWord] = min(e.Rows[a][spoken], e.Rows[b][spoken])
	row[names] = e.Rows[a][isName] + e.Rows[b][isName]
	row[sameForm] = (1 - inPhrase) * flag(e.Rows[a][isSForm] == e.Rows[b][isSForm])
	row[shortcuts] = float32(shortcutCount)
	cosine := e.shelf.cosine(a, b)
	row[likeness] = (1 - inPhrase) * cosine
	row[likenessInPhrase] = inPhrase * cosine

	j, _ := e.better(a, b)
	row[together] = (1 - inPhrase) * (logCount(j.Count) + logCount(j.Listings))
	row[countInPhrase] = inPhrase * logCount(j.Count)
	row[listedInPhrase] = inPhrase * logCount(j.Listings)
	row[seenInPhrase] = inPhrase * flag(j.Text != "")
	row[compoundAsked] = flag(e.compound && j.Compound)
	row[compoundInPhrase] = flag(e.phrase && j.Compound)
	row[phraseMatch] = j.match
	row[phraseCosine] = j.cosine
	row[phraseVector] = j.vector
	return row
}

func (s *Shelf) cosine(a, b int) float32 {
	first := s.vectorPlace(a)
	second := s.vectorPlace(b)
	if first == nowhere || second == nowhere {
		return 0
	}
	return s.links.Words[first].In.Dot(s.links.Words[second].In.AddTo(nil, 1))
}

// Phrase gives the reason for two words that make the phrase asked for, or "", and whether b comes first in it.
func (e *Ends) Phrase(a, b int) (reason string, reversed bool) {
	j, reversed := e.better(a, b)
	if !e.phrase || j.Text == "" {
		return "", false
	}
	text := j.Text
	if j.Compound && (e.compound || j.Listings == 0) {
		text = strings.ReplaceAll(text, " ", "")
	}
	if j.best == nil || j.best.Source == lexicon.Example {
		return fmt.Sprintf("As in “%s”", text), reversed
	}
	return fmt.Sprintf("“%s”: %s", text, j.best.Text), reversed
}

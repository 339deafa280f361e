package compile

import (
	"maps"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
)

const (
	longestPhrase  = 9 // words
	fewestEditions = 3 // of Wikipedia that must have a title for it to be well known
)

// A phrase is an idiom, a title or a sample sentence.
type phrase struct {
	text     string
	words    []string
	listings int // none for a sentence
}

// phrases returns those of every source, sorted.
func (c *compiler) phrases() []phrase {
	listings := map[string]int{}
	add := func(text string, count int) {
		text, _ = english.CutAside(text)
		listings[english.Term(text)] += count
	}
	for term := range c.entries {
		add(term, 1)
	}
	for _, text := range c.library.Phrases {
		add(text, 1)
	}
	for _, title := range c.library.Titles {
		if title.Count >= fewestEditions {
			add(title.Text, 1)
		}
	}
	for _, synset := range c.library.WordNet.Synsets {
		for _, sentence := range examplesOf(synset) {
			add(sentence, 0)
		}
	}
	var phrases []phrase
	for _, text := range slices.Sorted(maps.Keys(listings)) {
		words := strings.Fields(text)
		if len(words) > 1 && len(words) <= longestPhrase && !slices.ContainsFunc(words, english.IsBlocked) {
			phrases = append(phrases, phrase{text: text, words: words, listings: listings[text]})
		}
	}
	return phrases
}

// pairs finds the phrases, neighbours and compounds that are made of two words on a shelf.
func (c *compiler) pairs(length int, onShelf english.Set, phrases []phrase) []lexicon.Pair {
	pairs := map[string]*lexicon.Pair{}
	amend := func(text string, change func(*lexicon.Pair)) {
		first, second, _ := strings.Cut(text, " ")
		if !onShelf[first] || !onShelf[second] {
			return
		}
		if pairs[text] == nil {
			pairs[text] = &lexicon.Pair{Text: text}
		}
		change(pairs[text])
	}
	for _, counted := range c.library.Pairs {
		amend(counted.Text, func(p *lexicon.Pair) { p.Count += counted.Count })
	}
	for _, listed := range phrases {
		amend(listed.asPair(length), func(p *lexicon.Pair) {
			p.Listings += listed.listings
			p.Senses = append(p.Senses, c.sensesOf(listed.text, 0)...)
		})
	}
	compounds := maps.Clone(c.spellings)
	for term := range c.entries {
		compounds[term] = true
	}
	for word := range compounds {
		if len(word) != 2*length {
			continue
		}
		amend(word[:length]+" "+word[length:], func(p *lexicon.Pair) {
			f := c.formOf(word)
			p.Compound = true
			p.Count += c.uses(word)
			p.Senses = slices.Concat(p.Senses, c.sensesOf(word, 0), c.sensesOf(f.base, f.parts))
		})
	}
	var sorted []lexicon.Pair
	for _, text := range slices.Sorted(maps.Keys(pairs)) {
		sorted = append(sorted, *pairs[text])
	}
	return sorted
}

// asPair spells a phrase as a pair of words of one length: "test tube", or "golf tees" for "golf tee".
func (p phrase) asPair(length int) string {
	if len(p.words) == 2 && len(p.words[1]) == length-1 {
		return p.text + "s"
	}
	return p.text
}

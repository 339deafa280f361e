// Package compile makes the Crossclimb tables from dictionaries and Wikipedia. It never sees a puzzle.
package compile

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
)

type compiler struct {
	library   *source.Library
	parts     map[string]source.Parts // in WordNet
	entries   map[string]*entry
	spellings english.Set

	terms   []lexicon.Term
	numbers map[string]int32
}

// Tables returns the encoded tables.
func Tables(ctx context.Context, library *source.Library, credits string) ([]byte, error) {
	c := &compiler{
		library:   library,
		parts:     map[string]source.Parts{},
		entries:   map[string]*entry{},
		spellings: english.NewSet(strings.Join(library.Spellings, " ")),
		numbers:   map[string]int32{},
	}
	c.readWordNet()
	c.readWiktionary()
	if err := c.readOpenings(ctx); err != nil {
		return nil, err
	}
	c.numberTerms()
	phrases := c.phrases()
	var shelves []lexicon.Shelf
	for length := lexicon.Shortest; length <= lexicon.Longest; length++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		shelves = append(shelves, c.shelf(length, phrases))
	}
	return lexicon.Encode(credits, c.terms, shelves)
}

// numberTerms lists every word that is in use, and weighs it by how few entries mention it.
func (c *compiler) numberTerms() {
	texts := slices.Concat(slices.Collect(maps.Keys(c.library.Written)), slices.Collect(maps.Keys(c.library.Spoken)))
	texts = slices.AppendSeq(texts, maps.Keys(c.parts))
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" || strings.Contains(text, " ") })
	slices.Sort(texts)
	for i, text := range slices.Compact(texts) {
		c.numbers[text] = int32(i)
		c.terms = append(c.terms, lexicon.Term{Text: text, Stem: int32(i)})
	}
	for i := range c.terms {
		term := &c.terms[i]
		f := c.usualForm(term.Text)
		if stem, ok := c.numbers[f.base]; ok {
			term.Stem = stem
			term.Inflection = f.inflection
		}
		if e := c.entries[c.terms[term.Stem].Text]; e != nil && e.inWordNet > 0 {
			term.Verb = float32(e.verbs) / float32(e.inWordNet)
		}
	}

	mentions := make([]int, len(c.terms))
	definitions := 0
	for term, e := range c.entries {
		for _, d := range e.definitions {
			definitions++
			for _, stem := range c.stems(d.Text, term) {
				mentions[stem]++
			}
		}
	}
	const smoothing = 20 // so that the rarest words weigh about the same
	for i, term := range c.terms {
		weight := math.Log(float64(definitions+2*smoothing) / float64(mentions[term.Stem]+smoothing))
		c.terms[i].Weight = float32(math.Round(8*weight) / 8) // few bits pack well
	}
}

// stems numbers the content words of a text, each once, without the word that it defines.
func (c *compiler) stems(text, defined string) (stems []int32) {
	for _, word := range english.ContentWords(english.Words(text)) {
		number, ok := c.numbers[word]
		if !ok {
			continue
		}
		stem := c.terms[number].Stem
		if c.terms[stem].Text != defined && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

func (c *compiler) shelf(length int, phrases []phrase) lexicon.Shelf {
	var shelf lexicon.Shelf
	texts := slices.Clone(c.library.Spellings)
	for _, term := range c.terms {
		texts = append(texts, term.Text)
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return len(text) != length || !isLetters(text) })
	slices.Sort(texts)
	onShelf := english.Set{}
	for _, text := range slices.Compact(texts) {
		if word := c.word(text); c.mayBeOffered(word) {
			shelf.Words = append(shelf.Words, word)
			onShelf[text] = true
		}
	}
	shelf.Pairs = c.pairs(length, onShelf, phrases)
	mayBeBlank := func(word string) bool { return onShelf[word] && !english.IsFunctionWord(word) }
	for _, p := range phrases {
		if slices.ContainsFunc(p.words, mayBeBlank) {
			shelf.Phrases = append(shelf.Phrases, p.text)
		}
	}
	return shelf
}

func (c *compiler) word(text string) lexicon.Word {
	f := c.formOf(text)
	word := lexicon.Word{
		Text:       text,
		Base:       f.base,
		Inflection: f.inflection,
		Headword:   c.parts[text] != 0,
		Common:     c.spellings[text],
		Written:    c.library.Written[text],
		Spoken:     c.library.Spoken[text],
		Senses:     slices.Concat(c.sensesOf(text, 0), c.sensesOf(f.base, f.parts)),
	}
	var synonyms, opposites []string
	for _, term := range []string{text, f.base} {
		if e := c.entries[term]; e != nil {
			synonyms = append(synonyms, e.synonyms...)
			opposites = append(opposites, e.opposites...)
		}
	}
	isPhrase := func(name string) bool { return strings.Contains(name, " ") }
	word.Synonyms = c.stems(strings.Join(slices.DeleteFunc(synonyms, isPhrase), " "), text)
	word.Opposites = c.stems(strings.Join(slices.DeleteFunc(opposites, isPhrase), " "), text)
	return word
}

// How often Wikipedia must have a word for it to be offered.
const (
	rarestWord = 3 // unless WordNet or the subtitles have it
	rarestName = 40
)

func (c *compiler) mayBeOffered(word lexicon.Word) bool {
	for _, term := range []string{word.Text, word.Base} {
		e := c.entries[term]
		if english.IsBlocked(term) || e != nil && 2*e.warned > e.senses {
			return false
		}
	}
	if word.Common {
		return word.Headword || word.Spoken > 0 || word.Written >= rarestWord || c.uses(word.Base) >= rarestWord
	}
	isDefined := len(word.Senses) > 0
	return word.Spoken > 0 && (isDefined || word.Written >= rarestName) || isDefined && word.Written >= rarestName
}

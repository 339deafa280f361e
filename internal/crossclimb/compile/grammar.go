package compile

import (
	"strings"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
)

// A form is a way to read a word as the inflection of another.
type form struct {
	base       string
	inflection lexicon.Inflection
	parts      source.Parts // those in which the base inflects so
	irregular  bool
}

// endings lists the regular inflections. The silent e comes first: "hoping" is not from "hop".
var endings = []struct {
	inflected, plain string
	inflection       lexicon.Inflection
	parts            source.Parts
}{
	{"ed", "e", lexicon.Past, source.Verb},
	{"ed", "", lexicon.Past, source.Verb},
	{"ing", "e", lexicon.Gerund, source.Verb},
	{"ing", "", lexicon.Gerund, source.Verb},
	{"er", "e", lexicon.Comparative, source.Adjective},
	{"er", "", lexicon.Comparative, source.Adjective},
	{"est", "e", lexicon.Comparative, source.Adjective},
	{"est", "", lexicon.Comparative, source.Adjective},
}

// formOf returns the likeliest reading of a word as inflected. Its base is empty if there is none.
func (c *compiler) formOf(word string) form {
	irregular := c.library.WordNet.Irregular
	isOther := func(base string) bool { return base != "" && base != word }
	if base := irregular[source.Verb][word]; isOther(base) {
		return form{base: base, inflection: verbInflection(word), parts: source.Verb, irregular: true}
	}
	if base := irregular[source.Adjective][word]; isOther(base) {
		return form{base: base, inflection: lexicon.Comparative, parts: source.Adjective, irregular: true}
	}
	for _, base := range english.Singulars(word) {
		if c.parts[base]&(source.Noun|source.Verb) != 0 {
			return form{base: base, inflection: lexicon.SForm, parts: source.Noun | source.Verb | source.Name}
		}
	}
	if base := irregular[source.Noun][word]; isOther(base) {
		return form{base: base, inflection: lexicon.SForm, parts: source.Noun}
	}
	for _, ending := range endings {
		stem, ok := strings.CutSuffix(word, ending.inflected)
		base := stem + ending.plain
		if ok && len(base) >= lexicon.Shortest && c.parts[base]&ending.parts != 0 {
			return form{base: base, inflection: ending.inflection, parts: ending.parts}
		}
	}
	return form{}
}

func verbInflection(word string) lexicon.Inflection {
	switch {
	case strings.HasSuffix(word, "ing"):
		return lexicon.Gerund
	case strings.HasSuffix(word, "s"):
		return lexicon.SForm
	}
	return lexicon.Past
}

// usualForm is formOf for running text, where "rose" and "number" are best left as they are.
func (c *compiler) usualForm(word string) form {
	const rarerBase = 8 // a base this many times rarer than the word is a chance likeness: "news", "ground"
	f := c.formOf(word)
	isNoun := c.parts[word]&source.Noun != 0
	ownMeaning := isNoun && (f.irregular || f.inflection == lexicon.Comparative)
	if ownMeaning || c.parts[word] != 0 && rarerBase*c.uses(f.base) < c.uses(word) {
		return form{}
	}
	return f
}

func (c *compiler) uses(word string) int { return c.library.Written[word] + c.library.Spoken[word] }

func isLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
}

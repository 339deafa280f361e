package corpus

import (
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
)

// SpokenPerWritten is how many times longer the subtitles are than Wikipedia's text.
const SpokenPerWritten = 8

// An inflected form may be at most so many times as common as its base. One that is commoner is a word of its own.
const (
	commonPluralRatio  = 8  // "shoes", but not "pants"
	namePluralRatio    = 2  // "Windows", but not "Wales"
	unknownPluralRatio = 30 // a form that WordNet does not list
	verbFormRatio      = 50
)

// Grammar undoes inflections, as far as the dictionaries and word counts bear it out.
type Grammar struct {
	// WordNet and Wiktionary give the parts of speech of each of their terms.
	WordNet, Wiktionary map[string]source.Parts

	common  english.Set // WordNet's terms that are not only names
	library *source.Library
}

func newGrammar(library *source.Library) *Grammar {
	g := &Grammar{
		WordNet:    map[string]source.Parts{},
		Wiktionary: map[string]source.Parts{},
		common:     english.Set{},
		library:    library,
	}
	for _, synset := range library.WordNet.Synsets {
		for _, lemma := range synset.Lemmas {
			g.WordNet[english.Term(lemma.Text)] |= synset.Part
			if lemma.Text == strings.ToLower(lemma.Text) {
				g.common[lemma.Text] = true
			}
		}
	}
	for _, sense := range library.Senses {
		g.Wiktionary[english.Term(sense.Term)] |= sense.Part
	}
	return g
}

func (g *Grammar) frequency(word string) int {
	return g.library.Written[word] + g.library.Spoken[word]/SpokenPerWritten
}

// Singular returns the singular of a plural, and any other word as it is.
// A word with a life of its own stays: "news", "Mars", "physics".
func (g *Grammar) Singular(word string) string {
	if word == "" || english.IsFunctionWord(word) {
		return word
	}
	// "Cola", "opera" and "dive" are Latin and Italian plurals too, but nobody means those.
	foreign := g.WordNet[word] != 0 && strings.ContainsAny(word[len(word)-1:], "aei")
	irregular := g.library.WordNet.Irregular[source.Noun][word]
	if irregular != "" && !foreign && g.isPluralOf(word, irregular) {
		return irregular
	}
	best := word
	for _, singular := range english.Singulars(word) {
		if g.isPluralOf(word, singular) && (best == word || g.frequency(singular) > g.frequency(best)) {
			best = singular
		}
	}
	return best
}

func (g *Grammar) isPluralOf(word, singular string) bool {
	if english.IsFunctionWord(singular) || strings.Contains(singular, " ") {
		return false
	}
	isNoun := g.WordNet[singular]&source.Noun != 0
	switch {
	case g.common[word]:
		return isNoun && commonPluralRatio*g.frequency(singular) >= g.frequency(word)
	case g.WordNet[word] != 0:
		return isNoun && namePluralRatio*g.frequency(singular) >= g.frequency(word)
	}
	takesS := (g.WordNet[singular]|g.Wiktionary[singular])&(source.Noun|source.Verb|source.Name) != 0
	return takesS && unknownPluralRatio*(g.frequency(singular)+1) >= g.frequency(word)
}

// Root returns the verb of which a word is a participle or past tense, or else the word.
func (g *Grammar) Root(word string) string {
	candidates := english.Infinitives(word)
	if verb := g.library.WordNet.Irregular[source.Verb][word]; verb != "" {
		// "Saw", "ground" and "rose" are nouns first.
		if len(candidates) == 0 && g.WordNet[word]&source.Noun != 0 {
			return word
		}
		candidates = []string{verb}
	}
	for _, verb := range candidates {
		isVerb := g.WordNet[verb]&source.Verb != 0 && !english.IsFunctionWord(verb)
		if isVerb && verbFormRatio*g.frequency(verb) >= g.frequency(word) {
			return verb
		}
	}
	return word
}

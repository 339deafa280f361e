package corpus

import (
	"strings"
	"testing"

	"puzzle-arena/internal/words/source"
)

func TestSingular(t *testing.T) {
	irregular := map[string]string{"teeth": "tooth", "cola": "colon", "leaves": "leaf"}
	library := &source.Library{
		WordNet: &source.WordNet{Irregular: map[source.Parts]map[string]string{source.Noun: irregular}},
		Written: map[string]int{"shoe": 100, "shoes": 300, "mar": 100, "mars": 300, "pant": 5, "pants": 300},
	}
	const nouns = "shoe shoes mar Mars pant pants tooth teeth cola colon leaf leave city movie news box"
	for word := range strings.FieldsSeq(nouns) {
		synset := &source.Synset{Part: source.Noun, Lemmas: []source.Lemma{{Text: word}}}
		library.WordNet.Synsets = append(library.WordNet.Synsets, synset)
	}
	grammar := newGrammar(library)
	for word, want := range map[string]string{
		"shoes": "shoe", "teeth": "tooth", "leaves": "leaf", "cities": "city", "movies": "movie", "boxes": "box",
		"mars": "mars", "pants": "pants", "cola": "cola", "news": "news", "this": "this",
	} {
		if got := grammar.Singular(word); got != want {
			t.Errorf("%s gives %s, not %s", word, got, want)
		}
	}
}

package corpus

import (
	"strings"
	"testing"

	"puzzle-arena/pinpoint/internal/source"
)

func TestSingular(t *testing.T) {
	library := &source.Library{
		WordNet: &source.WordNet{Irregular: map[source.Parts]map[string]string{source.Noun: {"teeth": "tooth", "cola": "colon", "leaves": "leaf"}}},
		Written: map[string]int{"shoe": 100, "shoes": 300, "mar": 100, "mars": 300, "pant": 5, "pants": 300},
	}
	for word := range strings.FieldsSeq("shoe shoes mar Mars pant pants tooth teeth cola colon leaf leave city movie news box") {
		library.WordNet.Synsets = append(library.WordNet.Synsets, &source.Synset{Part: source.Noun, Lemmas: []source.Lemma{{Text: word}}})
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

package lexicon

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestGraphHoldsExactlyItsWords(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	randomWord := func() string {
		word := make([]byte, 1+rng.IntN(6))
		for i := range word {
			word[i] = "ABMZ"[rng.IntN(4)]
		}
		return string(word)
	}
	entries := make(map[string]Entry)
	for range 400 {
		entries[randomWord()] = Entry(1+rng.IntN(int(Unlisted))) | Entry(rng.IntN(4))*Inflected
	}
	graph, err := Open(Build(entries))
	if err != nil {
		t.Fatal(err)
	}
	if !maps.Equal(maps.Collect(graph.Words(Unlisted)), entries) {
		t.Error("the words read back differ")
	}
	for range 400 {
		letters := randomWord()
		leads := false
		for word, entry := range entries {
			leads = leads || strings.HasPrefix(word, letters) && entry.Within(Level35)
		}
		if node := graph.Find(letters); graph.Entry(node) != entries[letters] || node.Leads(Level35) != leads {
			t.Errorf("%s is looked up wrongly", letters)
		}
	}
	for _, other := range []string{"a", "#", "A[", "\xff"} {
		if graph.Find(other) != 0 {
			t.Errorf("%q starts a word", other)
		}
	}
}

func TestOpenRefusesOtherFiles(t *testing.T) {
	for _, data := range []string{"", header, "WENDDIC2" + Build(nil)[len(header):], Build(nil) + "x"} {
		if _, err := Open(data); err == nil {
			t.Errorf("%q was opened", data)
		}
	}
}

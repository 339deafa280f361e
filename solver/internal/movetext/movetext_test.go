package movetext

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestATagSurvivesWriting(t *testing.T) {
	alphabet := []rune(`a é"\[]:`)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		tag := Tag{Name: "White"}
		for range rng.IntN(8) {
			tag.Value += string(alphabet[rng.IntN(len(alphabet))])
		}
		got, rest, found := CutTag(tag.String() + " 1. e4")
		if !found || got != tag || rest != " 1. e4" {
			t.Fatalf("%s comes back as %s before %q", tag, got, rest)
		}
	}
}

func TestWrapFillsLinesAndKeepsWords(t *testing.T) {
	words := slices.Repeat([]string{"Nf3"}, 41) // twenty fill a line exactly
	text := Wrap(words)
	lines := slices.Collect(strings.Lines(text))
	if len(lines) != 3 || len(lines[0]) != lineWidth+1 || !slices.Equal(strings.Fields(text), words) {
		t.Errorf("wrapped as:\n%s", text)
	}
}

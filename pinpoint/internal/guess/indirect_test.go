package guess

import (
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
	built "puzzle-arena/resources/pinpoint"
)

var builtLibrary = sync.OnceValues(func() (*Library, error) {
	tables, err := table.Open(built.Tables)
	if err != nil {
		return nil, err
	}
	return NewLibrary(tables), nil
})

func shortlistOf(t *testing.T, texts string) *Shortlist {
	t.Helper()
	library, err := builtLibrary()
	if err != nil {
		t.Fatal(err)
	}
	var clues []*Clue
	for text := range strings.SplitSeq(texts, "|") {
		clue, err := ReadClue(library, text)
		if err != nil {
			t.Fatal(err)
		}
		clues = append(clues, clue)
	}
	s, err := NewShortlist(library, clues, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestARareClueTakesItsVectorFromItsLinks(t *testing.T) {
	s := shortlistOf(t, "Bombardon")
	clue := s.clues[0]
	cosine := func(term string) float32 { return s.tables.Words[s.tables.places[term][0]].In.Dot(clue.vector) }
	if clue.known || cosine("trombone") < 0.5 || cosine("potato") > 0.3 {
		t.Errorf("known is %v, and the cosines are %.2f and %.2f", clue.known, cosine("trombone"), cosine("potato"))
	}
}

func TestEveryKindOfIndirectEvidenceIsFound(t *testing.T) {
	s := shortlistOf(t, "Oboe|Bassoon")
	candidate := s.Candidates[slices.Index(s.words, s.tables.places["clarinet"][0])]
	for _, kind := range indirectKinds {
		if !slices.ContainsFunc(candidate.Clues[0], func(piece rank.Piece) bool { return piece.Kind == kind }) {
			t.Errorf("kind %d does not lead from an oboe to a clarinet", kind)
		}
	}
}

// The confidences are those that the program of that version gave.
func TestARankerOfVersion1RanksAsItDid(t *testing.T) {
	data, err := os.ReadFile("testdata/ranker-version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	ranker, err := DecodeRanker(data)
	if err != nil {
		t.Fatal(err)
	}
	choices := shortlistOf(t, "Turtles|Eggs|Tacos").Rank(ranker.Model)
	for i, want := range []Choice{{Word: "shell", Share: 0.87}, {Word: "chicken", Share: 0.07}} {
		chance := ranker.Calibration.Chance(choices[i].Share)
		if choices[i].Word != want.Word || math.Abs(chance-want.Share) > 0.01 {
			t.Errorf("got %s at %.3f; want %s at %.2f", choices[i].Word, chance, want.Word, want.Share)
		}
	}
}

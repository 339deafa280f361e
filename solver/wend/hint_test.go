package wend

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

func TestEveryDeductionIsSound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	uses := make(map[string]int)
	for seed := range 60 {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		if seed%2 == 0 {
			p = withoutLengths(p)
		}
		found, _ := p.search(t.Context())
		laddertest.RandomWalk(t, rules, newState(&p, found.traces), answer, rng, uses)
	}
	laddertest.AllUsed(t, rules, uses)
}

func TestReasonHoldsTheWordBack(t *testing.T) {
	hint, err := board(t, "QUICK/#####").Hint(t.Context(), solver.Fill{})
	if err != nil || strings.Contains(hint.Where+hint.Reason, "QUICK") || !strings.Contains(hint.Move, "QUICK") {
		t.Errorf("got %+v, %v", hint, err)
	}
}

func TestMistakes(t *testing.T) {
	p := board(t, "SCARF/#####/LEVEL/#####/FOX##", 3, 5, 5)
	const right = `{"word":"LEVEL","path":[[2,4],[2,3],[2,2],[2,1],[2,0]]}` // backwards, which is as good
	for path, reason := range map[string]string{
		`[[0,0],[0,1]]`:             "at least 3 letters",
		`[[0,0],[0,2],[0,3]]`:       "next to the one before",
		`[[0,0],[1,0],[2,0]]`:       "keep to open cells",
		`[[4,2],[4,1],[4,0]]`:       "XOF is not in the dictionary",
		`[[0,0],[0,1],[0,2],[0,3]]`: "no word of this puzzle has 4 letters",
		`[[2,1],[2,2],[2,3]]`:       "share a letter",
		`[[0,1],[0,2],[0,3]]`:       "1 letter would be cut off",
	} {
		if after := gametest.FindsMistake(t, p, `[`+right+`,{"path":`+path+`}]`, reason); after != "["+right+"]" {
			t.Errorf("%s was taken back to %s", path, after)
		}
	}
}

func TestAWordComesALetterAtATime(t *testing.T) {
	p := board(t, "QUICK/#####")
	hint, err := p.Hint(t.Context(), solver.Fill{})
	if err != nil || len(hint.Pieces) != len("QUICK") {
		t.Fatalf("got %d pieces, %v", len(hint.Pieces), err)
	}
	for i, piece := range hint.Pieces {
		isLast := i == len(hint.Pieces)-1
		shown := p.Word(piece.Diagram.Effect.Paths[0])
		named := strings.Contains(piece.Move, "QUICK")
		if shown != "QUICK"[:i+1] || named != isLast || piece.After.IsEmpty() == isLast {
			t.Errorf("piece %d shows %s, and says %q", i+1, shown, piece.Move)
		}
	}
}

func TestRulingOutOneTraceOfAWordLeavesTheWord(t *testing.T) {
	p := board(t, "CAT##/ATE##/#####/FOX##")
	found, _ := p.search(t.Context())
	s := newState(&p, found.traces)
	for word, want := range map[string]string{
		"CAT": "Rule out this way of tracing CAT.",
		"FOX": "Rule out FOX from row 4, column 1.",
	} {
		options := s.where(func(candidate *trace) bool { return candidate.word == word })
		if got := s.Name(options[0]).Drop; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

package duel_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

const scholar = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oh.} (3... Qe7) 4. Qxf7#"

func review(t *testing.T, tree *duel.Tree, nodes int) {
	t.Helper()
	var remarks []duel.Remark
	err := duel.Review(t.Context(), tree.Game(), nodes, func(r duel.Remark) { remarks = append(remarks, r) })
	if err != nil {
		t.Fatal(err)
	}
	tree.AddReview(remarks)
}

func reviewed(t *testing.T, rules *duel.Rules, text string) *duel.Tree {
	t.Helper()
	tree := dueltest.Tree(t, rules, text)
	review(t, tree, 10_000)
	return tree
}

func TestAReviewJoinsTheNotesOnce(t *testing.T) {
	tree := reviewed(t, chess.Rules, scholar)
	text := movesOf(tree)
	for _, want := range []string{
		"Bishop's Opening", "Black: accuracy ", "1 blunder", "Nf6?? {[%eval #1] Oh.}", "(3... Qe7",
		"A blunder. This allows mate in 1. The answer is 4. Qxf7#. Better was 3... ", "4. Qxf7# 1-0",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %s", want, text)
		}
	}
	dueltest.TreeRoundTrip(t, tree)
	again := reviewed(t, chess.Rules, tree.Export())
	if movesOf(again) != text {
		t.Errorf("a second review makes\n%s\nof\n%s", movesOf(again), text)
	}
}

func TestLossesAreMarkedInALostGame(t *testing.T) {
	line := reviewed(t, chess.Rules, `1.e4 a6 2.Nf3 d5 3.exd5 Nf6 4.c4 h6 5.d4 Nh7 6.Nc3 Ng5 7.Ne5 Nd7 8.f4 Ne4
		9.Nxe4 e6 10.Nf3 exd5 11.Ng3 Qe7+ 12.Be2 Qe6 13.f5 Qd6 14.c5 Qe7 15.O-O a5 16.Re1 Qf6 17.Nh5 Qc6
		18.Bb5+ Kd8 19.Bxc6 bxc6 20.Qe2 Nf6 21.Nxf6 gxf6 22.Qe8#`).MainLine()
	for move, want := range map[int]string{8: "leaves the knight to be taken", 17: "loses the queen", 21: "mate in 1"} {
		if n := line[2*move]; !strings.Contains(n.Finding.Text, want) || n.Judgement() == 0 {
			t.Errorf("%d... %s gets %+v, want %q", move, n.Move().Text, n.Finding, want)
		}
	}
}

func TestTheAnswerToALastMoveLeavesTheGameAsItWas(t *testing.T) {
	tree := reviewed(t, checkers.Rules, "1. 11-15 23-19 2. 15-18 0-1")
	last := tree.End()
	if last.Plies() != 3 || !strings.Contains(last.Finding.Text, "leaves a man to be taken") {
		t.Errorf("got %s", movesOf(tree))
	}
}

func TestAnalysisDeepensSeveralLines(t *testing.T) {
	for _, rules := range bothGames {
		var depths []int
		player := dueltest.Player(t, rules, "search", 0)
		start := duel.NewGame(rules.Start())
		note := func(lines []duel.Thought) { depths = append(depths, lines[2].Depth) }
		lines, err := duel.Analyse(t.Context(), player, start, duel.Limits{Depth: 3}, 3, note)
		if err != nil || !slices.Equal(depths, []int{1, 2, 3}) {
			t.Fatalf("%s: depths %v, %v", rules.Name, depths, err)
		}
		firsts := map[string]bool{lines[0].Line[0].ID: true, lines[1].Line[0].ID: true, lines[2].Line[0].ID: true}
		if len(firsts) != 3 || lines[0].Score < lines[1].Score || lines[1].Score < lines[2].Score {
			t.Errorf("%s: %+v", rules.Name, lines)
		}
		for _, nodes := range []int{1, 40, 3000} {
			limits := duel.Limits{Nodes: nodes}
			lines, err := duel.Analyse(t.Context(), player, start, limits, 30, func([]duel.Thought) {})
			if err != nil || len(lines) == 0 || lines[0].Nodes > nodes {
				t.Errorf("%s, %d nodes: %+v, %v", rules.Name, nodes, lines, err)
			}
		}
	}
}

func TestTheBookNamesTranspositionsAndPrefersMainLines(t *testing.T) {
	book := chess.Rules.Book()
	for text, want := range map[string]string{
		"1. Nf3 Nc6 2. e4 e5 3. Bb5 h5":                          "Ruy Lopez",
		"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Nxe4 *": "Open",
	} {
		if name := book.Name(dueltest.Game(t, chess.Rules, text)); !strings.Contains(name, want) {
			t.Errorf("%s is named %q", text, name)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	counts := map[string]int{}
	for range 200 {
		move, _ := book.Choose(chess.Rules.Start(), 1, rng)
		counts[move.Text]++
	}
	if counts["e4"]+counts["d4"] < 160 || counts["d4"] == 0 || counts["a3"]+counts["h3"]+counts[""] > 0 {
		t.Errorf("the first moves are %v", counts)
	}
	third := dueltest.Game(t, chess.Rules, "e4 e5 Nf3 Nc6").Position()
	_, beginnerKnows := book.Choose(third, 1, rng)
	_, noviceKnows := book.Choose(third, 2, rng)
	_, hasBallots := checkers.Rules.Book().Choose(checkers.Rules.Start(), 1, rng)
	if beginnerKnows || !noviceKnows || !hasBallots {
		t.Errorf("known: %v to level 1, %v to level 2, %v in checkers", beginnerKnows, noviceKnows, hasBallots)
	}
}

func TestAClubPlayerSeesThatAPawnTakesAPiece(t *testing.T) {
	game := dueltest.Game(t, chess.Rules, "1. d4 Nf6 2. a3 e5 3. dxe5 Ne4 4. Nd2")
	for seed := range uint64(60) {
		thought, err := dueltest.Player(t, chess.Rules, "level:4", seed+1).Think(t.Context(), game, duel.Limits{})
		if err != nil || slices.Contains([]string{"Nc3", "Ng3", "Nf6", "Nd6", "Bxa3"}, thought.Line[0].Text) {
			t.Errorf("seed %d: %v, %v", seed+1, thought.Line, err)
		}
	}
}

package duel_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

// movesOf returns a tree's export without its tags, on one line.
func movesOf(tree *duel.Tree) string {
	_, moves, _ := strings.Cut(tree.Export(), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func TestNotesAreKept(t *testing.T) {
	for text, want := range map[string]string{
		"{hi} 1. d4 $1 (1. e4 (1. c4)) d5!? ± ; or":        "{hi} 1. d4! (1. e4) (1. c4) 1... d5!? $16 {or} *",
		"1. e4 {a – “b”…\nc} { [%clk\n0:01:00] d } e5 1-0": "1. e4 {[%clk 0:01:00] a – “b”… c d} 1... e5 1-0",
		"1. e4 ({or} 1. d4 d5 (1... f5)) {so} e5":          "1. e4 {so} ({or} 1. d4 d5 (1... f5)) 1... e5 *",
		"1. e4 e5 0-1 {White\nresigns}":                    "1. e4 e5 {White resigns} 0-1",
		"1. e4 (1. d4 -- 2. c4 (2. e4)) e5":                "1. e4 (1. d4 {-- 2. c4 (2. e4)}) 1... e5 *",
		"1. e4 (best by test) e5 ; a } b":                  "1. e4 {(best by test)} 1... e5 {a ) b} *",
		"1. e4+- e5 $9 2. Nf3 N":                           "1. e4 $18 e5 $9 2. Nf3 $146 *",
	} {
		if got := movesOf(dueltest.Tree(t, chess.Rules, text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	const starred = "1. 11-15* 23-19(!) % safe\n2. 8-11 (9-14*)*"
	got := movesOf(dueltest.Tree(t, checkers.Rules, starred))
	if want := "1. 11-15 $7 23-19! {safe} 2. 8-11 (2. 9-14 $7) *"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGamesAreNotMerged(t *testing.T) {
	for _, text := range []string{
		`[Event "a"] 1. 11-15 23-19* 1. 9-13 22-18*`,
		`[Event "a"] 1. 11-15* 1. 9-13*`,
		`[Event "a"] 1. 11-15 23-19 1. 9-13 22-18`,
		"1. 11-15 23-19*\nW:WK18:B5",
		`1. 11-15 /FEN "W:WK18:B5"/ 18-14`,
	} {
		entries := slices.Collect(checkers.Rules.Read(strings.NewReader(text)))
		if len(entries) != 2 || entries[0].Err != nil || entries[1].Err != nil || entries[0].Tree.Annotated() {
			t.Errorf("%s gives %+v, want two plain games", text, entries)
		}
	}
}

func TestALinkToAVariantIsRefused(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1"
	for link, refused := range map[string]bool{
		"https://lichess.org/analysis/antichess/" + fen:         true,
		"lichess.org/analysis/kingOfTheHill/" + fen:             true,
		"lichess.org/editor/" + fen + "?color=w&variant=atomic": true,
		"chess.com/variants/horde/analysis?fen=" + fen:          true,
		"lichess.org/analysis/fromPosition/" + fen:              false,
		"lichess.org/analysis/" + fen + "?variant=standard":     false,
	} {
		err := readChess(link)[0].Err
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "variant") {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestLinesAreBranchedPromotedAndDeleted(t *testing.T) {
	tree := dueltest.Tree(t, chess.Rules, "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 1-0")
	original := tree.Clone()
	expect := func(want string) {
		t.Helper()
		if got := movesOf(tree); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	c3 := tree.Root().Next().Children()[1].Children()[1]
	c3.Promote()
	expect("1. e4 e5 (1... c5 2. c3 (2. Nf3)) 1-0")
	c3.Promote()
	expect("1. e4 c5 (1... e5) 2. c3 (2. Nf3) 1-0")
	d5, _ := c3.Position().Parse("d5")
	tree.Branch(c3, d5)
	tree.Branch(c3, d5)
	expect("1. e4 c5 (1... e5) 2. c3 (2. Nf3) (2. c3 d5) 1-0")
	c3.Parent().Delete()
	expect("1. e4 e5 1-0")
	if movesOf(original) != "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 1-0" || original.Find(c3).Move().Text != "c3" {
		t.Errorf("the clone has become %s", movesOf(original))
	}
}

func TestClocksScoresAndShapesAreRead(t *testing.T) {
	const text = "1. e4 {[%clk 1:02:03.4] [%eval -0.25,18] [%csl Gd4][%cal Rg1f3]} e5 {[%eval #-2] [%clk soon]}"
	line := dueltest.Tree(t, chess.Rules, text).MainLine()
	left, timed := line[1].Clock()
	score, _ := line[1].Score()
	mate, _ := line[2].Score()
	if !timed || left.String() != "1h2m3.4s" || score != -25 || mate.String() != "#-2" {
		t.Errorf("got %v, %v and %v", left, score, mate)
	}
	if _, timed := line[2].Clock(); timed {
		t.Error("a word is read as a time")
	}
	arrow := duel.Shape{From: solver.Cell{Row: 7, Col: 6}, To: solver.Cell{Row: 5, Col: 5}, Colour: 'R'}
	line[1].ToggleShape(arrow)
	if shapes := line[1].Shapes(); len(shapes) != 1 || shapes[0].From != (solver.Cell{Row: 4, Col: 3}) {
		t.Errorf("without its arrow the move has %v", shapes)
	}
}

// randomTree has comments made of all that means something in a record.
func randomTree(rules *duel.Rules, seed uint64) *duel.Tree {
	words := strings.Fields(`a long-long-long-word é – “ { } ( ) ; % [%clk ] [Event "x"] 1. e4 1-0 * $1 \ /FEN`)
	rng := rand.New(rand.NewPCG(seed, 0))
	tree := duel.NewTree(dueltest.RandomGame(rules, seed, 12))
	nodes := tree.MainLine()
	for range 60 {
		n := nodes[rng.IntN(len(nodes))]
		var comment []string
		for range rng.IntN(30) {
			comment = append(comment, words[rng.IntN(len(words))])
		}
		n.SetComment(strings.Join(comment, " "))
		if n.Parent() != nil {
			n.Judge(duel.Mark(rng.IntN(7)))
			n.SetClock(time.Duration(rng.Int64N(int64(2 * time.Hour))))
			n.ToggleShape(duel.Shape{From: n.Move().Path[0], To: n.Move().Path[rng.IntN(2)], Colour: 'G'})
		}
		if moves := n.Position().Moves(); len(moves) > 0 {
			nodes = append(nodes, n.Add(moves[rng.IntN(len(moves))]))
		}
		nodes[rng.IntN(len(nodes))].Promote()
	}
	return tree
}

func TestAnyTreeSurvivesExport(t *testing.T) {
	for _, rules := range bothGames {
		for seed := range uint64(12) {
			dueltest.TreeRoundTrip(t, randomTree(rules, seed))
		}
	}
}

func TestPgnExtractReadsTheExport(t *testing.T) {
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		program, err = exec.LookPath("/usr/games/pgn-extract")
	}
	if err != nil {
		t.Skip("pgn-extract is not installed")
	}
	trees := []*duel.Tree{randomTree(chess.Rules, 1), randomTree(chess.Rules, 2), reviewed(t, chess.Rules, scholar)}
	for _, name := range []string{"lichess-study", "lichess-study-fen", "lichess-analysis", "chesscom-review"} {
		for _, entry := range readChess(dueltest.Shared(t, "chess/pgn/"+name+".pgn")) {
			trees = append(trees, entry.Tree)
		}
	}
	var text, complaints strings.Builder
	for _, tree := range trees {
		text.WriteString(tree.Export() + "\n")
	}
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}

	command := exec.CommandContext(t.Context(), program, "-s", "--quiet", "-w", "1000", path)
	command.Stderr = &complaints
	rewritten, err := command.Output()
	entries := readChess(string(rewritten))
	if err != nil || complaints.Len() > 0 || len(entries) != len(trees) {
		t.Fatalf("%d of %d games come back: %v\n%s", len(entries), len(trees), err, &complaints)
	}
	for i, entry := range entries {
		if entry.Err != nil || dueltest.Outline(entry.Tree.Root()) != dueltest.Outline(trees[i].Root()) {
			t.Errorf("this game comes back changed (%v):\n%s", entry.Err, trees[i].Export())
		}
	}
}

func TestAnyJumbleOfTokensIsRefusedOrSurvivesExport(t *testing.T) {
	shared := []string{
		"(", "(", ")", ")", "{a}", "{", "}", "{[%clk 0:01:00]}", "{[%review] b}", "{[%review x y] c}", "{[%review]}",
		"; d", "% e", "\n", "\n", "1.", "1...", "2.", "*", "!", "?!", "!!!", "$9", "$999", "=", "–", "1-0", "--",
		`[Event "f"]`, `/FEN "W:WK18:B5"/`, "[%g h]", "\xff",
	}
	for rules, moves := range map[*duel.Rules]string{
		chess.Rules:    "e4 e5 d4 d5 Nf3 Nf6 c4 c5",
		checkers.Rules: "11-15 24-20 9-13 23-19 12-16 21-17",
	} {
		rng := rand.New(rand.NewPCG(3, 4))
		legal := strings.Fields(moves)
		tokens := slices.Concat(shared, legal, legal)
		read := 0
		for range 4000 {
			text := legal[0] + " "
			for range rng.IntN(9) {
				text += tokens[rng.IntN(len(tokens))] + " "[:min(rng.IntN(4), 1)]
			}
			for entry := range rules.Read(strings.NewReader(text)) {
				if entry.Err == nil {
					read++
					dueltest.TreeRoundTrip(t, entry.Tree)
				}
			}
		}
		if read < 400 {
			t.Errorf("%s: only %d were games", rules.Name, read)
		}
	}
}

// Package dueltest holds the checks that both two-player games must pass.
package dueltest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/shared"
	"puzzle-arena/solver/duel"
)

// Shared returns a file of the test data beside the repository, or skips the test.
func Shared(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(shared.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Game reads a text that holds one good game or position.
func Game(t testing.TB, rules *duel.Rules, text string) duel.Game {
	t.Helper()
	return Tree(t, rules, text).Game()
}

// Tree reads a text that holds one good game.
func Tree(t testing.TB, rules *duel.Rules, text string) *duel.Tree {
	t.Helper()
	entries := slices.Collect(rules.Read(strings.NewReader(text)))
	if len(entries) != 1 || entries[0].Err != nil {
		t.Fatalf("%q gives %+v, want one game", text, entries)
	}
	return entries[0].Tree
}

// Outline lists every node of a tree with its notes, by other code than writes a record.
func Outline(n *duel.Node) string {
	text := fmt.Sprintf("%s %q %v %q %+v", n.Move().ID, strings.TrimSpace(n.Preface+" "+n.Comment),
		n.Marks, n.Commands, n.Finding)
	for _, child := range n.Children() {
		text += "\n<" + Outline(child) + ">"
	}
	return text
}

// TreeRoundTrip checks that every move and note of a tree survives export and import.
func TreeRoundTrip(t testing.TB, tree *duel.Tree) {
	t.Helper()
	text := tree.Export()
	again := Tree(t, tree.Game().Rules(), text)
	if again.Export() != text || Outline(again.Root()) != Outline(tree.Root()) {
		t.Fatalf("this game:\n%s\ncomes back as:\n%s", text, again.Export())
	}
}

// Player builds a player from its spec.
func Player(t testing.TB, rules *duel.Rules, text string, seed uint64) duel.Player {
	t.Helper()
	spec, err := duel.ParseSpec(text)
	if err != nil {
		t.Fatal(err)
	}
	player, err := rules.NewPlayer(spec, seed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = player.Close() })
	return player
}

// Think returns a new player's thought on a game.
func Think(t testing.TB, spec string, game duel.Game) duel.Thought {
	t.Helper()
	thought, err := Player(t, game.Rules(), spec, 0).Think(t.Context(), game, duel.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return thought
}

// PlayOut has a player finish a game for both sides.
func PlayOut(t testing.TB, spec string, game duel.Game) duel.Game {
	t.Helper()
	player := Player(t, game.Rules(), spec, 0)
	for !game.Outcome().Over() {
		thought, err := player.Think(t.Context(), game, duel.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		game = game.After(thought.Line[0])
	}
	return game
}

// RandomGame plays at random for at most so many plies.
func RandomGame(rules *duel.Rules, seed uint64, plies int) duel.Game {
	rng := rand.New(rand.NewPCG(seed, 0))
	game := duel.NewGame(rules.Start())
	for game.Plies() < plies && !game.Outcome().Over() {
		moves := game.Position().Moves()
		game = game.After(moves[rng.IntN(len(moves))])
	}
	return game
}

// Perft checks lines of "FEN ;D1 20 ;D2 400", leaving out counts above a limit.
func Perft(t *testing.T, rules *duel.Rules, lines string, limit int) {
	t.Helper()
	for line := range strings.Lines(lines) {
		fields := strings.Split(line, ";")
		position, _, err := rules.ParseFEN(fields[0])
		if err != nil {
			t.Errorf("%s: %v", fields[0], err)
			continue
		}
		for _, field := range fields[1:] {
			var depth, want int
			if _, err := fmt.Sscanf(strings.TrimSpace(field), "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%q is no depth and count: %v", field, err)
			}
			if want > limit {
				continue
			}
			got, err := rules.Perft(t.Context(), position, depth)
			if err != nil || got != want {
				t.Errorf("%s has %d paths of depth %d, want %d: %v", fields[0], got, depth, want, err)
			}
		}
	}
}

// RoundTrip checks that a game survives export and import, and its last position its FEN.
func RoundTrip(t testing.TB, game duel.Game) {
	t.Helper()
	rules := game.Rules()
	text := game.Export()
	again := Game(t, rules, text)
	sameMoves := slices.Equal(duel.IDs(again.Moves()), duel.IDs(game.Moves()))
	sameEnd := again.Position().FEN() == game.Position().FEN() && again.Outcome().Result == game.Outcome().Result
	if !sameMoves || !sameEnd || again.Export() != text {
		t.Fatalf("this game:\n%s\ncomes back as:\n%s", text, again.Export())
	}
	position, err := rules.FromBoard(game.Position().Board())
	if err != nil || position.Key() != game.Position().Key() {
		t.Fatalf("%s does not survive as a board: %v", game.Position().FEN(), err)
	}
}

// Collection checks that a file has so many games, which all replay and survive
// export, but for those whose numbers are mapped to a part of their error.
func Collection(t *testing.T, rules *duel.Rules, name string, games int, refused map[int]string) {
	t.Helper()
	const headBytes = 4000 // a file is recognised by its start alone
	text := Shared(t, name)
	if !rules.Notation.Recognise(text[:min(len(text), headBytes)]) {
		t.Errorf("%s is not recognised", name)
	}

	number := 0
	for entry := range rules.Read(strings.NewReader(text)) {
		number++
		want, bad := refused[number]
		switch {
		case bad && (entry.Err == nil || !strings.Contains(entry.Err.Error(), want)):
			t.Errorf("%s, game %d: the error is %v, want %q", name, number, entry.Err, want)
		case bad:
		case entry.Err != nil:
			t.Errorf("%s, game %d, line %d: %v", name, number, entry.Line, entry.Err)
		default:
			RoundTrip(t, entry.Game)
			TreeRoundTrip(t, entry.Tree)
		}
	}
	if number != games {
		t.Errorf("%s has %d games, want %d", name, number, games)
	}
}

// Fuzz checks that any text is either refused or read as games that can be written and played.
func Fuzz(f *testing.F, rules *duel.Rules, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rules.Notation.Recognise(text)
		duel.SkimTags(text)
		for entry := range rules.Read(strings.NewReader(text)) {
			if entry.Line < 1 {
				t.Fatalf("an entry has no line: %+v", entry)
			}
			if entry.Err != nil {
				continue
			}
			RoundTrip(t, entry.Game)
			TreeRoundTrip(t, entry.Tree)
			readCommands(t, entry.Tree)
			position := entry.Game.Position()
			paths, _ := rules.Perft(t.Context(), position, 1)
			if paths != len(position.Moves()) {
				t.Fatalf("%s has %d moves, but the engine finds %d", position.FEN(), len(position.Moves()), paths)
			}
		}
	})
}

// readCommands reads what the comments of the main line say, which is put off until it is asked for.
func readCommands(t *testing.T, tree *duel.Tree) {
	for node := tree.Root(); node != nil; node = node.Next() {
		node.Score()
		node.Shapes()
		if left, known := node.Clock(); known && left < 0 {
			t.Fatalf("a clock shows %v", left)
		}
	}
}

// A PuzzleSet says what a table of mined puzzles must hold.
type PuzzleSet struct {
	Fewest int
	Themes map[string]int // the fewest of each
	Gain   int            // the least material won, in the units of Rules.Worth
}

// Puzzles checks a mined table by the game's referee, and returns its puzzles.
func Puzzles(t *testing.T, rules *duel.Rules, table string, want PuzzleSet) (puzzles []duel.Puzzle) {
	t.Helper()
	themes := map[string]int{}
	seen := map[string]bool{}
	for entry := range rules.Read(strings.NewReader(table)) {
		if entry.Puzzle == nil {
			t.Fatalf("line %d is no puzzle: %v", entry.Line, entry.Err)
		}
		p := *entry.Puzzle
		puzzles = append(puzzles, p)
		if seen[p.ID] || p.Rating == 0 || len(p.Themes) == 0 {
			t.Errorf("puzzle %s is there twice, or lacks a rating or themes", p.ID)
		}
		seen[p.ID] = true
		for _, theme := range p.Themes {
			themes[theme]++
		}
		checkSolution(t, p, want.Gain)
	}
	if len(puzzles) < want.Fewest {
		t.Errorf("there are %d puzzles, want %d", len(puzzles), want.Fewest)
	}
	for theme, fewest := range want.Themes {
		if themes[theme] < fewest {
			t.Errorf("%d puzzles have the theme %s, want %d", themes[theme], theme, fewest)
		}
	}
	return puzzles
}

func checkSolution(t *testing.T, p duel.Puzzle, gain int) {
	t.Helper()
	start := p.Game.Position()
	mistake, first := p.Game.Moves()[0], p.Solution[0]
	if len(mistake.Captures) > 0 && slices.Contains(first.Captures, mistake.Path[len(mistake.Path)-1]) {
		t.Errorf("puzzle %s begins with a recapture", p.ID)
	}
	if len(start.Moves()) < 2 || len(p.Solution)%2 != 1 {
		t.Errorf("puzzle %s has no choice to make, or ends with a reply", p.ID)
	}
	end := p.Game
	for _, move := range p.Solution {
		end = end.After(move)
	}
	_, won := end.Outcome().Winner()
	gained := duel.Score(duel.Lead(end.Position()) - duel.Lead(start)).ForFirst(start.Turn())
	if !won && int(gained) < gain {
		t.Errorf("puzzle %s wins neither the game nor material", p.ID)
	}
}

package uci

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

// TestMain lets the test program stand in for an outside engine: this one, or a faulty one.
func TestMain(m *testing.M) {
	role := os.Args[len(os.Args)-1]
	switch role {
	case "engine":
		_ = Serve(context.Background(), os.Stdin, os.Stdout, "test")
	case "cheat", "quitter":
		serveBadly(role)
	default:
		m.Run()
	}
}

func serveBadly(role string) {
	answers := map[string]string{"uci": "uciok", "isready": "readyok", "go": "bestmove a1a8"}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		command, _, _ := strings.Cut(lines.Text(), " ")
		if command == "go" && role == "quitter" {
			return
		}
		fmt.Println(answers[command])
	}
}

func testProgram(t *testing.T) string {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestAnExternalEngineRunsFromAnAwkwardPath(t *testing.T) {
	program, err := os.ReadFile(testProgram(t))
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(t.TempDir(), "Échecs à deux")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "my engine.exe")
	if err := os.WriteFile(path, program, 0o700); err != nil {
		t.Fatal(err)
	}

	game := dueltest.Game(t, chess.Rules, "1. f3 e5 2. g4")
	for _, written := range []string{path, `"` + path + `"`} {
		thought := dueltest.Think(t, "uci:"+written+" engine,Hash=1,depth=4", game)
		if thought.Line[0].Text != "Qh4#" || thought.Score != duel.Won-1 || thought.Nodes == 0 {
			t.Errorf("%s thinks %+v", written, thought)
		}
	}
}

// playAgainstRandom plays one game with the test program as White, given the rest of its spec.
func playAgainstRandom(t *testing.T, rest string) (outcome duel.Outcome, err error) {
	t.Helper()
	spec, err := duel.ParseSpec("uci:" + testProgram(t) + rest)
	if err != nil {
		t.Fatal(err)
	}
	match := duel.Match{Rules: chess.Rules, Players: [2]duel.Spec{spec, {Method: duel.Random}}, Games: 1}
	_, err = match.Play(t.Context(), func(round duel.Round) error {
		outcome = round.Game.Outcome()
		return nil
	})
	return outcome, err
}

func TestAnIllegalMoveLosesTheGame(t *testing.T) {
	outcome, err := playAgainstRandom(t, " cheat")
	if err != nil || outcome != duel.Win(duel.Second, duel.IllegalMove) {
		t.Errorf("the game ends %v: %v", outcome, err)
	}
}

func TestAFaultyEngineEndsTheMatch(t *testing.T) {
	for rest, want := range map[string]string{
		" engine,Colour=red": `no option "Colour"`,
		" quitter":           "ended without",
		"-absent":            "cannot start",
	} {
		_, err := playAgainstRandom(t, rest)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", rest, err, want)
		}
	}
}

package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

// TestMain lets the test program stand in for an outside engine: this one, or a faulty one.
func TestMain(m *testing.M) {
	switch role := os.Args[len(os.Args)-1]; role {
	case "engine":
		_ = Serve(context.Background(), os.Stdin, os.Stdout, "test")
	case "cheat", "quitter":
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "go") && role == "quitter" {
				return
			}
			fmt.Println(map[string]string{"uci": "uciok", "isready": "readyok", "go": "bestmove a1a8"}[strings.Fields(lines.Text())[0]])
		}
	default:
		m.Run()
	}
}

func script(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(commands), &out, "test"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCommands(t *testing.T) {
	const mateIn1 = "position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"
	for commands, wanted := range map[string][]string{
		"uci\r\njoho isready":                                            {"id name Puzzle Arena test", "option name Hash type spin", "uciok\nreadyok"},
		mateIn1 + "\ngo depth 3":                                         {"score mate 1", "bestmove d1d8\n"},
		mateIn1 + "\ngo wtime -5 btime 0":                                {"bestmove "},
		mateIn1 + "\ngo searchmoves h2h3 depth 2":                        {"bestmove h2h3"},
		mateIn1 + " moves d1d8\ngo depth 1":                              {"bestmove 0000"},
		"position startpos moves e2e4\ngo nodes 300":                     {"nodes 300 ", " ponder "},
		"position startpos moves e2e5\ngo depth 1":                       {"info string move 1. e2e5", "bestmove 0000"},
		"position fen 8/8/8/8/8/8/8/8 w - - 0 1\nisready":                {"info string White has no king", "readyok"},
		"setoption name Hash value 0\nsetoption name X value 1\nfrob":    {"Hash is from 1", `unknown option "X"`, `unknown command "frob"`},
		"setoption name level value 1\nucinewgame\ngo wtime 900 btime 9": {"info depth 1 ", "bestmove "},
		"go infinite": {"bestmove "},
	} {
		out := script(t, commands)
		for _, want := range wanted {
			if !strings.Contains(out, want) {
				t.Errorf("%q gives\n%s\nwithout %q", commands, out, want)
			}
		}
	}
}

func TestAnswerWaitsForStopOrPonderHit(t *testing.T) {
	for search, release := range map[string]string{"go infinite": "stop", "go ponder depth 2": "ponderhit"} {
		in, commands := io.Pipe()
		answers, out := io.Pipe()
		go func() { out.CloseWithError(Serve(t.Context(), in, out, "test")) }()
		lines := bufio.NewScanner(answers)
		count := func(command, until string) (moves int) {
			go fmt.Fprintln(commands, command)
			for lines.Scan() {
				if moves += strings.Count(lines.Text(), "bestmove"); strings.Contains(lines.Text(), until) {
					break
				}
			}
			return moves
		}
		early := count("position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w\n"+search, "mate 1") + count("isready", "readyok")
		if late := count(release, "bestmove") + count("quit", "the end"); early != 0 || late != 1 {
			t.Errorf("%s: %d answers before %s and %d after, want 0 and 1", search, early, release, late)
		}
	}
}

func TestOutsideEngines(t *testing.T) {
	outside := "uci:" + os.Args[0]
	thought := dueltest.Think(t, outside+" engine,Hash=1,depth=4", dueltest.Game(t, chess.Rules, "1. f3 e5 2. g4"))
	if thought.Line[0].Text != "Qh4#" || thought.Score != duel.Won-1 || thought.Nodes == 0 {
		t.Errorf("the outside engine thinks %+v", thought)
	}
	for role, want := range map[string]string{" engine,Colour=red": `no option "Colour"`, " quitter": "ended without", "-absent": "cannot start", " cheat": ""} {
		spec, _ := duel.ParseSpec(outside + role)
		match := duel.Match{Rules: chess.Rules, Players: [2]duel.Spec{spec, {Method: duel.Random}}, Games: 1}
		_, err := match.Play(t.Context(), func(round duel.Round) error {
			if round.Game.Outcome() != duel.Win(duel.Second, duel.IllegalMove) {
				return errors.New("the illegal move went unpunished")
			}
			return nil
		})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", role, err, want)
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("position startpos moves e2e4", "wtime 10 winc 1 movestogo 3 searchmoves e7e5")
	f.Fuzz(func(t *testing.T, position, limits string) {
		if strings.ContainsAny(position+limits, "\r\n") || !strings.HasPrefix(position, "position ") {
			t.Skip()
		}
		if out := script(t, "setoption name Hash value 1\n"+position+"\ngo "+limits+"\nstop"); strings.Count("\n"+out, "\nbestmove ") != 1 {
			t.Errorf("want one answer:\n%s", out)
		}
	})
}

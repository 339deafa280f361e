package uci

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
)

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
	expect := func(commands string, wanted ...string) {
		t.Helper()
		out := script(t, commands)
		for _, want := range wanted {
			if !strings.Contains(out, want) {
				t.Errorf("%q gives\n%s\nwithout %q", commands, out, want)
			}
		}
	}
	expect("uci\r\njoho isready", "id name Puzzle Arena test", "option name Hash type spin", "uciok\nreadyok")
	expect(mateIn1+"\ngo depth 3", "score mate 1", "bestmove d1d8\n")
	expect(mateIn1+"\ngo wtime -5 btime 0", "bestmove ")
	expect(mateIn1+"\ngo searchmoves h2h3 depth 2", "bestmove h2h3")
	expect(mateIn1+" moves d1d8\ngo depth 1", "bestmove 0000")
	expect("position startpos moves e2e4\ngo nodes 300", "nodes 300 ", " ponder ")
	expect("position startpos moves e2e5\ngo depth 1", "info string move 1. e2e5", "bestmove 0000")
	expect("position fen 8/8/8/8/8/8/8/8 w - - 0 1\nisready", "info string White has no king", "readyok")
	expect("setoption name Hash value 0\nsetoption name X value 1\nfrob",
		"Hash is from 1", `unknown option "X"`, `unknown command "frob"`)
	expect("setoption name level value 1\nucinewgame\ngo wtime 900 btime 9", "info depth 1 ", "bestmove ")
	expect("go infinite", "bestmove ")
	expect("setoption name MultiPV value 3\n"+mateIn1+"\ngo depth 3",
		"multipv 1 score mate 1", "depth 3 multipv 3 score cp", "bestmove d1d8\n")
	expect("setoption name MultiPV value 2\ngo wtime 30 btime 30\ngo infinite\nstop", "bestmove ")
	expect("uci\nsetoption name UCI_Elo value 1\nsetoption name UCI_LimitStrength value maybe",
		"name UCI_LimitStrength type check", "UCI_Elo is from 1000", "true or false")
}

func TestAnEloChoosesALevelOnlyWhileStrengthIsLimited(t *testing.T) {
	const limit = "setoption name UCI_LimitStrength value true\n"
	const search = "setoption name UCI_Elo value 1300\ngo depth 4"
	if out := script(t, limit+search); !strings.Contains(out, "depth 2 ") || strings.Contains(out, "depth 3 ") {
		t.Errorf("level 2 looks two plies ahead, but:\n%s", out)
	}
	if out := script(t, search); !strings.Contains(out, "depth 4 ") {
		t.Errorf("the strength is not limited, but:\n%s", out)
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
				moves += strings.Count(lines.Text(), "bestmove")
				if strings.Contains(lines.Text(), until) {
					break
				}
			}
			return moves
		}
		early := count("position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w\n"+search, "mate 1")
		early += count("isready", "readyok")
		late := count(release, "bestmove")
		late += count("quit", "the end")
		if early != 0 || late != 1 {
			t.Errorf("%s: %d answers before %s and %d after, want 0 and 1", search, early, release, late)
		}
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("position startpos moves e2e4", "wtime 10 winc 1 movestogo 3 searchmoves e7e5")
	f.Fuzz(func(t *testing.T, position, limits string) {
		if strings.ContainsAny(position+limits, "\r\n") || !strings.HasPrefix(position, "position ") {
			t.Skip()
		}
		out := script(t, "setoption name Hash value 1\n"+position+"\ngo "+limits+"\nstop")
		if strings.Count("\n"+out, "\nbestmove ") != 1 {
			t.Errorf("want one answer:\n%s", out)
		}
	})
}

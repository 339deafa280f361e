package uciclient

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test program stand in for an engine, which searches until it is stopped or for ever.
func TestMain(m *testing.M) {
	role := os.Args[len(os.Args)-1]
	if role != "waits" && role != "hangs" {
		m.Run()
		return
	}
	answers := map[string]string{"uci": "uciok", "isready": "readyok", "go infinite": "info depth 1 pv e2e4"}
	if role == "waits" {
		answers["stop"] = "bestmove e2e4 ponder e7e5"
	}
	commands := bufio.NewScanner(os.Stdin)
	for commands.Scan() {
		fmt.Print(answers[commands.Text()], "\r\n")
	}
}

func startStandIn(t *testing.T, role string) *Engine {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	engine, err := Start(program+" "+role, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := engine.Close(); err != nil {
			t.Error(err)
		}
	})
	return engine
}

// cancelledSearch cancels once the engine has begun.
func cancelledSearch(t *testing.T, role string) (string, error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	return startStandIn(t, role).Search(ctx, Request{}, func(Info) { cancel() })
}

func TestACancelledSearchStillAnswers(t *testing.T) {
	move, err := cancelledSearch(t, "waits")
	if move != "e2e4" || err != nil {
		t.Errorf("got %q, %v", move, err)
	}
}

func TestAnEngineThatIgnoresStopIsGivenUp(t *testing.T) {
	_, err := cancelledSearch(t, "hangs")
	if err == nil || !strings.Contains(err.Error(), "did not answer with bestmove") {
		t.Errorf("got %v", err)
	}
}

func TestSplitCommand(t *testing.T) {
	dir := t.TempDir()
	short := filepath.Join(dir, "my.exe")
	long := filepath.Join(dir, "my.exe  à deux.exe")
	absent := filepath.Join(dir, "no such.exe")
	for _, program := range []string{short, long} {
		if err := os.WriteFile(program, nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for command, want := range map[string][]string{
		long:                 {long},
		" " + long + " ":     {long},
		long + `  -w C:\net`: {long, "-w", `C:\net`},
		short + " à trois":   {short, "à", "trois"},
		`"` + long + `" -w`:  {long, "-w"},
		absent:               {absent},
	} {
		program, args := splitCommand(command)
		if program != want[0] || !slices.Equal(args, want[1:]) {
			t.Errorf("%q is split into %q and %q, want %q", command, program, args, want)
		}
	}
}

func TestGoCommand(t *testing.T) {
	clock := &Clock{White: time.Second, Increment: time.Millisecond, MovesToGo: 3}
	for want, request := range map[string]Request{
		"go infinite searchmoves e2e4 d2d4":               {SearchMoves: []string{"e2e4", "d2d4"}},
		"go depth 2 nodes 9 movetime 1000":                {Depth: 2, Nodes: 9, MoveTime: time.Second},
		"go wtime 1000 btime 1 winc 1 binc 1 movestogo 3": {Clock: clock},
	} {
		if got := request.goCommand(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParseInfo(t *testing.T) {
	got, ok := parseInfo("info depth 5 multipv 1 score mate -2 pv e2e4 e7e5", Info{Depth: 4, Nodes: 70})
	want := Info{Depth: 5, Nodes: 70, Score: Score{Value: -2, Mate: true}, PV: []string{"e2e4", "e7e5"}}
	if !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for _, line := range []string{"", "info", "info depth 5", "info pv", "info string pv a", "info multipv 2 pv a"} {
		if info, ok := parseInfo(line, Info{}); ok {
			t.Errorf("%q is read as %+v", line, info)
		}
	}
}

package duel_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

func TestClock(t *testing.T) {
	clock, err := duel.ParseClock("10+0.1")
	if err != nil {
		t.Fatal(err)
	}
	after, inTime := clock.Spend(duel.Second, time.Second)
	if !inTime || after.Left != [2]time.Duration{10 * time.Second, 9100 * time.Millisecond} {
		t.Errorf("after a second: %v", after)
	}
	after, inTime = clock.Spend(duel.First, 10*time.Second)
	if inTime || after.Left[duel.First] != 0 {
		t.Errorf("the increment saves a fallen flag: %v", after)
	}
	for _, text := range []string{"", "0", "-1", "1+", "1+-1", "NaN", "1e99", "5+inf"} {
		if _, err := duel.ParseClock(text); err == nil {
			t.Errorf("%q is a time control", text)
		}
	}
}

func TestAGameIsAValue(t *testing.T) {
	game := dueltest.Game(t, chess.Rules, `[White "A"] 1. e4 e5 2. Nf3 0-1`)
	before := game.Export()
	branch, err := game.Until(1).WithTag("White", "B").Play("c5")
	if err != nil || branch.Outcome().Over() || duel.Line(chess.Rules.Start(), branch.Moves()) != "1. e4 c5" {
		t.Errorf("playing on gives %s: %v", branch.Export(), err)
	}
	if game.Export() != before {
		t.Errorf("playing on leaves %s", game.Export())
	}
}

func readChess(text string) []duel.Entry {
	return slices.Collect(chess.Rules.Read(strings.NewReader(text)))
}

func TestABadGameFailsAlone(t *testing.T) {
	const good = "[Event \"good\"]\n1. e4 *\n"
	for bad, want := range map[string]string{
		"1. e4 e5 2. Ke3 Nc6 1-0":           "move 2. Ke3",
		"1. e4 {never closed":               "{ is never closed",
		"1. e4 (1. d4":                      "( is never closed",
		"1. e4 )":                           "closes no variation",
		"1. e4 hello":                       "not a move",
		"1. e4 [%clk 0:01:00]":              "not a tag",
		"1. e4 " + strings.Repeat("(", 101): "more than 100 deep",
	} {
		entries := readChess(good + "[Event \"bad\"]\n" + bad + "\n" + good)
		if len(entries) != 3 || entries[0].Err != nil || entries[2].Err != nil {
			t.Fatalf("%s spoils the games round it: %+v", bad, entries)
		}
		failed := entries[1]
		if failed.Err == nil || !strings.Contains(failed.Err.Error(), want) || failed.Line != 4 {
			t.Errorf("%s: %+v, want %q on line 4", bad, failed, want)
		}
	}
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	entries := readChess(strings.Repeat("e4 ", 1<<19))
	if len(entries) != 1 || entries[0].Err == nil {
		t.Errorf("got %+v", entries)
	}
}

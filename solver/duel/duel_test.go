package duel_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

var both = []*duel.Rules{chess.Rules, checkers.Rules}

func TestSpecs(t *testing.T) {
	for _, text := range []string{"random", "untrained:depth=2", "search:depth=3,nodes=100", "level:8,nodes=5", "uci:C:\\a b.exe,Skill Level=3,nodes=9"} {
		if spec, err := duel.ParseSpec(text); err != nil || spec.String() != text {
			t.Errorf("%s comes back as %v: %v", text, spec, err)
		}
	}
	for _, text := range []string{"", "best", "level", "level:9", "level:x", "uci", "uci:", "search:depth=0", "search:Hash=1", "uci:a,b", "uci:a,b=1\nquit"} {
		if spec, err := duel.ParseSpec(text); err == nil {
			t.Errorf("%q is read as %+v", text, spec)
		}
	}
}

func TestClock(t *testing.T) {
	clock, err := duel.ParseClock("10+0.1")
	if clock, inTime := clock.Spend(duel.Second, time.Second); err != nil || !inTime || clock.Left != [2]time.Duration{10 * time.Second, 9100 * time.Millisecond} {
		t.Errorf("after a second: %v, %v", clock, err)
	}
	if clock, inTime := clock.Spend(duel.First, 10*time.Second); inTime || clock.Left[duel.First] != 0 {
		t.Errorf("the increment saves a fallen flag: %v", clock)
	}
	for _, text := range []string{"", "0", "-1", "1+", "1+-1", "NaN", "1e99", "5+inf"} {
		if _, err := duel.ParseClock(text); err == nil {
			t.Errorf("%q is a time control", text)
		}
	}
}

func TestScores(t *testing.T) {
	for score, want := range map[duel.Score]string{35: "+0.35", -120: "-1.20", duel.Won - 1: "#1", duel.Won - 5: "#3", 2 - duel.Won: "#-1"} {
		if score.String() != want {
			t.Errorf("%d is written %v, want %s", int(score), score, want)
		}
	}
	if elo, margin, _ := (duel.Tally{Wins: 60, Draws: 30, Losses: 10}).Elo(); math.Round(elo) != 191 || math.Round(margin) != 61 {
		t.Errorf("75%% of 100 games is %.1f ± %.1f", elo, margin)
	}
}

func TestAGameIsAValue(t *testing.T) {
	game := dueltest.Game(t, chess.Rules, `[White "A"] 1. e4 e5 2. Nf3 0-1`)
	before := game.Export()
	branch, err := game.Until(1).WithTag("White", "B").Play("c5")
	if err != nil || branch.Outcome().Over() || duel.Line(chess.Rules.Start(), branch.Moves()) != "1. e4 c5" || game.Export() != before {
		t.Errorf("playing on gives %s and leaves %s: %v", branch.Export(), game.Export(), err)
	}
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
		entries := slices.Collect(chess.Rules.Read(strings.NewReader(good + "[Event \"bad\"]\n" + bad + "\n" + good)))
		if len(entries) != 3 || entries[0].Err != nil || entries[2].Err != nil ||
			entries[1].Err == nil || !strings.Contains(entries[1].Err.Error(), want) || entries[1].Line != 4 {
			t.Errorf("%s: %+v, want %q on line 4 between two games", bad, entries, want)
		}
	}
	entries := slices.Collect(chess.Rules.Read(strings.NewReader(strings.Repeat("e4 ", 1<<19))))
	if len(entries) != 1 || entries[0].Err == nil {
		t.Errorf("an endless line gives %+v", entries)
	}
}

func TestPlayersKeepToTheirLimits(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rules := range both {
		game := duel.NewGame(rules.Start())
		last := game.Position().Moves()[6]
		for _, spec := range []string{"search", "material", "untrained", "network", "level:1", "level:8"} {
			player := dueltest.Player(t, rules, spec, 1)
			for _, budget := range []int{1, 2, 50, 700} {
				if thought, err := player.Think(t.Context(), game, duel.Limits{Nodes: budget}); err != nil || thought.Nodes > budget || len(thought.Line) == 0 {
					t.Errorf("%s %s, budget %d: %+v, %v", rules.Name, spec, budget, thought, err)
				}
			}
			if thought, err := player.Think(cancelled, game, duel.Limits{Endless: true}); err != nil || thought.Nodes > 256 || len(thought.Line) == 0 {
				t.Errorf("%s %s, cancelled: %+v, %v", rules.Name, spec, thought, err)
			}
			if thought, _ := player.Think(t.Context(), game, duel.Limits{Depth: 2, Only: []string{last.ID}}); thought.Line[0].ID != last.ID {
				t.Errorf("%s %s plays %s, though only %s is allowed", rules.Name, spec, thought.Line[0].ID, last.ID)
			}
		}
	}
	if _, err := dueltest.Player(t, chess.Rules, "search", 0).Think(t.Context(), dueltest.Game(t, chess.Rules, "f3 e5 g4 Qh4"), duel.Limits{}); !errors.Is(err, duel.ErrNoMove) {
		t.Errorf("a mated player says %v", err)
	}
}

func TestLevelsVaryTheirOpenings(t *testing.T) {
	for _, rules := range both {
		openings := map[uint64]bool{}
		for seed := range uint64(8) {
			player, game := dueltest.Player(t, rules, "level:8,nodes=500", seed+1), duel.NewGame(rules.Start())
			for range 6 {
				thought, _ := player.Think(t.Context(), game, duel.Limits{})
				game = game.After(thought.Line[0])
			}
			openings[game.Position().Key()] = true
		}
		if len(openings) < 4 {
			t.Errorf("%s: eight games have %d openings", rules.Name, len(openings))
		}
	}
}

func TestMatch(t *testing.T) {
	for _, rules := range both {
		match := duel.Match{Rules: rules, Players: [2]duel.Spec{{Method: duel.Search, Depth: 2}, {Method: duel.Random}}, Games: 4, Seed: 7}
		play := func() (tally duel.Tally, games [][]string) {
			tally, err := match.Play(t.Context(), func(round duel.Round) error {
				games = append(games, duel.IDs(round.Game.Moves()))
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
			return tally, games
		}
		tally, games := play()
		if _, again := play(); tally.Wins != 4 || !reflect.DeepEqual(games, again) {
			t.Errorf("%s: search against random is %+v, or the same seed gave other games", rules.Name, tally)
		}
		if !slices.Equal(games[0][:3], games[1][:3]) || slices.Equal(games[0][:3], games[2][:3]) {
			t.Errorf("%s: the openings do not come in pairs: %v", rules.Name, games)
		}
		match.Clock, match.Games = duel.NewClock(time.Nanosecond, 0), 1
		_, _ = match.Play(t.Context(), func(round duel.Round) error {
			if round.Game.Outcome().Reason != duel.Timeout {
				t.Errorf("%s: a nanosecond's game ends %v", rules.Name, round.Game.Outcome())
			}
			return nil
		})
	}
}

func TestReviewMarksTheBlunder(t *testing.T) {
	var remarks []duel.Remark
	game := dueltest.Game(t, chess.Rules, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")
	if err := duel.Review(t.Context(), game, 2000, func(r duel.Remark) { remarks = append(remarks, r) }); err != nil || len(remarks) != 7 {
		t.Fatalf("%d remarks: %v", len(remarks), err)
	}
	if r := remarks[5]; r.Verdict != duel.Blunder || r.After != duel.Won-1 || r.Better == nil || remarks[6].Verdict != "" || remarks[6].After != duel.Won {
		t.Errorf("3... Nf6 gets %+v, and the mate %+v", r, remarks[6])
	}
}

func TestPuzzles(t *testing.T) {
	for entry := range chess.Rules.Read(strings.NewReader("a,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,900,75,90,100,mate short,url,")) {
		puzzle, position := entry.Puzzle, entry.Game.Position()
		other, _ := position.Parse("Rc8")
		wrong, _ := position.Parse("Rc7")
		if puzzle.Rating != 900 || len(puzzle.Themes) != 2 || !puzzle.Accepts(0, other) || puzzle.Accepts(0, wrong) {
			t.Errorf("%+v refuses another mate, or takes a wrong move", puzzle)
		}
		for spec, want := range map[string]bool{"material:depth=2": true, "random": false} {
			if _, solved, err := puzzle.Attempt(t.Context(), dueltest.Player(t, chess.Rules, spec, 1), duel.Limits{}); err != nil || solved != want {
				t.Errorf("%s: solved is %v: %v", spec, solved, err)
			}
		}
	}
}

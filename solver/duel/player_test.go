package duel_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
)

var bothGames = []*duel.Rules{chess.Rules, checkers.Rules}

func TestSpecs(t *testing.T) {
	for _, text := range []string{"random", "untrained:depth=2", "search:depth=3,nodes=100", "level:8,nodes=5"} {
		spec, err := duel.ParseSpec(text)
		if err != nil || spec.String() != text {
			t.Errorf("%s comes back as %v: %v", text, spec, err)
		}
	}
	for _, text := range []string{
		"", "best",
		"level", "level:9", "level:x",
		"search:depth=0", "search:Hash=1",
		"uci", "uci:", "uci:a,b", "uci:a,b=1\nquit",
	} {
		if spec, err := duel.ParseSpec(text); err == nil {
			t.Errorf("%q is read as %+v", text, spec)
		}
	}
}

func TestASpecKeepsAnEnginesPathWhole(t *testing.T) {
	const option = `SyzygyPath=D:\End games`
	for _, command := range []string{
		`C:\Program Files\Échecs à deux\new.exe`,
		`C:/engines/new.exe --weights D:\net`,
		`\\server\share\new.exe`,
		`"C:\Chess, old\new.exe" --quiet`,
		"/opt/Échecs à deux/new",
	} {
		text := "uci:" + command + "," + option + ",nodes=9"
		spec, err := duel.ParseSpec(text)
		if err != nil || spec.Command != command || !slices.Equal(spec.Options, []string{option}) || spec.Nodes != 9 {
			t.Errorf("%s is read as %#v: %v", text, spec, err)
		}
		if spec.String() != text {
			t.Errorf("%s comes back as %s", text, spec)
		}
	}
}

func TestScores(t *testing.T) {
	for score, want := range map[duel.Score]string{
		35:           "+0.35",
		-120:         "-1.20",
		duel.Won - 1: "#1",
		duel.Won - 5: "#3",
		2 - duel.Won: "#-1",
	} {
		if score.String() != want {
			t.Errorf("%d is written %v, want %s", int(score), score, want)
		}
	}
}

func TestPlayersKeepToTheirLimits(t *testing.T) {
	for _, rules := range bothGames {
		for _, spec := range []string{"search", "material", "untrained", "network", "level:1", "level:8"} {
			t.Run(rules.Name+" "+spec, func(t *testing.T) {
				checkLimits(t, dueltest.Player(t, rules, spec, 1), duel.NewGame(rules.Start()))
			})
		}
	}
}

func checkLimits(t *testing.T, player duel.Player, game duel.Game) {
	for _, budget := range []int{1, 2, 50, 700} {
		thought, err := player.Think(t.Context(), game, duel.Limits{Nodes: budget})
		if err != nil || thought.Nodes > budget || len(thought.Line) == 0 {
			t.Errorf("budget %d: %+v, %v", budget, thought, err)
		}
	}

	const nodesBetweenPolls = 256
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	thought, err := player.Think(cancelled, game, duel.Limits{Endless: true})
	if err != nil || thought.Nodes > nodesBetweenPolls || len(thought.Line) == 0 {
		t.Errorf("cancelled: %+v, %v", thought, err)
	}

	only := game.Position().Moves()[6].ID
	thought, err = player.Think(t.Context(), game, duel.Limits{Depth: 2, Only: []string{only}})
	if err != nil || thought.Line[0].ID != only {
		t.Errorf("only %s is allowed: %+v, %v", only, thought, err)
	}
}

func TestAMatedPlayerHasNoMove(t *testing.T) {
	game := dueltest.Game(t, chess.Rules, "f3 e5 g4 Qh4")
	_, err := dueltest.Player(t, chess.Rules, "search", 0).Think(t.Context(), game, duel.Limits{})
	if !errors.Is(err, duel.ErrNoMove) {
		t.Errorf("got %v", err)
	}
}

func TestLevelsVaryTheirOpenings(t *testing.T) {
	for _, rules := range bothGames {
		openings := map[uint64]bool{}
		for seed := range uint64(8) {
			player := dueltest.Player(t, rules, "level:8,nodes=500", seed+1)
			game := duel.NewGame(rules.Start())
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

func TestReviewMarksTheBlunder(t *testing.T) {
	var remarks []duel.Remark
	game := dueltest.Game(t, chess.Rules, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")
	err := duel.Review(t.Context(), game, 2000, func(r duel.Remark) { remarks = append(remarks, r) })
	if err != nil || len(remarks) != 7 {
		t.Fatalf("%d remarks: %v", len(remarks), err)
	}
	blunder, mate := remarks[5], remarks[6]
	if blunder.Verdict != duel.Blunder || blunder.After != duel.Won-1 || blunder.Better == nil {
		t.Errorf("3... Nf6 gets %+v", blunder)
	}
	if mate.Verdict != "" || mate.After != duel.Won {
		t.Errorf("the mate gets %+v", mate)
	}
}

func TestPuzzles(t *testing.T) {
	entries := readChess("a,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,900,75,90,100,mate short,url,")
	if len(entries) != 1 || entries[0].Puzzle == nil {
		t.Fatalf("the row is read as %+v", entries)
	}
	puzzle := entries[0].Puzzle
	otherMate, _ := puzzle.Game.Position().Parse("Rc8")
	wrong, _ := puzzle.Game.Position().Parse("Rc7")
	if puzzle.Rating != 900 || len(puzzle.Themes) != 2 || !puzzle.Accepts(0, otherMate) || puzzle.Accepts(0, wrong) {
		t.Errorf("%+v refuses another mate, or takes a wrong move", puzzle)
	}
	for spec, want := range map[string]bool{"material:depth=2": true, "random": false} {
		player := dueltest.Player(t, chess.Rules, spec, 1)
		_, solved, err := puzzle.Attempt(t.Context(), player, duel.Limits{})
		if err != nil || solved != want {
			t.Errorf("%s: solved is %v: %v", spec, solved, err)
		}
	}
}

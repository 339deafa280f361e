package chess

import (
	"encoding/csv"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzle-arena/internal/shared"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver/chess/internal/board"
	chessmine "puzzle-arena/solver/chess/internal/mine"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/dueltest"
	"puzzle-arena/solver/internal/mine"
)

func TestBuiltInPuzzles(t *testing.T) {
	set := dueltest.PuzzleSet{Fewest: 1000, Gain: 2, Themes: map[string]int{
		"fork": 100, "pin": 50, "skewer": 20, "discoveredAttack": 50, "deflection": 20, "sacrifice": 20,
		"promotion": 5, "hangingPiece": 10, "backRankMate": 5, "trappedPiece": 5,
	}}
	puzzles := dueltest.Puzzles(t, Rules, Rules.PuzzleTable, set)
	mates := 0
	for _, puzzle := range puzzles {
		ids := duel.IDs(slices.Concat(puzzle.Game.Moves(), puzzle.Solution))
		parsed := parseRated(t, puzzle.Game.Until(0).Position().FEN(), strings.Join(ids, " "))
		if want := mine.Themes(chessmine.Chess{}, parsed.from, parsed.solution); !slices.Equal(puzzle.Themes, want) {
			t.Errorf("puzzle %s has the themes %v, want %v", puzzle.ID, puzzle.Themes, want)
		}
		if slices.Contains(puzzle.Themes, "mate") {
			mates++
		}
	}
	if 3*mates > len(puzzles) {
		t.Errorf("%d of %d puzzles are mates", mates, len(puzzles))
	}
}

func TestGamesThatWereWrittenAreMined(t *testing.T) {
	var table strings.Builder
	games := selfPlay(t, SelfPlay{Games: 1}) + "e2e5 0\n"
	err := MineGames(t.Context(), &table, 100, strings.NewReader(games), func(int) {})
	if err == nil || !strings.Contains(err.Error(), "game 2") {
		t.Errorf("an illegal game gives %v", err)
	}
	dueltest.Puzzles(t, Rules, table.String(), dueltest.PuzzleSet{Gain: 2})
}

func TestAProofWantsOneWinningMoveAtEachTurn(t *testing.T) {
	miner, err := newMiner()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ why, fen, mistake, want string }{
		{"a fork", "r3kb1r/p4q2/p6p/1b1Np2R/3n2p1/3P2P1/1P2PPB1/R2QK1N1 b Qkq - 2 22", "f7h5", "d5f6"},
		{"a check comes round to the same fork", "8/6p1/R2B3p/2Pk3P/1n4P1/7r/2K5/8 w - - 11 60", "c2b2", ""},
		{"slower moves win beside the mate", "6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1", "b7b6", ""},
		{"a recapture", "rnbqkbnr/ppp2ppp/8/3pp3/4P1Q1/8/PPPP1PPP/RNB1KBNR w KQkq - 0 3", "g4c8", ""},
	} {
		before, err := parseBitboards(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		solution, ok := miner.Prove(t.Context(), before, mine.Move(before.Find(c.mistake)), 20_000)
		if ok != (c.want != "") || ok && board.Move(solution[0]).String() != c.want {
			t.Errorf("%s: the solution is %v, want one that begins with %q", c.why, solution, c.want)
		}
	}
}

// A rated is a row of a table of puzzles, for the engine.
type rated struct {
	from     board.Position
	solution []mine.Move
	rating   float64
	themes   []string
}

func parseRated(t *testing.T, fen, moves string) (r rated) {
	p, err := parseBitboards(fen)
	if err != nil {
		t.Fatal(err)
	}
	for ply, name := range strings.Fields(moves) {
		move := p.Find(name)
		p = p.After(move)
		if ply == 0 {
			r.from = p
		} else {
			r.solution = append(r.solution, mine.Move(move))
		}
	}
	return r
}

// lichessPuzzles returns the first rows of a training file.
func lichessPuzzles(t *testing.T, name string, count int) (puzzles []rated) {
	file, err := unpack.Open(shared.Path(t, "chess/"+name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	table := csv.NewReader(file)
	for len(puzzles) < count {
		row, err := table.Read()
		if err != nil {
			t.Fatal(err)
		}
		if rating, err := strconv.ParseFloat(row[3], 64); err == nil { // or else it is the header
			puzzle := parseRated(t, row[1], row[2])
			puzzle.rating = rating
			puzzle.themes = strings.Fields(row[4])
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles
}

func TestLichessMostlyAgreesWithTheMotifs(t *testing.T) {
	ours, theirs, both := map[string]int{}, map[string]int{}, map[string]int{}
	for _, puzzle := range lichessPuzzles(t, "train-00.csv.gz", 10_000) {
		for _, theme := range puzzle.themes {
			theirs[theme]++
		}
		for _, theme := range mine.Themes(chessmine.Chess{}, puzzle.from, puzzle.solution) {
			ours[theme]++
			if slices.Contains(puzzle.themes, theme) {
				both[theme]++
			}
		}
	}
	for _, theme := range slices.Sorted(maps.Keys(ours)) {
		t.Logf("%-18s ours %4d, Lichess's %4d, both %4d", theme, ours[theme], theirs[theme], both[theme])
	}
	for _, theme := range []string{
		"fork", "pin", "skewer", "discoveredAttack", "deflection", "attraction", "sacrifice", "promotion",
		"hangingPiece", "backRankMate", "smotheredMate", "trappedPiece", "capturingDefender", "doubleCheck",
	} {
		if 2*both[theme] <= ours[theme] || 3*both[theme] <= theirs[theme] {
			t.Errorf("%s: of our %d and Lichess's %d, %d are the same", theme, ours[theme], theirs[theme], both[theme])
		}
	}
}

func traitsOf(t *testing.T, puzzles []rated) (traits []map[string]float64) {
	weights, err := loadEvaluation("")
	if err != nil {
		t.Fatal(err)
	}
	game := chessmine.Chess{Weights: weights}
	winning := chessmine.Standard.Winning
	for _, puzzle := range puzzles {
		traits = append(traits, mine.Traits(t.Context(), game, winning, puzzle.from, puzzle.solution))
	}
	return traits
}

// TestRatingsFollowLichess checks the scale on puzzles that it was not fitted to.
// With PUZZLE_ARENA_SLOW it takes more of them, and prints the scale that fits best today.
func TestRatingsFollowLichess(t *testing.T) {
	count := 150
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		count = 1000
		training := lichessPuzzles(t, "train-00.csv.gz", 3000)
		t.Logf("%#v", fitScale(training, traitsOf(t, training)))
	}
	puzzles := lichessPuzzles(t, "train-01.csv.gz", count)
	var mean, missed, spread float64
	for _, puzzle := range puzzles {
		mean += puzzle.rating / float64(count)
	}
	for i, traits := range traitsOf(t, puzzles) {
		missed += math.Abs(float64(chessmine.Standard.Scale.Rate(traits))-puzzles[i].rating) / float64(count)
		spread += math.Abs(mean-puzzles[i].rating) / float64(count)
	}
	t.Logf("the estimate is off by %.0f on average, and the mean rating by %.0f", missed, spread)
	if missed > 0.8*spread {
		t.Error("the estimate is little better than the mean")
	}
}

// fitScale is ridge regression, by coordinate descent.
func fitScale(puzzles []rated, traits []map[string]float64) mine.Scale {
	const (
		rounds = 500
		ridge  = 10 // a rare theme's points shrink as if so many more puzzles had shown no effect
	)
	errors := make([]float64, len(puzzles))
	columns := map[string][]float64{}
	for i, puzzle := range puzzles {
		errors[i] = puzzle.rating
		for trait, amount := range traits[i] {
			if columns[trait] == nil {
				columns[trait] = make([]float64, len(puzzles))
			}
			columns[trait][i] = amount
		}
	}
	scale := mine.Scale{}
	for range rounds {
		for _, trait := range slices.Sorted(maps.Keys(columns)) {
			slope, curvature := -ridge*scale[trait], float64(ridge)
			for i, amount := range columns[trait] {
				slope += amount * errors[i]
				curvature += amount * amount
			}
			scale[trait] += slope / curvature
			for i, amount := range columns[trait] {
				errors[i] -= amount * slope / curvature
			}
		}
	}
	for trait, points := range scale {
		scale[trait] = math.Round(points)
	}
	return scale
}

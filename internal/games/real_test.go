package games_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/shared"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/wend"
)

var everyPuzzle = flag.Bool("every", false, "test every real puzzle, not a sample of the long lists")

func readShared(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(shared.Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// sample thins a list evenly to about so many items, unless -every is set.
func sample[T any](items []T, count int) (few []T) {
	if *everyPuzzle {
		return items
	}
	for chunk := range slices.Chunk(items, max(1, len(items)/count)) {
		few = append(few, chunk[0])
	}
	return few
}

type realPuzzle struct {
	ID             string
	Puzzle, Answer json.RawMessage
	Solutions      int // 0 where it is not recorded
	coach          solver.Coach
}

func realPuzzles(tb testing.TB, name string) (puzzles []realPuzzle) {
	tb.Helper()
	for line := range bytes.Lines(readShared(tb, "puzzles/"+name+".jsonl")) {
		var r realPuzzle
		if err := json.Unmarshal(line, &r); err != nil {
			tb.Fatal(err)
		}
		p, err := games.Parse(r.Puzzle)
		if err != nil {
			tb.Fatalf("%s: %v", r.ID, err)
		}
		r.coach = p.(solver.Coach)
		puzzles = append(puzzles, r)
	}
	return puzzles
}

var dailyFiles = []string{"queens", "tango", "zip", "patches", "wend", "minisudoku"}

func TestRealPuzzlesAreSolved(t *testing.T) {
	for _, name := range append([]string{"queens-community"}, dailyFiles...) {
		t.Run(name, func(t *testing.T) {
			for _, r := range realPuzzles(t, name) {
				answer, err := r.coach.ParseAnswer(r.Answer)
				if err != nil || r.coach.Verify(answer) != nil {
					t.Fatalf("%s: the recorded answer is refused: %v, %v", r.ID, err, r.coach.Verify(answer))
				}
				fills := solve(t, r.coach)
				rightCount := len(fills) > 0 && (r.Solutions == 0 || len(fills) == r.Solutions)
				if !rightCount || (r.Solutions < 2 && !same(fills[0], answer)) {
					t.Errorf("%s: got %d solutions, want %d with %s", r.ID, len(fills), r.Solutions, r.Answer)
				}
			}
		})
	}
}

func TestRealSumbreaksAreWon(t *testing.T) {
	for line := range bytes.Lines(readShared(t, "puzzles/sumbreak.jsonl")) {
		var r struct{ Puzzle, Answer json.RawMessage }
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		p, err := games.Parse(r.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		recorded, err := p.ParseAnswer(r.Answer)
		if err != nil || p.Verify(recorded) != nil || len(solve(t, p)) != 1 {
			t.Errorf("%s is not won, or its recorded answer is refused: %v", r.Puzzle, p.Verify(recorded))
		}
	}
}

func TestNamedDeductionsFinishRealPuzzles(t *testing.T) {
	for _, name := range dailyFiles {
		t.Run(name, func(t *testing.T) {
			var usage solver.Usage
			for _, r := range sample(realPuzzles(t, name), 20) {
				if err := usage.Add(t.Context(), r.coach); err != nil {
					t.Fatalf("%s: %v", r.ID, err)
				}
			}
			t.Logf("%+v", usage)
			if name != string(wend.Kind) && 10*usage.Named < 9*usage.Puzzles {
				t.Errorf("only %d of %d", usage.Named, usage.Puzzles)
			}
		})
	}
}

func sudokuList(tb testing.TB, name string) (puzzles []sudoku.Puzzle) {
	tb.Helper()
	list, err := unpack.Reader(bytes.NewReader(readShared(tb, "sudoku/"+name+".txt.gz")))
	if err != nil {
		tb.Fatal(err)
	}
	for text := range sudoku.ReadText(list) {
		if text.Err != nil || text.Line != len(puzzles)+1 {
			tb.Fatalf("line %d: %v", text.Line, text.Err)
		}
		puzzles = append(puzzles, text.Puzzle)
	}
	return puzzles
}

func TestSudokuListsAreSolved(t *testing.T) {
	for _, name := range []string{
		"17-clue", "top1465", "hardest-1905-11plus", "hardest-1106", "extreme-like",
		"exchange-easy", "exchange-medium", "exchange-hard", "exchange-diabolical",
	} {
		t.Run(name, func(t *testing.T) {
			for _, p := range sample(sudokuList(t, name), 300) {
				if fills := solve(t, p); len(fills) != 1 {
					t.Errorf("%s has %d solutions", show(p), len(fills))
				}
			}
		})
	}
}

// BenchmarkRealPuzzles reports the median and the slowest puzzle of each file, each at its best run.
func BenchmarkRealPuzzles(b *testing.B) {
	for _, name := range append([]string{"queens-community"}, dailyFiles...) {
		b.Run(name, func(b *testing.B) {
			puzzles := realPuzzles(b, name)
			best := slices.Repeat([]time.Duration{time.Hour}, len(puzzles))
			for b.Loop() {
				for i, r := range puzzles {
					start := time.Now()
					solve(b, r.coach)
					best[i] = min(best[i], time.Since(start))
				}
			}
			slices.Sort(best)
			b.ReportMetric(best[len(best)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(best[len(best)-1].Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkGenerate makes puzzles of the daily sizes at each level.
func BenchmarkGenerate(b *testing.B) {
	for _, game := range games.Grids {
		for _, level := range append([]solver.Level{""}, solver.Levels...) {
			b.Run(string(game.Kind)+"/"+string(cmp.Or(level, "any")), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 2))
				for b.Loop() {
					if _, _, err := game.Generate(b.Context(), rng, solver.Order{Level: level}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

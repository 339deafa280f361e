package wend

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/shared"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
)

// board reads rows parted by slashes.
func board(t testing.TB, rows string, lengths ...int) Puzzle {
	list := strings.ReplaceAll(fmt.Sprint(lengths), " ", ",")
	return gametest.Parse[Puzzle](t, Game, `{"grid":["`+strings.ReplaceAll(rows, "/", `","`)+`"],"lengths":`+list+`}`)
}

func spell(p Puzzle, fill solver.Fill) string {
	var words []string
	for _, path := range fill.Paths {
		words = append(words, p.Word(path))
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

func withoutLengths(p Puzzle) Puzzle {
	p.lengths = [maxWords]uint8{}
	return p
}

func TestBestSplit(t *testing.T) {
	for _, c := range []struct {
		rows        string
		lengths     []int
		words, note string
	}{
		{"CARPET/######", nil, "CARPET", "into common words in 2 ways"},
		{"CARPET/######", []int{3, 3}, "CAR PET", ""},
		{"LEVEL/#####", nil, "LEVEL", ""},
		{"STOP/####", nil, "STOP", "in 2 ways"},
		{"OSLO/####", nil, "OSLO", "Common words were not enough"},
		{"ZYZZYVA/#######", nil, "ZYZZYVA", "1 rare or capitalised word"},
		{"CARPEX/######", nil, "", ""},
		{"MISUNDER/GNIDNATS", []int{16}, "MISUNDERSTANDING", ""},
	} {
		p := board(t, c.rows, c.lengths...)
		found := gametest.Solve(t, p)
		words := ""
		if len(found.Fills) > 0 {
			words = spell(p, found.Fills[0])
		}
		if words != c.words || !strings.Contains(found.Note, c.note) || (c.note == "") != (found.Note == "") {
			t.Errorf("%s %v: got %q, %q", c.rows, c.lengths, words, found.Note)
		}
	}
}

// allSplits lists the splits into common words, by trying every path through the free cells.
func allSplits(p Puzzle, free []solver.Cell) map[string]bool {
	if len(free) == 0 {
		return map[string]bool{"": true}
	}
	splits := make(map[string]bool)
	var grow func(path []solver.Cell)
	grow = func(path []solver.Cell) {
		if word := p.Word(path); slices.Contains(path, free[0]) && english.Entry(english.Find(word)).Within(common) {
			rest := slices.DeleteFunc(slices.Clone(free), func(c solver.Cell) bool { return slices.Contains(path, c) })
			for tail := range allSplits(p, rest) {
				splits[fmt.Sprint(word, p.traceOf(path).cells, tail)] = true
			}
		}
		for _, next := range path[len(path)-1].Neighbours() {
			if slices.Contains(free, next) && !slices.Contains(path, next) && p.StartsWord(p.Word(path)) {
				grow(append(path, next))
			}
		}
	}
	for _, cell := range free {
		grow([]solver.Cell{cell})
	}
	return splits
}

func randomLetters(rng *rand.Rand, rows, cols int) Puzzle {
	const letters = "AAEEOSSTTRP"
	p := Puzzle{rows: rows, cols: cols}
	for i := range rows * cols {
		p.cells[i] = letters[rng.IntN(len(letters))] - 'A' + 1
	}
	return p
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	several := 0
	for range 400 {
		p := randomLetters(rng, 3, 3+rng.IntN(2))
		want := len(allSplits(p, solver.Cells(p.rows, p.cols)))
		solutions := gametest.Solve(t, p)
		if want == 0 {
			if len(solutions.Fills) > 0 && !strings.Contains(solutions.Note, "full list") {
				t.Fatalf("a split into common words that there is not\n%s", p.Draw(solutions.Fills[0]))
			}
			continue
		}
		found, _ := p.search(t.Context())
		if found.count != want || len(solutions.Fills) != min(want, maxSplits) {
			t.Fatalf("%d splits, want %d\n%s", found.count, want, p.Draw(solver.Fill{}))
		}
		if !slices.IsSortedFunc(found.best, func(a, b *split) int { return a.cost - b.cost }) {
			t.Fatal("the splits are out of order")
		}
		several += min(want-1, 1)
	}
	if several < 10 {
		t.Errorf("only %d boards had several splits", several)
	}
}

func TestRepetitiveBoardsEnd(t *testing.T) {
	p := board(t, strings.Repeat("ATESATES/TESATESA/", 3)+"ATESATES/TESATESA")
	if found := gametest.Solve(t, p); len(found.Fills) != maxSplits || !strings.Contains(found.Note, "at least") {
		t.Errorf("%d splits: %s", len(found.Fills), found.Note)
	}
	p, _ = board(t, strings.Repeat("AAAAAAAA/", 7)+"AAAAAAAA").Add(strings.Repeat("A", 16))
	if _, err := p.Solve(t.Context()); !errors.Is(err, errTooRepetitive) {
		t.Errorf("got %v", err)
	}
}

func TestAmendmentsSurviveJSON(t *testing.T) {
	p, _ := board(t, "CARPET/######/QZXJVK").RuleOut("carpet")
	if found := gametest.Solve(t, p); len(found.Fills) != 0 {
		t.Fatal("QZXJVK is a word")
	}
	p, _ = p.Add(" qzxjvk")
	text, _ := p.MarshalJSON()
	p = gametest.Parse[Puzzle](t, Game, string(text))
	found := gametest.Solve(t, p)
	if len(found.Fills) != 1 || spell(p, found.Fills[0]) != "CAR PET QZXJVK" || found.Note != "" {
		t.Errorf("%s gives %v", text, found)
	}
	if !p.StartsWord("QZX") || p.StartsWord("QZZ") || p.IsWord("CARPET") || !p.Forget("Carpet").IsWord("CARPET") {
		t.Error("the lookups ignore the amendments")
	}
}

func TestGeneratedPuzzles(t *testing.T) {
	const count = 300
	first := 0
	for seed := range count {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		for word := range strings.FieldsSeq(spell(p, answer)) {
			entry := english.Entry(english.Find(word))
			if entry&lexicon.Offensive != 0 || !entry.Within(lexicon.Level35) {
				t.Errorf("%s was set", word)
			}
		}
		if spell(p, gametest.Solve(t, withoutLengths(p)).Fills[0]) == spell(p, answer) {
			first++
		}
	}
	t.Logf("without lengths, the intended words come first on %d of %d", first, count)
	if first < count*95/100 {
		t.Error("that is fewer than 95 in 100")
	}
}

func TestDailyPuzzles(t *testing.T) {
	file, err := os.ReadFile(shared.Path(t, "puzzles/wend.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	count, first := 0, 0
	for line := range bytes.Lines(file) {
		var record struct{ Puzzle, Answer json.RawMessage }
		if err := json.Unmarshal(line, &record); err != nil {
			t.Fatal(err)
		}
		p := gametest.Parse[Puzzle](t, Game, string(record.Puzzle))
		answer, _ := p.ParseAnswer(record.Answer)
		if got := spell(p, gametest.Solve(t, p).Fills[0]); got != spell(p, answer) {
			t.Errorf("got %s, want %s", got, spell(p, answer))
		}
		count++
		if spell(p, gametest.Solve(t, withoutLengths(p)).Fills[0]) == spell(p, answer) {
			first++
		}
	}
	t.Logf("without lengths, the intended words come first on %d of %d", first, count)
	if first*36 < count*34 {
		t.Error("that is fewer than 34 in 36")
	}
}

func TestOffensiveWordsAreNotSetEvenByAccident(t *testing.T) {
	for rows, acceptable := range map[string]bool{"QUICK/#####/PROXY": true, "QUICK/#####/SCRAP": false} {
		p := board(t, rows, 5, 5)
		words, _ := p.onlySplit(t.Context())
		if (words != nil) != acceptable || len(gametest.Solve(t, p).Fills) != 1 {
			t.Errorf("%s: acceptable should be %v", rows, acceptable)
		}
	}
}

func TestRefused(t *testing.T) {
	gametest.Refused(t, Game, map[string]string{
		`{}`:                                           `needs "grid"`,
		`{"grid":["ABCDEFGHI","ABCDEFGHI"]}`:           "2 to 8 rows",
		`{"grid":["CAT","DOGS"]}`:                      "row 2 has 4 cells",
		`{"grid":["CAT","DÖG"]}`:                       "a letter from A to Z",
		`{"grid":["CAT","D.G"]}`:                       "row 2, column 2 has no letter",
		`{"grid":["A##","##T"]}`:                       "too few letters",
		`{"grid":["CAT","DOG"],"lengths":[3,4]}`:       "add up to 7",
		`{"grid":["CAT","DOG"],"lengths":[2,4]}`:       "at least 3 letters",
		`{"grid":["CAT","DOG"],"lengths":[-3]}`:        "has -3 letters",
		`{"grid":["CAT","DOG"],"lengths":[3,3,3]}`:     "3 words do not fit",
		`{"grid":["CAT","DOG"],"added":["two words"]}`: "letters from A to Z",
	})
}

func FuzzParse(f *testing.F) {
	f.Add(`{"grid":["CARPET","######"],"lengths":[3,3]}`, `[{"word":"CAR","path":[[0,0],[0,1],[0,2]]}]`)
	f.Add(`{"kind":"wend","grid":["eats","stop"],"added":["ESTA"],"ruled_out":["EAT"]}`,
		`[{"path":[[0,0],[1,1],[0,0]]}]`)
	f.Fuzz(func(t *testing.T, puzzle, entries string) { gametest.Survives(t, Game, puzzle, entries) })
}

package games_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

func TestRoundTrips(t *testing.T) {
	eachGrid(t, func(s subject) {
		for range 10 {
			p, answer := s.generate(solver.Order{})
			parsed, err := games.Parse(show(p))
			if err != nil || parsed.Kind() != s.game.Kind || !bytes.Equal(show(parsed), show(p)) {
				s.Fatalf("%s does not read back: %v", show(p), err)
			}
			if back, err := parsed.ParseAnswer(p.Answer(answer)); err != nil || !same(back, answer) {
				s.Fatalf("the answer %s does not read back: %v", p.Answer(answer), err)
			}
			for _, entries := range append(s.moves(p, solver.Fill{}), solver.Fill{}, answer) {
				if back, err := parsed.ParseEntries(p.Entries(entries)); err != nil || !same(back, entries) {
					s.Fatalf("the entries %s do not read back: %v", p.Entries(entries), err)
				}
			}
			if p.Draw(answer) == p.Draw(solver.Fill{}) {
				s.Fatalf("the drawing does not show the answer:\n%s", p.Draw(answer))
			}
		}
	})
}

func TestSlotsHoldTheWholePuzzle(t *testing.T) {
	eachGrid(t, func(s subject) {
		p, answer := s.generate(solver.Order{})
		blank, err := s.game.Blank(p.Size())
		if err != nil || !slices.Equal(blank.Slots(), p.Slots()) {
			s.Fatalf("a blank board has other slots: %v", err)
		}
		rebuilt := solver.Board(blank)
		for _, slot := range p.Slots() {
			rebuilt = rebuilt.With(slot, p.Value(slot))
		}
		if fills := solve(s, rebuilt.(solver.Puzzle)); len(fills) != 1 || !same(fills[0], answer) {
			s.Fatalf("%s is rebuilt as %s", show(p), show(rebuilt))
		}
	})
}

func TestWithChangesOneSlotOfACopy(t *testing.T) {
	eachGrid(t, func(s subject) {
		p, _ := s.generate(solver.Order{Size: s.game.Sizes[0]})
		before := show(p)
		for _, slot := range p.Slots() {
			value := (p.Value(slot) + 1 + s.rng.IntN(p.Values(slot)-1)) % p.Values(slot)
			want := []solver.Change{{Slot: slot, From: p.Value(slot), To: value}}
			if got := solver.Changes(p, p.With(slot, value)); !slices.Equal(got, want) || p.Label(slot, value) == "" {
				s.Fatalf("got %v labelled %q, want %v", got, p.Label(slot, value), want)
			}
			if solver.Changes(p, p.With(slot, -1).With(slot, p.Values(slot))) != nil {
				s.Fatalf("%v takes a value out of range", slot)
			}
		}
		noSlots := []solver.Slot{{Part: "unknown"}, solver.At(solver.Cell{Row: -1}), solver.At(solver.Cell{Col: 99})}
		for _, slot := range noSlots {
			if p.Values(slot) != 0 || p.Value(slot) != 0 || solver.Changes(p, p.With(slot, 1)) != nil {
				s.Errorf("%v passes for a slot", slot)
			}
		}
		if !bytes.Equal(show(p), before) {
			s.Error("With changed the original")
		}
	})
}

func TestSizesPastTheLimitsAreRefused(t *testing.T) {
	eachGrid(t, func(s subject) {
		for _, side := range []int{-1, 0, 21, 1 << 40} {
			if _, err := s.game.Blank(side, side); err == nil {
				s.Errorf("a side of %d is taken", side)
			}
		}
	})
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		`{"kind": "queens"`:              "the JSON is broken",
		`[1]`:                            `"kind" names its game`,
		`{"kind": "go"}`:                 `"go" is not a game here`,
		`{"kind": "tango", "grid": 4}`:   `the field "grid"`,
		`{"kind": "sudoku", "grid": []}`: "0 rows, 9 needed",
		`{"kind": "minisudoku", "grid": [1, 2, 3]}`:                    "3 cells, 36 needed",
		`{"kind": "queens", "grid": ["AAAA", "BBBB", "CCC", "DDDD"]}`:  "row 3 has 3 cells",
		`{"kind": "queens", "grid": ["AAAA", "BBBB", "CCCE", "DDDD"]}`: "5 regions, 4 needed",
		`{"kind": "tango", "grid": ["....", "..Q.", "....", "...."]}`:  "row 2, column 3 holds 'Q'",

		`{"kind": "tango", "grid": ["....", "....", "....", "...."], "equal": [[0, 0, 1, 1]]}`:    "neighbouring cells",
		`{"kind": "tango", "grid": ["....", "....", "....", "...."], "equal": [[0, 0, 0, null]]}`: "an edge is",
	} {
		if _, err := games.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, game := range games.Grids {
		p, answer, err := game.Generate(f.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{Size: game.Sizes[0]})
		if err != nil {
			f.Fatal(err)
		}
		f.Add(show(p), []byte(p.Answer(answer)))
	}
	f.Fuzz(func(t *testing.T, puzzle, fill []byte) {
		p, err := games.Parse(puzzle)
		if err != nil {
			return
		}
		if again, err := games.Parse(show(p)); err != nil || !bytes.Equal(show(again), show(p)) {
			t.Fatalf("%s does not read back: %v", show(p), err)
		}
		if err := p.Check(); err != nil {
			if _, ok := errors.AsType[*solver.Clash](err); !ok {
				t.Fatalf("Check returns %T", err)
			}
		}
		answer, _ := p.ParseAnswer(fill)
		entries, _ := p.ParseEntries(fill)
		for _, fill := range []solver.Fill{answer, entries} {
			p.Draw(fill)
			if clashes := p.(solver.Coach).Clashes(fill); p.Verify(fill) == nil && len(clashes) > 0 {
				t.Fatalf("%s: a verified answer has a clash: %v", show(p), clashes)
			}
		}
	})
}

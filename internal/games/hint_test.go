package games_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
)

// agrees reports whether every entry is part of an answer.
func agrees(p solver.Puzzle, entries, answer solver.Fill) bool {
	for cell, mark := range entries.Marks {
		if p.Kind() == queens.Kind && mark == queens.Cross {
			mark = 0 // a cross agrees with an empty cell
		}
		if answer.Marks[cell] != mark {
			return false
		}
	}
	for _, path := range entries.Paths {
		if !slices.ContainsFunc(answer.Paths, func(whole []solver.Cell) bool {
			if len(answer.Paths) == 1 { // the one path may be begun
				whole = whole[:min(len(path), len(whole))]
			}
			return slices.Equal(whole, path)
		}) {
			return false
		}
	}
	return !slices.ContainsFunc(entries.Boxes, func(b solver.Box) bool { return !slices.Contains(answer.Boxes, b) })
}

// walk follows hints to a verified answer, and checks how each is worded.
func (s subject) walk(p solver.Coach, entries solver.Fill) []solver.Hint {
	s.Helper()
	hints, err := solver.Walk(s.Context(), p, entries)
	for _, hint := range hints {
		if same(entries, hint.After) {
			s.Fatalf("%s: %q changes nothing", show(p), hint.Move)
		}
		s.checkWords(p, hint)
		entries = hint.After
	}
	if err != nil || p.Verify(entries) != nil {
		s.Fatalf("%s: the hints end at %s: %v", show(p), p.Entries(entries), err)
	}
	return hints
}

func (s subject) checkWords(p solver.Puzzle, hint solver.Hint) {
	s.Helper()
	for _, text := range []string{hint.Where, hint.Reason, hint.Move} {
		if !strings.HasSuffix(text, ".") || unicode.IsLower(rune(text[0])) || strings.ContainsAny(text, "%{") {
			s.Fatalf("%s: %s says %q", show(p), hint.Rule, text)
		}
	}
	named := slices.Concat(hint.Look, hint.Cells)
	offBoard := slices.ContainsFunc(named, func(c solver.Cell) bool { return !c.In(p.Size()) })
	incomplete := hint.Rule == "" || len(hint.Look) == 0 || len(hint.Cells) == 0
	if incomplete || offBoard || strings.Contains(hint.Reason, ". ") {
		s.Fatalf("%s: an ill-formed hint: %+v", show(p), hint)
	}
	for _, step := range slices.Concat(hint.Lead, hint.Chain) {
		s.checkWords(p, step)
	}
}

func TestHintsAreSoundAndGradeThePuzzle(t *testing.T) {
	eachGrid(t, func(s subject) {
		for _, level := range slices.Repeat(append([]solver.Level{""}, solver.Levels...), 2) {
			p, answer := s.generate(solver.Order{Level: level})
			for _, hint := range s.walk(p, solver.Fill{}) {
				if hint.Mistake || !agrees(p, hint.After, answer) || len(p.Clashes(hint.After)) > 0 {
					s.Fatalf("%s: %s is unsound: %s %s", show(p), hint.Rule, hint.Reason, hint.Move)
				}
			}
			var usage solver.Usage
			if err := usage.Add(s.Context(), p); err != nil || level != "" && usage.Levels[level] != 1 {
				s.Errorf("%s is ordered %s, but takes %+v: %v", show(p), level, usage, err)
			}
		}
	})
}

func TestHintPointsAtThePlantedEntry(t *testing.T) {
	eachGame(t, func(s subject) {
		planted := 0
		for range 8 {
			p, answer := s.generate(solver.Order{})
			hints := s.walk(p, solver.Fill{})
			played := hints[s.rng.IntN(len(hints)+1)/2].After
			for _, wrong := range s.moves(p, played) {
				if agrees(p, wrong, answer) {
					continue
				}
				planted++
				hint, err := p.Hint(s.Context(), wrong)
				changed := played.Differences(wrong)
				unchanged := func(c solver.Cell) bool { return !slices.Contains(changed, c) }
				elsewhere := slices.ContainsFunc(hint.Look, unchanged)
				if err != nil || !hint.Mistake || elsewhere || !same(hint.After, played) {
					s.Fatalf("%s with %s: got %+v, %v", show(p), p.Entries(wrong), hint, err)
				}
				s.checkWords(p, hint)
			}
		}
		if planted == 0 {
			s.Error("no wrong entry was planted")
		}
	})
}

func TestHintsOnBoardsWithNoneOrSeveralSolutions(t *testing.T) {
	eachGame(t, func(s subject) {
		for range 25 {
			p := s.small(s).(solver.Coach)
			fills := solve(s, p)
			if _, err := p.Hint(s.Context(), solver.Fill{}); errors.Is(err, solver.ErrNoSolution) != (len(fills) == 0) {
				s.Fatalf("%s has %d solutions, and the hint's error is %v", show(p), len(fills), err)
			}
			if len(fills) < 2 {
				continue
			}
			s.walk(p, solver.Fill{})
			// A player who is on the way to the second solution has made no mistake.
			for played := (solver.Fill{}); p.Verify(played) != nil; {
				if hint, err := p.Hint(s.Context(), played); err != nil || hint.Mistake {
					s.Fatalf("%s with %s: got %q, %v", show(p), p.Entries(played), hint.Reason, err)
				}
				moves := s.moves(p, played)
				played = moves[slices.IndexFunc(moves, func(f solver.Fill) bool { return agrees(p, f, fills[1]) })]
			}
		}
	})
}

package games_test

import (
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

func TestHintPointsAtTheEntryPlantedInAPicture(t *testing.T) {
	eachGame(t, func(s subject) {
		for range 50 {
			p, answer := s.generate(solver.Order{})
			hints := s.walk(p, solver.Fill{})
			played := hints[len(hints)/3].After
			moves := s.moves(p, played)
			// The games refuse a move that breaks a rule on its face, or mark it,
			// so a screenshot holds a subtler one.
			subtlyWrong := func(f solver.Fill) bool { return !agrees(p, f, answer) && len(p.Clashes(f)) == 0 }
			i := slices.IndexFunc(moves, subtlyWrong)
			if i < 0 {
				continue
			}
			r := pipeline.FromImage(s.Context(), pipeline.Options{}, vision.Render(p, moves[i], false))
			if r.Status != games.Solved {
				s.Fatalf("%s is read as %s: %v", show(p), r.Status, r.Err)
			}
			hint, err := r.Board().(solver.Coach).Hint(s.Context(), r.Entries())
			if err != nil || !hint.Mistake || !slices.Contains(played.Differences(moves[i]), hint.Look[0]) {
				s.Fatalf("%s with %s is read with %s: got %q, %v",
					show(p), p.Entries(moves[i]), p.Entries(r.Entries()), hint.Reason, err)
			}
			return
		}
		s.Error("no wrong entry was planted")
	})
}

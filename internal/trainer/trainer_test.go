package trainer

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver/duel"
)

// ladder has puzzles rated from 400 to 2400.
func ladder() (puzzles []duel.Puzzle) {
	for i := range 1000 {
		puzzles = append(puzzles, duel.Puzzle{ID: fmt.Sprint(i), Rating: 400 + 2*i})
	}
	return puzzles
}

func TestTheRatingFindsThePlayerAndThePuzzlesFollow(t *testing.T) {
	puzzles := ladder()
	for _, strength := range []int{700, 2000} {
		rng := rand.New(rand.NewPCG(1, 0))
		var p Progress
		at := -1
		for range 150 {
			at = p.Next(puzzles, at)
			if gap := puzzles[at].Rating - p.Rating(); !p.Missed(puzzles[at]) && max(gap, -gap) > 200 {
				t.Fatalf("a player rated %d gets a new puzzle of %d", p.Rating(), puzzles[at].Rating)
			}
			chance := 1 / (1 + math.Pow(10, float64(puzzles[at].Rating-strength)/400))
			p.Record(puzzles[at], rng.Float64() < chance)
		}
		if gap := p.Rating() - strength; max(gap, -gap) > 300 {
			t.Errorf("a player of %d is rated %d", strength, p.Rating())
		}
	}
}

func TestAFailedPuzzleComesBackUntilItIsSolved(t *testing.T) {
	puzzles := ladder()
	var p Progress
	failed := p.Next(puzzles, -1)
	if change := p.Record(puzzles[failed], false); change >= 0 {
		t.Errorf("a failure changes the rating by %d", change)
	}
	var met []int
	seen := map[int]bool{}
	at := failed
	for try := range 30 {
		at = p.Next(puzzles, at)
		if at != failed && seen[at] {
			t.Errorf("the solved puzzle %d came again", at)
		}
		seen[at] = true
		if at == failed {
			met = append(met, try)
		}
		change := p.Record(puzzles[at], at != failed || len(met) == 2)
		if (change == 0) != (at == failed) {
			t.Errorf("try %d changes the rating by %d", try, change)
		}
	}
	if want := []int{pause, 2*pause + 1}; !slices.Equal(met, want) {
		t.Errorf("it came back at tries %v, want %v", met, want)
	}
}

func TestUnratedPuzzlesComeInOrderAndNeverRunOut(t *testing.T) {
	puzzles := []duel.Puzzle{{ID: "a"}, {ID: "b"}, {ID: "c"}}
	var p Progress
	at := -1
	for try := range 7 {
		at = p.Next(puzzles, at)
		if at != try%3 || p.Record(puzzles[at], true) != 0 {
			t.Fatalf("try %d is at %d, and the rating is %d", try, at, p.Rating())
		}
	}
	if p.Next(puzzles[:1], 0) != 0 {
		t.Error("the only puzzle is not chosen")
	}
}

func TestIdeasAreInWords(t *testing.T) {
	got := Ideas([]string{"backRankMate", "endgame", "mate", "mateIn2", "short"})
	if !slices.Equal(got, []string{"back rank mate", "mate in 2"}) {
		t.Error(got)
	}
}

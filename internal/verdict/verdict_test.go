package verdict

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/reading"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision"
)

func solved(t *testing.T, board solver.Board, picture *pipeline.Picture) pipeline.Result {
	read := pipeline.OfBoard(board)
	read.Picture = picture
	return pipeline.Solve(t.Context(), games.Options{}, read)
}

func TestOnlyAReadingWithoutDoubtsIsVerified(t *testing.T) {
	puzzle, _, err := sudoku.Mini.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	for places, want := range []string{"6×6 · solved · verified ·", "6×6 · check 1 place ·", "6×6 · check 2 places ·"} {
		r := solved(t, puzzle, &pipeline.Picture{Uncertain: puzzle.Slots()[:places]})
		doubted := places > 0
		if !strings.Contains(Line(r), want) || strings.Contains(Line(r), "verified") == doubted || ToCheck(r) != doubted {
			t.Errorf("%d doubts give %q, want %q", places, Line(r), want)
		}
	}
}

func TestAPictureWithSeveralSolutionsMayBeAVariant(t *testing.T) {
	blank, err := sudoku.Mini.Blank(6, 6)
	if err != nil {
		t.Fatal(err)
	}
	pictured := solved(t, blank, &pipeline.Picture{})
	if strings.Contains(Line(pictured), "verified") || !strings.Contains(pictured.Remark, "variant") {
		t.Errorf("a picture gives %q and %q", Line(pictured), pictured.Remark)
	}
	typed := solved(t, blank, nil)
	if !strings.Contains(Line(typed), "ambiguous · verified") || typed.Remark != "" {
		t.Errorf("a text gives %q and %q", Line(typed), typed.Remark)
	}
}

func TestARefusalGivesItsCauseAndThenItsAdvice(t *testing.T) {
	r := pipeline.Result{Outcome: games.Failure(games.Unreadable, reading.Refusal{Cause: vision.ErrTooSmall})}
	if Line(r) != "could not read · the board is too small to read" || !strings.HasPrefix(Detail(r), "zoom in") {
		t.Errorf("the line is %q, and the detail %q", Line(r), Detail(r))
	}
}

package pipeline

import (
	"errors"
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

func sumbreakOf(t *testing.T, grid string) solver.Puzzle {
	t.Helper()
	puzzle, err := games.Parse([]byte(`{"kind": "sumbreak", "grid": ` + grid + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

const winnableSumbreak = `[[1, 1, "x2"], [32, "+4", 4], [".", 16, 4]]`

func TestAPictureOfSumbreakInPlayIsSolvedFromThere(t *testing.T) {
	played := solver.Fill{Paths: [][]solver.Cell{{{}, {Col: 1}}}}
	want := sumbreakOf(t, `[[".", 2, "x2"], [32, "+4", 4], [".", 16, 4]]`)
	for _, dark := range []bool{false, true} {
		r := FromImage(t.Context(), Options{}, vision.Render(sumbreakOf(t, winnableSumbreak), played, dark))
		if r.Board() != solver.Board(want) || r.Status != games.Solved || len(r.Picture.Uncertain) > 0 {
			t.Errorf("dark %v: %s, %v, with the board %v", dark, r.Status, r.Err, r.Board())
		}
	}
}

func TestAPictureOfALostSumbreakIsNotMended(t *testing.T) {
	lost := sumbreakOf(t, `[[2, ".", "x2"], [8, 16, 4], [8, 16, "."]]`)
	r := FromImage(t.Context(), Options{}, vision.Render(lost, solver.Fill{}, false))
	clash, named := errors.AsType[*solver.Clash](r.Err)
	if r.Status != games.Unsolvable || r.Board() != solver.Board(lost) || !named {
		t.Fatalf("%s, %v, with the board %v", r.Status, r.Err, r.Board())
	}
	if !strings.Contains(clash.Reason, "the position is lost") || !slices.Equal(clash.Cells, []solver.Cell{{}}) {
		t.Errorf("the cause is %q, at %v", clash.Reason, clash.Cells)
	}
}

func TestASumbreakTileWhoseDigitsAreHiddenIsNeverVouchedFor(t *testing.T) {
	picture := vision.Render(sumbreakOf(t, winnableSumbreak), solver.Fill{}, false)
	middle := picture.Rect.Max.Div(2)
	draw.Draw(picture, image.Rectangle{Min: middle, Max: middle}.Inset(-60), image.Black, image.Point{}, draw.Src)
	r := FromImage(t.Context(), Options{}, picture)
	if r.Status != games.Unreadable && !slices.Contains(r.Picture.Uncertain, solver.At(solver.Cell{Row: 1, Col: 1})) {
		t.Errorf("%s, with the board %v and the doubts %v", r.Status, r.Board(), r.Picture.Uncertain)
	}
}

func TestSumbreakHasTheExactMethodAlone(t *testing.T) {
	r := Solve(t.Context(), games.Options{Method: games.Network}, OfBoard(sumbreakOf(t, winnableSumbreak)))
	if r.Status != games.Unsolved || !strings.Contains(r.Err.Error(), "exact method alone") {
		t.Errorf("%s: %v", r.Status, r.Err)
	}
}

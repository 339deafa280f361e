package marks

import (
	"bytes"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

type unlistedBoard struct{ solver.Board }

func (unlistedBoard) Kind() solver.Kind { return "unlisted" }

func TestAGameWithoutALookShowsItsGivensAndMarks(t *testing.T) {
	blank, err := sudoku.Mini.Blank(6, 6)
	if err != nil {
		t.Fatal(err)
	}
	draw := func(board solver.Board, fill solver.Fill) []byte {
		return Thumbnail(unlistedBoard{board}, fill, 120, false).Pix
	}
	corner := solver.Cell{}
	empty := draw(blank, solver.Fill{})
	if bytes.Equal(empty, draw(blank.With(solver.At(corner), 4), solver.Fill{})) {
		t.Error("a given is not drawn")
	}
	if bytes.Equal(empty, draw(blank, solver.Fill{Marks: map[solver.Cell]int{corner: 4}})) {
		t.Error("a mark is not drawn")
	}
}

package vision

import (
	"testing"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
)

func TestTheOverlayDrawsThePicturesOwnIcons(t *testing.T) {
	blank, err := tango.Game.Blank(6, 6)
	if err != nil {
		t.Fatal(err)
	}
	green := paint.Hex(0x10A020)
	shown, answered := solver.Cell{Row: 1, Col: 1}, solver.Cell{Row: 4, Col: 3}
	for name, corners := range overlayCorners {
		picture := stage(blank, solver.Fill{}, corners, false)
		picture.reading.Frame.canvas(picture.RGBA).Fill(paint.Circle(marks.Center(shown), 0.25), green)
		picture.reading.Look.Icons = map[int]solver.Cell{tango.Sun: shown}
		overlay := picture.overlaid(solver.Fill{Marks: map[solver.Cell]int{answered: tango.Sun}})
		if got := overlay.colorAt(marks.Center(answered)); got.Distance(green) > 5 {
			t.Errorf("%s: the answer's icon is %v", name, got)
		}
	}
}

func TestTheOverlayShowsACorrectedGiven(t *testing.T) {
	blank, err := sudoku.Game.Blank(9, 9)
	if err != nil {
		t.Fatal(err)
	}
	slot := solver.At(solver.Cell{Row: 4, Col: 4})
	corners := overlayCorners["perspective"]
	picture := stage(blank.With(slot, 7), solver.Fill{}, corners, false)
	wanted := stage(blank.With(slot, 4), solver.Fill{}, corners, false)
	picture.reading.Board = wanted.reading.Board
	picture.reading.Odds = solver.Odds{slot: {{Value: 7, Chance: 1}}}

	overlay := picture.overlaid(solver.Fill{})
	at := marks.Center(slot.Cell)
	if overlay.unlike(wanted, at, 0.3) > overlay.unlike(picture, at, 0.3)/2 {
		t.Error("the cell looks more like the 7 that was read than the 4 that it was corrected to")
	}
}

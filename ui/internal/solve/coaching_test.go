package solve

import (
	"testing"

	"puzzle-arena/solver"
)

func TestAHintGoesOnFromNewerEntries(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "minisudoku")
	hints, err := solver.Walk(t.Context(), puzzle.(solver.Coach), solver.Fill{})
	if err != nil {
		t.Fatal(err)
	}
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.Tap("Hint")
	f.do(func() { f.screen.view.hintFrom(hints[1].After) })
	f.Tap("Why?")
	f.Tap("Show the move")
	f.expectFill(hints[2].After)
	if !f.screen.view.board.Scene().Numbered {
		t.Errorf("the rows are not numbered for %q", hints[2].Move)
	}
}

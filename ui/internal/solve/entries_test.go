package solve

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

func TestADigitTypedIntoAHalfPlayedSudokuIsThePlayersOwn(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "minisudoku")
	open := answer.Differences(solver.Fill{})
	played := solver.Fill{Marks: map[solver.Cell]int{open[0]: answer.Marks[open[0]]}}
	f.paste(pipeline.Result{Problem: games.FromBoard(puzzle, played), Picture: screenshot(puzzle)})
	f.Tap("Show the reading")

	slot := solver.At(open[1])
	digit := answer.Marks[slot.Cell]
	enter := func(digit int) {
		f.screen.view.board.Select(slot)
		f.do(func() { f.screen.view.board.TypedRune(rune('0' + digit)) })
	}
	expect := func(given, entry int) {
		t.Helper()
		scene := f.screen.view.board.Scene()
		if scene.Board.Value(slot) != given || scene.Fill.Marks[slot.Cell] != entry || scene.Fill.Marks[open[0]] == 0 {
			t.Fatalf("the given is %d, and the entries are %v", scene.Board.Value(slot), scene.Fill)
		}
	}

	wrong := digit%6 + 1
	enter(wrong)
	expect(0, wrong)
	f.Tap("Check")
	f.Expect("One of your entries is wrong")
	enter(wrong)
	expect(0, 0)
	f.do(f.screen.Undo)
	expect(0, wrong)
	f.screen.view.board.Select(slot)
	f.do(func() { f.screen.view.board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
	expect(0, 0)

	enter(digit)
	f.Tap("Make it a given")
	expect(digit, 0)
}

package solve

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

func TestTheReadingShowsWhenThereIsSomethingToCheckOrWhenAskedFor(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "tango")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	reading := f.screen.view.readingPane
	if reading.Visible() {
		t.Error("the picture shares its room for nothing")
	}
	f.Tap("Show the reading")
	if !reading.Visible() {
		t.Error("it was asked for in vain")
	}

	read, slot := spoiled(t, puzzle, solver.Content, games.Unsolvable)
	f.paste(read)
	f.tapBoard(slot)
	f.Expect("solved · verified")
	if !reading.Visible() {
		t.Error("it went from under the pointer")
	}
}

func TestAnArrowKeyBringsTheReadingAndItsCursor(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "tango")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.screen.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	if !f.screen.view.readingPane.Visible() || f.Host.Window.Canvas().Focused() != fyne.Focusable(f.screen.view.board) {
		t.Error("the next key would not reach the reading")
	}
}

func TestANarrowWindowKeepsTheWordLengthsHintAndPractice(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "wend")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.do(func() { f.Host.Window.Resize(fyne.NewSize(360, 600)) })
	lengths := captionsOf(puzzle)
	if lengths == "" {
		t.Fatal("the puzzle has no lengths")
	}
	f.Expect(lengths, "Hint", "Hide", "Practise this")
}

func TestTheWelcomeNeedsNoScrollingInASmallWindow(t *testing.T) {
	f := newFixture(t)
	stage := fyne.NewSize(720, 526) // what the rail, the menus and the status line leave of 800×600
	f.do(func() { f.Host.Window.SetPadded(false) })
	f.do(func() { f.Host.Window.Resize(stage) })
	if needed := f.screen.content.MinSize(); needed.Height > stage.Height {
		t.Errorf("it needs %v", needed)
	}
}

func TestTheOldAnswerGivesWayWhileAPictureTakesLong(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "queens")
	f.paste(pipeline.OfBoard(puzzle))
	f.screen.Awaiting(true)
	f.Until(func() bool { return f.Says("Reading…") })
	if f.Says("verified") {
		t.Error("the old verdict stays on show")
	}
	f.screen.Awaiting(false)
	f.Expect("verified")
}

func TestAHintTakesNoRoomFromTheBoardInAWideWindow(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "tango")
	f.do(func() { f.Host.Window.Resize(fyne.NewSize(960, 640)) })
	f.paste(pictured(puzzle, screenshot(puzzle)))
	picture := f.screen.view.picture
	before := picture.Size().Height

	f.Tap("Hint")
	f.Until(f.screen.view.coaching)
	if after := picture.Size().Height; after < before {
		t.Errorf("the board shrank from %v to %v", before, after)
	}
}

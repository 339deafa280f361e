package solve

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture/capturetest"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
	"puzzle-arena/vision"
)

// A game is a puzzle in another program's window, which Solve has read from the screen.
type game struct {
	fixture
	display *capturetest.Screen
	puzzle  solver.Coach
}

func newGame(t *testing.T, kind solver.Kind) game {
	puzzle, _ := generated(t, kind)
	g := game{fixture: newFixture(t), puzzle: puzzle.(solver.Coach)}
	g.display = capturetest.New(image.Rect(0, 0, 1200, 800))
	g.Host.Desktop = g.display.Desktop()
	g.Host.Change(func(v *settings.Values) { v.NoSpoilers = true })
	g.play(solver.Fill{})
	g.readScreen()
	return g
}

func (g game) readScreen() {
	shot, err := g.Host.Desktop.Take(g.t.Context(), 0)
	if err != nil {
		g.t.Fatal(err)
	}
	result := pipeline.FromImage(g.t.Context(), pipeline.Options{}, shot.Image)
	g.do(func() { g.screen.Receive(screen.Parcel{Result: &result, Shot: &shot}) })
}

func (g game) play(entries solver.Fill) {
	g.display.Show(vision.Render(g.puzzle, entries, false), image.Pt(300, 40))
}

// await is Expect while following, which never settles.
func (g game) await(phrase string) { g.Until(func() bool { return g.Says(phrase) }) }

func (g game) hint(entries solver.Fill) solver.Hint {
	hint, err := g.puzzle.Hint(g.t.Context(), entries)
	if err != nil {
		g.t.Fatal(err)
	}
	return hint
}

func TestFollowingGivesTheNextHintFlagsAWrongMoveAndStopsWithTheBoard(t *testing.T) {
	g := newGame(t, "minisudoku")
	first := g.hint(solver.Fill{})
	g.Expect(first.Where, "Follow")
	if g.Says("Following") {
		t.Fatal("it follows unasked")
	}

	g.screen.view.toggleFollowing()
	g.Expect("Following")
	g.play(first.After)
	g.Until(func() bool { return !g.screen.session.entries.IsEmpty() })
	g.await(g.hint(first.After).Where)
	g.expectFill(first.After)

	wrong := first.After.Clone()
	for cell, digit := range wrong.Marks {
		wrong.Marks[cell] = digit%6 + 1
	}
	mistake := g.hint(wrong)
	if !mistake.Mistake {
		t.Fatalf("%v is right", wrong)
	}
	g.play(wrong)
	g.await(mistake.Where)

	g.display.Clear()
	g.await("The board is no longer on the screen")
	g.Settle()
	if g.Says("Following") {
		t.Error("it is still said to follow")
	}
}

func TestFollowingStopsOutOfSight(t *testing.T) {
	g := newGame(t, "queens")
	g.screen.view.toggleFollowing()
	g.do(g.screen.Hidden) // which would never settle if it went on
	g.Expect("Following has stopped")
}

func TestAScreenWithoutABoardIsSaidSoAndNotKept(t *testing.T) {
	g := newGame(t, "queens")
	g.display.Clear()
	g.readScreen()
	g.Expect("No board was found on the screen", "Mark the board myself")
	g.onlyEntry()
}

func TestOfTheScreenOnlyTheBoardIsKept(t *testing.T) {
	g := newGame(t, "queens")
	kept, err := png.DecodeConfig(bytes.NewReader(g.onlyEntry().Picture))
	board := g.screen.session.result.Picture.Frame.Bounds(boardMargin)
	if err != nil || kept.Width > board.Dx() || kept.Height > board.Dy() {
		t.Errorf("of a board in %v, %d×%d was kept: %v", board, kept.Width, kept.Height, err)
	}
}

func TestAPastedBoardCannotBeFollowed(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "queens")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.do(f.screen.view.toggleFollowing)
	f.Expect("Use “Read the screen” first")
}

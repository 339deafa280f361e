package solve

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
)

func TestTheHistoryKeepsTheBoardAloneAndBringsItBack(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "tango")
	read, slot := spoiled(t, puzzle, solver.Content, games.Unsolvable)
	f.paste(read)
	entry := f.onlyEntry()
	if kept, err := png.DecodeConfig(bytes.NewReader(entry.Picture)); err != nil || max(kept.Width, kept.Height) > 260 {
		t.Fatalf("of a board 240 wide, %+v was kept: %v", kept, err)
	}
	f.do(f.screen.close)
	f.do(func() { f.screen.Receive(screen.Parcel{Entry: &entry}) })
	f.Expect("unsolvable", "Next doubt")
	f.tapPicture(slot)
	f.expectFill(answer)
	if f.onlyEntry().Status != "solved" {
		t.Error("the correction did not reach the entry")
	}
}

func TestAPuzzlePastedAgainIsRecognised(t *testing.T) {
	f := newFixture(t)
	queens, _ := generated(t, "queens")
	zip, _ := generated(t, "zip")
	for i, board := range []solver.Board{queens, zip, queens} {
		f.paste(pipeline.OfBoard(board))
		if f.Says("Seen before: Today") != (i == 2) || len(f.Entries()) != min(i+1, 2) {
			t.Fatalf("paste %d is wrongly recognised or kept", i+1)
		}
	}
}

func TestAFailedPasteKeepsTheLastBoard(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "queens")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.paste(pipeline.Refusal(errors.New("the PNG file is cut off")))
	f.Expect("The PNG file is cut off.", "solved · verified")
	f.expectFill(answer)
	f.onlyEntry()
	f.paste(pipeline.OfBoard(puzzle))
	if f.Says("cut off") {
		t.Error("the message outlived the next paste")
	}
}

func TestALateAnswerNeverLandsOnTheNextPaste(t *testing.T) {
	f := newFixture(t)
	first, _ := generated(t, "tango")
	second, answer := generated(t, "zip")
	f.paste(pipeline.OfBoard(first))
	f.screen.correct(first)
	f.Runner.Wait() // the answer is now on its way to the UI thread
	f.paste(pipeline.OfBoard(second))
	f.Expect("Zip")
	f.expectFill(answer)
}

func TestSolvingGoesOnWhenNothingCanBeSaved(t *testing.T) {
	f := fixture{Desk: screentest.New(t), t: t}
	f.Host.Folder = filepath.Join(f.Host.Folder, "file")
	if err := os.WriteFile(f.Host.Folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	f.screen = newScreen(f.Host) // only now, since it opens the history
	f.Show(f.screen)
	puzzle, answer := generated(t, "queens")
	f.paste(pipeline.OfBoard(puzzle))
	f.Expect("not being saved in your history")
	f.expectFill(answer)
}

func (f fixture) copied() image.Image {
	f.do(f.screen.Copy)
	picture, err := png.Decode(bytes.NewReader(f.Clipboard.Data))
	if err != nil {
		f.t.Fatal(err)
	}
	return picture
}

func TestNoSpoilersHoldsTheAnswerBackEverywhere(t *testing.T) {
	f := newFixture(t)
	f.Host.Change(func(v *settings.Values) { v.NoSpoilers = true })
	puzzle, answer := generated(t, "wend")
	word := puzzle.(interface{ Word([]solver.Cell) string }).Word(answer.Paths[0])
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.Expect("Hint", "Check", "Reveal")
	f.expectFill(solver.Fill{})
	bare := f.copied()
	if !f.pictureIsBare() || f.Says(word) || bare.Bounds().Dx() != bare.Bounds().Dy() {
		t.Fatal("the answer shows")
	}

	f.Tap("Reveal")
	f.Expect(word)
	f.expectFill(answer)
	if f.pictureIsBare() || f.copied().Bounds().Dy() <= bare.Bounds().Dy() {
		t.Fatal("the answer and its word list are not on the picture")
	}
	f.paste(pictured(puzzle, screenshot(puzzle)))
	if !screentest.Alike(f.copied(), bare) {
		t.Error("revealing one answer revealed the next")
	}
}

func TestAHintComesInThreeSteps(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "minisudoku")
	hint, err := puzzle.(solver.Coach).Hint(t.Context(), solver.Fill{})
	if err != nil {
		t.Fatal(err)
	}
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.Tap("Hint")
	f.Expect(hint.Where)
	if f.Says(hint.Reason) || f.pictureIsBare() || len(f.screen.view.board.Scene().Look) == 0 {
		t.Fatal("the first step is not where to look, alone, on the board and on the picture")
	}
	f.Tap("Why?")
	f.Expect(hint.Reason)
	f.expectFill(solver.Fill{})
	f.Tap("Show the move")
	f.Expect(hint.Move)
	f.expectFill(hint.After)
}

func TestCheckPointsAtTheWrongEntry(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "tango")
	entries := solver.Fill{Marks: map[solver.Cell]int{}}
	for cell, mark := range answer.Marks {
		entries.Marks[cell] = 3 - mark
		break
	}
	f.paste(pipeline.Result{Problem: games.FromBoard(puzzle, entries), Picture: screenshot(puzzle)})
	f.Tap("Check")
	f.Expect("One of your entries is wrong")
	f.expectFill(entries)
	for !f.Says("Next hint") {
		f.do(f.screen.Hint)
	}
	f.expectFill(solver.Fill{})
}

func TestSteppingThroughEndsAtTheAnswer(t *testing.T) {
	f := newFixture(t)
	for _, game := range games.Grids {
		puzzle, _ := generated(t, game.Kind)
		f.paste(pipeline.OfBoard(puzzle))
		f.Tap("Step through")
		f.Expect("1 of ")
		if puzzle.Verify(f.screen.view.board.Scene().Fill) == nil {
			t.Fatalf("%s: the first step shows the answer", game.Name)
		}
		f.screen.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
		f.Expect("2 of ")
		f.screen.view.walk.Move(10_000)
		if err := puzzle.Verify(f.screen.view.board.Scene().Fill); err != nil {
			t.Fatalf("%s: at the last step, %v", game.Name, err)
		}
	}
}

func TestPracticeGetsThisPuzzleOrOneLikeIt(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "queens")
	f.paste(pipeline.OfBoard(puzzle))
	f.Tap("Practise this")
	f.Tap("Another like this")
	side, _ := puzzle.Size()
	sent := f.Sent[screen.Practice]
	if len(sent) != 2 {
		t.Fatalf("Practice got %+v", sent)
	}
	like := screen.Parcel{Game: "queens", Order: solver.Order{Size: side, Level: solver.Easy}}
	if sent[0].Result.Board() != solver.Board(puzzle) || !sent[0].AnswerSeen || sent[1] != like {
		t.Errorf("Practice got %+v", sent)
	}
}

func TestANarrowWindowShowsTheAnswerAlone(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "queens")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.do(func() { f.Host.Window.Resize(fyne.NewSize(360, 560)) })
	view := f.screen.view
	alone := !view.readingPane.Visible() && !f.Says("Step through")
	if !alone || view.picture.image.Size().Width < 300 || f.screen.content.MinSize().Width > 360 {
		t.Errorf("the picture is %v, and the screen needs %v", view.picture.image.Size(), f.screen.content.MinSize())
	}
	f.do(f.screen.Hint)
	if !view.picturePane.Visible() || f.pictureIsBare() {
		t.Error("the hint is not drawn on the picture")
	}
}

func TestANetworkThatGivesOutLeavesTheAnswerInTheHistory(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "minisudoku")
	f.paste(pipeline.OfBoard(puzzle))
	f.Tap("Method")
	f.Tap("The network alone")
	f.Expect("by network")

	f.screen.view.solveBy(games.Network)
	f.Runner.Interrupt()
	f.Settle()
	if f.onlyEntry().Status != "solved" {
		t.Error("the history lost the answer")
	}
	f.Tap("Use the exact solver")
	f.Expect("solved · verified")
	f.expectFill(answer)
}

package solve

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/wend"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

func TestClicksMendAWrongReadingOfEachGame(t *testing.T) {
	type fault struct {
		kind solver.Kind
		part solver.Part
	}
	faults := []fault{{"tango", solver.RightEdge}, {"zip", solver.LowerEdge}, {"patches", patches.Area}}
	for _, game := range games.Grids {
		faults = append(faults, fault{game.Kind, solver.Content})
	}
	for i, fault := range faults {
		t.Run(string(fault.kind)+"/"+string(fault.part), func(t *testing.T) {
			f := newFixture(t)
			puzzle, answer := generated(t, fault.kind)
			read, slot := spoiled(t, puzzle, fault.part, games.Unsolvable)
			f.paste(read)
			tone, _ := f.screen.view.verdict.Saying()
			if tone != kit.Alarm || !f.pictureIsBare() || f.onlyEntry().Status != "unsolvable" {
				t.Fatal("the wrong reading is not shown and kept as one")
			}
			[]func(solver.Slot){f.tapPicture, f.tapBoard}[i%2](slot)
			f.tapRunnerUp()
			f.Expect("solved · verified")
			f.expectFill(answer)
			entry := f.onlyEntry()
			shownSolved := !f.pictureIsBare() && !f.screen.view.verdict.Visible()
			if !shownSolved || !bytes.Equal(entry.Answer, puzzle.Answer(answer)) {
				t.Fatalf("the mended board is not shown and kept as solved: %s", entry.Answer)
			}
			f.do(f.screen.Undo)
			f.Expect("unsolvable")
			f.do(f.screen.Redo)
			f.expectFill(answer)
		})
	}
}

func TestClicksMendAWrongChessBoard(t *testing.T) {
	f := newFixture(t)
	mateInOne, err := chess.ParseSetup("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	king := solver.At(solver.Cell{Row: 0, Col: 6})
	read := misread(mateInOne, king, chess.BlackQueen)
	read.Notes = []string{"White was assumed to move."}
	f.paste(read)
	f.Expect("Black has no king")
	f.tapPicture(king)
	f.tapRunnerUp()
	f.Expect("Ra8#", mateInOne.FEN(), "White was assumed to move.")
	f.expectFill(solver.Fill{Paths: [][]solver.Cell{{{Row: 7, Col: 0}, {Row: 0, Col: 0}}}})

	f.Tap("Play on from here")
	if sent := f.Sent[screen.Play]; len(sent) != 1 || sent[0].Result.Board() != solver.Board(mateInOne) {
		t.Errorf("Play got %v", sent)
	}
	f.Tap("Hint")
	if scene := f.screen.view.board.Scene(); f.Says("Ra8") || !scene.Fill.IsEmpty() || len(scene.Lit) != 1 {
		t.Errorf("the hint is not the piece alone: %+v", scene)
	}
	f.do(func() { f.screen.correct(mateInOne.With(solver.Slot{Part: chess.Turn}, 1)) })
	if f.Says("assumed") {
		t.Error("the side to move is still said to be assumed")
	}
}

func TestAClashMarksItsCells(t *testing.T) {
	f := newFixture(t)
	empty, _ := sudoku.Mini.Blank(6, 6)
	f.paste(pipeline.OfBoard(empty.With(solver.At(solver.Cell{}), 4).With(solver.At(solver.Cell{Col: 5}), 4)))
	f.Expect("Two 4s in row 1")
	if clashes := f.screen.view.board.Scene().Clashes; len(clashes) != 2 {
		t.Errorf("marked are %v", clashes)
	}
}

func TestNextDoubtStepsThroughRepairsAndDoubts(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "minisudoku")
	var givens []solver.Slot
	for _, slot := range puzzle.Slots() {
		if puzzle.Value(slot) != 0 {
			givens = append(givens, slot)
		}
	}
	picture := screenshot(puzzle)
	picture.Corrections = []solver.Change{{Slot: givens[0], From: 0, To: puzzle.Value(givens[0])}}
	picture.Uncertain = givens[:2]
	f.paste(pictured(puzzle, picture))
	if tone, _ := f.screen.view.verdict.Saying(); tone != kit.Gentle {
		t.Errorf("doubts have the tone %d", tone)
	}
	f.Expect("check 2 places", "1 place was mended to fit the rules, and 1 place was hard to read")

	f.Tap("Next doubt")
	f.Expect("Doubt 1 of 2 · "+givens[0].Cell.String(), "It looked like “empty”")
	centre := picture.Frame.ToPicture(float64(givens[0].Cell.Col)+0.5, float64(givens[0].Cell.Row)+0.5)
	shown := f.screen.view.inspector.enlarged
	if shown.image.Image == nil || shown.scale <= 1 || !image.Pt(int(centre.X), int(centre.Y)).In(shown.part) {
		t.Errorf("enlarged by %.1f is %v, and the cell is at %v", shown.scale, shown.part, centre)
	}
	f.Tap("Next doubt")
	f.Expect("Doubt 2 of 2 · " + givens[1].Cell.String())
	f.Tap("Keep " + puzzle.Label(givens[1], puzzle.Value(givens[1])))
	f.Expect("Doubt 1 of 1")
	f.Tap("Empty")
	if f.Says("Doubt") || f.screen.session.result.Board().Value(givens[0]) != 0 {
		t.Error("taking the other reading did not settle the last doubt")
	}
	f.do(f.screen.Undo)
	f.Expect("1 place was mended")
	f.expectFill(answer)
}

func TestSeveralSolutionsAreFlaggedAndSteppedThrough(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "minisudoku")
	read, _ := spoiled(t, puzzle, solver.Content, games.Ambiguous)
	f.paste(read)
	fills := f.screen.session.result.Solutions()
	f.Expect("several solutions", "1 of 2")
	flagged := f.screen.view.board.Scene().Differences
	if len(flagged) == 0 || len(flagged) != len(fills[0].Differences(fills[1])) {
		t.Errorf("flagged are %v", flagged)
	}
	f.do(f.screen.view.stepper.next.OnTapped)
	f.Expect("2 of 2")
	f.expectFill(fills[1])
}

func TestAWendWordIsRuledOutOrAdded(t *testing.T) {
	f := newFixture(t)
	puzzle, err := wend.Game.Parse([]byte(`{"kind": "wend", "grid": ["DOG", "###", "QZX"], "lengths": [3, 3]}`))
	if err != nil {
		t.Fatal(err)
	}
	f.paste(pipeline.OfBoard(puzzle))
	f.Expect("unsolvable")
	field := f.screen.view.words.field
	test.Type(field, "qzx")
	f.do(func() { field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) })
	f.Expect("ambiguous", "1 of 2") // DOG or GOD
	first := puzzle.(wend.Puzzle).Word(f.screen.view.board.Scene().Fill.Paths[0])
	if first == "QZX" {
		first = puzzle.(wend.Puzzle).Word(f.screen.view.board.Scene().Fill.Paths[1])
	}
	f.Tap(first)
	f.Tap("Rule out " + first)
	f.Expect("solved · verified")
	entry := f.onlyEntry()
	if !bytes.Contains(entry.Answer, []byte("QZX")) || bytes.Contains(entry.Answer, []byte(first)) {
		t.Errorf("the history has %s", entry.Answer)
	}
}

func TestAnEmptyBoardIsKeptOnlyOnceItIsSolved(t *testing.T) {
	f := newFixture(t)
	puzzle, _ := generated(t, "minisudoku")
	f.Tap("Start from an empty board")
	f.screen.marker.game.SetSelected("Mini Sudoku")
	f.Tap("Start")
	f.Expect("enter the givens")
	for _, slot := range puzzle.Slots() {
		if digit := puzzle.Value(slot); digit != 0 && !f.Says("solved") {
			f.expectFill(solver.Fill{})
			if len(f.Entries()) > 0 {
				t.Fatal("a half-entered board is in the history")
			}
			f.screen.view.board.Select(slot)
			f.do(func() { f.screen.view.board.TypedRune(rune('0' + digit)) })
		}
	}
	f.Expect("solved · verified")
	if f.onlyEntry().Status != "solved" {
		t.Error("the solved board is not in the history")
	}
}

func (f fixture) dragBox(box image.Rectangle) {
	boxEditor := f.screen.marker.boxEditor
	from, to := boxEditor.positionOf(box.Min), boxEditor.positionOf(box.Max)
	boxEditor.Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to},
		Dragged:    fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
	f.do(boxEditor.DragEnd)
}

func TestMarkingAResultAgainIsOneMoreCorrection(t *testing.T) {
	f := newFixture(t)
	puzzle, answer := generated(t, "zip")
	f.paste(pictured(puzzle, screenshot(puzzle)))
	f.Tap("Show the reading")
	f.Tap("Mark the board myself")
	boxEditor := f.screen.marker.boxEditor
	if boxEditor.view.part != image.Rect(0, 0, 480, 320) || f.screen.marker.game.Selected != "Zip" {
		t.Fatalf("on show is %v of a %s", boxEditor.view.part, f.screen.marker.game.Selected)
	}
	f.dragBox(image.Rect(20, 100, 100, 180))
	f.dragBox(image.Rect(100, 180, 120, 200)) // from its corner
	boxEditor.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	if boxEditor.box != image.Rect(21, 100, 121, 200) {
		t.Errorf("the box is %v", boxEditor.box)
	}
	f.Tap("Enter it by hand")
	kept, err := png.DecodeConfig(bytes.NewReader(f.onlyEntry().Picture))
	if err != nil || kept.Width > 110 {
		t.Errorf("the history has a picture %d wide: %v", kept.Width, err)
	}
	f.do(f.screen.Undo)
	f.expectFill(answer)
	if len(screentest.All[*pictureView](f.Desk)) != 1 {
		t.Error("the picture did not come back")
	}
}

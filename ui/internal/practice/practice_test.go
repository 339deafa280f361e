package practice

import (
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

type player struct {
	*screentest.Desk
	*practiceScreen
	t *testing.T
}

func newPlayer(t *testing.T) *player {
	p := &player{Desk: screentest.New(t), t: t}
	p.restart()
	return p
}

// restart puts a new screen in the window, which shares only the data folder with the last.
func (p *player) restart() {
	if p.practiceScreen != nil {
		p.Hidden()
		p.Settle()
	}
	p.practiceScreen = newScreen(p.Host)
	p.Show(p.practiceScreen)
}

func pasted(t *testing.T, game solver.Game) pipeline.Result {
	order := solver.Order{Size: game.Sizes[0], Level: solver.Easy}
	puzzle, _, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), order)
	if err != nil {
		t.Fatal(err)
	}
	return pipeline.Solve(t.Context(), games.Options{}, pipeline.OfBoard(puzzle))
}

func (p *player) receive(result pipeline.Result) {
	p.Receive(screen.Parcel{Result: &result})
	p.Settle()
}

func (p *player) click(cell solver.Cell) { p.board.ActAt(float64(cell.Col)+0.5, float64(cell.Row)+0.5) }

func (p *player) pressKey(digit int) { test.Tap(p.keypad.keys[digit-1].button) }

func (p *player) key(name fyne.KeyName) { p.TypedKey(&fyne.KeyEvent{Name: name}) }

// playAnswer enters the answer by gestures alone.
func (p *player) playAnswer() {
	answer := p.attempt.answer
	for cell, mark := range answer.Marks {
		p.click(cell)
		if p.board.Keypad() != "" {
			p.board.TypedRune('0' + rune(mark))
		} else if p.board.Scene().Fill.Marks[cell] != mark {
			p.click(cell)
		}
	}
	for _, box := range answer.Boxes {
		p.click(box.Cells()[0])
		p.click(box.Cells()[box.Height*box.Width-1])
	}
	for _, path := range answer.Paths {
		for _, cell := range path {
			p.click(cell)
		}
		if p.attempt.gestures().Play.Clicks == gesture.OnEachCell {
			p.key(fyne.KeyReturn)
		}
	}
	p.Settle()
}

func (p *player) openCells() []solver.Cell { return p.attempt.answer.Differences(solver.Fill{}) }

func (p *player) want(holds bool, otherwise string) {
	p.t.Helper()
	if !holds {
		p.t.Fatal(otherwise)
	}
}

func TestEveryGameIsPlayedToItsEndAndKept(t *testing.T) {
	p := newPlayer(t)
	for i, game := range games.Grids {
		p.receive(pasted(t, game))
		p.want(len(p.Entries()) == i, "a puzzle was kept before any move")
		p.playAnswer()
		p.Expect(game.Name, "Solved in", "Without a hint.")
		entries := p.Entries()
		p.want(len(entries) == i+1, game.Name+" is not kept")
		p.want(entries[0].Status == db.Finished && entries[0].Elapsed > 0, game.Name+" is not kept as finished")
		p.want(p.board.Disabled() && !p.attempt.clock.running(), "play goes on after the end")
	}
}

func TestTheChooserMakesWhatWasChosenAndRemembersIt(t *testing.T) {
	p := newPlayer(t)
	p.Tap("Tango")
	p.chooser.level.SetSelected("Medium")
	p.chooser.size.SetSelected("8×8")
	p.Tap("Start Tango")
	p.Expect("Tango 8×8", "Medium")
	first := p.attempt
	p.Commands()[screen.Another]()
	p.Settle()
	p.want(p.attempt != first && p.attempt.order() == first.order(), "another is not like the first")

	p.restart()
	p.Tap("Start Tango")
	p.Expect("Tango 8×8", "Medium")
}

func TestAnOrderThatCannotBeMetIsExplainedAndLosesNothing(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, sudoku.Mini))
	p.Receive(screen.Parcel{Game: tango.Kind, Order: solver.Order{Size: 5}})
	p.Settle()
	p.Expect("No puzzle could be made", "Mini Sudoku 6×6")
	p.Receive(screen.Parcel{Entry: &db.Entry{Activity: db.Practice, Puzzle: []byte(`{"kind":"zip"}`)}})
	p.Settle()
	p.Expect("cannot be reopened", "Mini Sudoku 6×6")
	p.receive(pipeline.OfBoard(sudoku.Puzzle{}))
	p.Expect("has no answer", "Mini Sudoku 6×6")
}

func TestUndoRedoAndClear(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, tango.Game))
	marks := func() int { return len(p.board.Scene().Fill.Marks) }
	p.click(p.openCells()[0])
	p.click(p.openCells()[1])
	for _, step := range []struct {
		button string
		marks  int
	}{{"Undo", 1}, {"Redo", 2}, {"Clear", 0}, {"Undo", 2}, {"Undo", 1}} {
		p.Tap(step.button)
		p.want(marks() == step.marks, step.button+" left the wrong marks")
	}
	p.click(p.openCells()[2])
	p.Redo()
	p.want(marks() == 2 && p.redo.Disabled(), "a new move must end what could be redone")
}

func TestAPuzzleIsResumedAfterARestartWithItsNotesAndTime(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, sudoku.Mini))
	first, second := p.openCells()[0], p.openCells()[1]
	p.click(first)
	p.pressKey(4)
	p.click(second)
	p.board.TypedRune('n')
	p.Expect("Notes on")
	p.pressKey(2)
	p.attempt.clock.before += 10 * time.Minute

	p.restart()
	p.Expect("Paused", "10:")
	p.want(!p.board.Visible(), "a paused board can be seen")
	p.Tap("Resume")
	scene := p.board.Scene()
	p.want(scene.Fill.Marks[first] == 4 && scene.Notes[second] == 1<<2, "the entries or notes were lost")

	p.Tap("Games")
	p.Expect("Or go on with")
	p.Tap("Mini Sudoku 6×6")
	p.key(fyne.KeySpace)
	p.click(first)
	p.Tap("Erase")
	p.playAnswer()
	p.want(len(p.Entries()) == 1, "resuming added an entry")

	p.restart()
	p.Expect("Play a puzzle")
	parcel := screen.Parcel{Entry: &p.Entries()[0]}
	p.want(Spec.Takes(parcel), "the entry goes to another screen")
	p.Receive(parcel)
	p.Settle()
	p.Expect("Solved in 10:")
	p.Tap("Play again")
	p.want(p.board.Scene().Fill.IsEmpty(), "playing again must start afresh")
	p.want(p.Entries()[0].Status == db.Finished, "playing again must keep the finish")
}

func TestAPasteWinsOverResuming(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, tango.Game))
	p.click(p.openCells()[0])
	p.Hidden()
	p.practiceScreen = newScreen(p.Host)
	p.Shown()
	result := pasted(t, sudoku.Mini)
	entries := solver.Fill{Marks: map[solver.Cell]int{result.Fill().Differences(solver.Fill{})[0]: 3}}
	result.Problem = games.FromBoard(result.Board(), entries)
	p.receive(result)
	p.want(p.attempt.puzzle.Kind() == sudoku.MiniKind, "the paste was lost")
	p.want(len(p.board.Scene().Fill.Marks) == 1, "the paste's entries were lost")
}

func TestTheClockRunsOnlyWhileTheBoardIsInView(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, tango.Game))
	escape := func() { p.key(fyne.KeyEscape) }
	escape() // closes the rules
	for i, step := range []struct {
		do   func()
		runs bool
	}{{p.Hidden, false}, {p.Shown, true}, {escape, false}, {p.Hidden, false}, {p.Shown, false}, {escape, true}} {
		step.do()
		if p.attempt.clock.running() != step.runs {
			t.Fatalf("after step %d the clock runs: %v", i, !step.runs)
		}
	}
}

func TestAClashIsShownAfterAMomentAndGoesAtOnce(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, games.Grids[0]))
	p.clashDelay = 0
	for _, col := range []int{0, 0, 3, 3} {
		p.click(solver.Cell{Col: col})
	}
	p.want(len(p.board.Scene().Clashes) == 0, "a clash showed at once")
	deadline := time.Now().Add(time.Minute)
	for len(p.board.Scene().Clashes) == 0 && time.Now().Before(deadline) {
		time.Sleep(time.Millisecond)
		p.Deliver()
	}
	p.Expect("Two queens in row 1.")
	p.Undo()
	p.want(len(p.board.Scene().Clashes) == 0 && !p.Says("Two queens"), "a mended clash stayed")
}

func TestHintsFinishAPuzzleAndAreCounted(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, tango.Game))
	p.Tap("Hint")
	p.want(len(p.board.Scene().Look) > 0, "a hint lit nothing")
	for presses := 0; !p.attempt.finished && presses < 200; presses++ {
		p.Hint()
		p.Thread.Settle()
	}
	p.Expect("Solved in", " hints.")
	p.want(!p.Says("Next hint") && len(p.board.Scene().Lit) == 0, "the hint outlived the puzzle")
	p.want(p.attempt.hints == len(p.attempt.steps)-1, "there is not one hint to a move")
}

func TestCheckAndReveal(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, sudoku.Mini))
	cell := p.openCells()[0]
	p.click(cell)
	p.board.TypedRune('1' + rune(p.attempt.answer.Marks[cell]%6))
	p.Tap("Check")
	p.Expect("One of your entries is wrong.")
	p.Tap("Reveal")
	p.want(p.attempt.puzzle.Verify(p.board.Scene().Fill) == nil, "the answer must show")
	p.want(!p.attempt.finished, "the answer must not count as a finish")
	p.Tap("Hide")
	p.want(len(p.board.Scene().Fill.Marks) == 1, "the entries did not come back")
	p.Expect("Answer seen")
}

func TestABestTimeIsPraised(t *testing.T) {
	p := newPlayer(t)
	for _, round := range []struct {
		took   time.Duration
		remark string
	}{
		{30 * time.Minute, "Without a hint."},
		{50 * time.Minute, "Your best is 30:"},
		{0, "Your best time yet. It was 30:"},
	} {
		p.receive(pasted(t, tango.Game))
		p.attempt.clock.before = round.took
		p.playAnswer()
		p.Expect(round.remark)
	}
}

func TestAFinishedPuzzleIsExplainedByTheArrowKeys(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, tango.Game))
	p.playAnswer()
	p.Tap("Step through")
	p.key(fyne.KeyRight)
	p.Expect("2 of ")
	p.key(fyne.KeyEscape)
	p.want(p.attempt.puzzle.Verify(p.board.Scene().Fill) == nil, "the finished board did not come back")
	p.want(!p.attempt.peeked, "an explanation after the finish counted as a look at the answer")
}

package practice

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
)

func TestRulesAreShownTheFirstTimeAndThenOnRequest(t *testing.T) {
	p := newPlayer(t)
	for _, game := range games.Grids {
		p.want(marks.GesturesOf(game.Kind).Rules != "", game.Name+" has no rules")
	}
	rules := marks.GesturesOf(queens.Kind).Rules
	p.receive(pasted(t, queens.Game))
	p.Expect(rules)

	p.restart()
	p.receive(pasted(t, queens.Game))
	p.want(!p.Says(rules), "the rules were shown unasked a second time")
	p.Tap("Rules")
	p.Expect(rules)
	p.board.TypedRune('?')
	p.want(!p.Says(rules), "the key did not close the rules")
}

func TestAllNotesAreFilledInOneMoveAndDigitsAreCounted(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, sudoku.Mini))
	answer := p.attempt.answer.Marks
	p.Tap("Fill all notes")
	p.board.TypedRune('f')
	notes := p.board.Scene().Notes
	p.want(len(notes) == len(answer) && p.attempt.at == 1, "not every empty cell was noted, in one move")
	for cell, digits := range notes {
		p.want(digits&(1<<answer[cell]) != 0, "the right digit is not noted")
		for col := range 6 {
			given := p.attempt.puzzle.Value(solver.At(solver.Cell{Row: cell.Row, Col: col}))
			p.want(digits&(1<<given) == 0, "a digit of the same row is noted")
		}
	}

	placed := p.openCells()[0]
	digit := answer[placed]
	before := p.keypad.keys[digit-1].left.String()
	p.hints.OnMove(solver.Fill{Marks: map[solver.Cell]int{placed: digit}})
	for cell, digits := range p.board.Scene().Notes {
		isPeer := cell.Row == placed.Row || cell.Col == placed.Col
		p.want(!isPeer || digits&(1<<digit) == 0, "a peer kept the note of a placed digit")
	}
	p.want(p.keypad.keys[digit-1].left.String()[0] == before[0]-1, "the count did not go down by one")

	p.Undo()
	p.Undo()
	p.want(len(p.board.Scene().Notes) == 0, "undo left some notes")
}

func TestExpertIsOfferedWhereAGameHasItAndCanBeStopped(t *testing.T) {
	p := newPlayer(t)
	p.Tap("Sudoku")
	p.chooser.level.SetSelected("Expert")
	p.chooser.start()
	label, _ := p.Host.Jobs.Busy()
	p.want(label == "Making an expert puzzle", "the wait is not shown")
	p.Host.Jobs.Interrupt()
	p.Settle()
	p.want(p.attempt == nil && !p.chooser.errorBanner.Visible(), "stopping must leave the chooser as it was")

	p.Tap("Queens")
	p.want(p.chooser.level.Selected == "Hard", "Queens has no expert level")
}

func TestAPuzzleWhoseAnswerWasSeenSetsNoBestTimeAndKeepsItsColors(t *testing.T) {
	p := newPlayer(t)
	result := pasted(t, queens.Game)
	var colors []color.RGBA
	for _, cell := range solver.Cells(result.Board().Size()) {
		region := result.Board().Value(solver.At(cell))
		colors = append(colors, color.RGBA{R: uint8(30 * region), G: 200, B: 90, A: 0xFF})
	}
	result.Picture = &pipeline.Picture{Look: vision.Look{Cells: colors}}
	p.Receive(screen.Parcel{Result: &result, AnswerSeen: true})
	p.Settle()
	p.click(solver.Cell{})

	p.restart()
	p.Tap("Resume")
	p.want(slices.Equal(p.board.Scene().Colors, colors), "the picture's colours were lost")
	p.Tap("Clear")
	p.playAnswer()
	p.Expect("With a look at the answer.")

	p.receive(pasted(t, queens.Game))
	p.attempt.clock.before = time.Hour
	p.playAnswer()
	p.want(p.Says("Without a hint.") && !p.Says("Your best"), "the first finish counted as a best time")
}

func TestASudokuIsPractisedInTheThemesColorsAndNotInItsPictures(t *testing.T) {
	p := newPlayer(t)
	result := pasted(t, sudoku.Mini)
	white := slices.Repeat([]color.RGBA{{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}}, 6*6)
	result.Picture = &pipeline.Picture{Look: vision.Look{Cells: white}}
	p.receive(result)
	p.want(p.board.Scene().Colors == nil, "the board would be white in a dark window")
}

func TestEveryGameIsUsableInANarrowWindow(t *testing.T) {
	p := newPlayer(t)
	window := fyne.NewSize(360, 640)
	for _, game := range games.Grids {
		p.receive(pasted(t, game))
		p.showRules(false)
		p.Host.Window.Resize(window)
		p.Settle()
		p.want(p.board.Size().Width > 320 && p.board.Size().Height > 320, game.Name+" has a small board")
		for _, button := range []*widget.Button{p.hint, p.checkButton, p.reveal, p.clearButton, p.rulesButton} {
			end := fyne.CurrentApp().Driver().AbsolutePositionForObject(button).Add(button.Size())
			whole := button.Size().Width >= button.MinSize().Width
			if !whole || end.X > window.Width || end.Y > window.Height {
				t.Errorf("in %s, %q is %v and ends at %v", game.Name, button.Text, button.Size(), end)
			}
		}
		before := p.board.Size()
		p.Tap("Hint")
		p.want(p.board.Size() == before, "a hint moved the board of "+game.Name)
	}
}

func TestAutomaticCrossesFollowTheQueensAndAreRemembered(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, queens.Game))
	crosses := func() []solver.Cell { return p.board.Scene().Diagram.Known.Crosses }
	own := solver.Cell{Col: 3}
	p.click(own)
	p.click(solver.Cell{})
	p.click(solver.Cell{})
	p.want(crosses() == nil, "there are crosses before they were asked for")
	p.Tap("Automatic crosses")
	for _, cell := range []solver.Cell{{Col: 2}, {Row: 3}, {Row: 1, Col: 1}} {
		p.want(slices.Contains(crosses(), cell), "a cell that the queen rules out has no cross")
	}
	p.want(!slices.Contains(crosses(), own), "the player's own cross became an automatic one")

	p.click(solver.Cell{})
	p.want(len(crosses()) == 0 && len(p.board.Scene().Fill.Marks) == 1, "just the player's cross must stay")
	p.Undo()
	p.want(len(crosses()) > 0, "undo did not bring the crosses back")
	p.restart()
	p.Tap("Resume")
	p.want(len(crosses()) > 0 && len(p.board.Scene().Fill.Marks) == 2, "the choice was forgotten")
}

func TestAPanelLongerThanTheWindowLeavesTheBoardAsItIs(t *testing.T) {
	p := newPlayer(t)
	p.receive(pasted(t, sudoku.Game))
	p.showRules(false)
	window := fyne.NewSize(1040, 560)
	scroller := container.NewVScroll(p.Content())
	p.Host.Window.SetContent(scroller)
	p.Host.Window.Resize(window)
	p.Settle()
	before := p.board.Size()

	p.Hint()
	p.Settle()
	p.showRules(true)
	p.Settle()
	p.want(scroller.Content.Size().Height > window.Height, "the panel is too short to tell")
	p.want(p.board.Size() == before, "the board grew with the panel")
}

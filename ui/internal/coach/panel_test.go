package coach

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/hintexamples"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/ui/internal/screen/screentest"
)

// A player asks a panel for hints, and takes the moves that it makes.
type player struct {
	*screentest.Desk
	panel   *Panel
	puzzle  solver.Coach
	answer  solver.Fill
	entries solver.Fill
	light   Light
}

func newPlayer(t *testing.T, kind solver.Kind, level solver.Level) *player {
	game, _ := games.FindGrid(kind)
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Desk: screentest.New(t), puzzle: puzzle.(solver.Coach), answer: answer}
	p.panel = NewPanel(p.Host.Jobs)
	p.panel.OnMove = func(entries solver.Fill) { p.entries = entries }
	p.panel.OnLight = func(light Light) { p.light = light }
	p.Host.Window.SetContent(p.panel.Content())
	return p
}

func (p *player) press() page {
	p.panel.Hint(p.puzzle, p.entries)
	p.Thread.Settle()
	return p.panel.shown
}

func (p *player) pressUntil(wanted func(page) bool) page {
	for range 2000 {
		if shown := p.press(); wanted(shown) {
			return shown
		}
	}
	panic("the page never came")
}

func TestPressingHintTellsEachStepOnceWithItsConclusion(t *testing.T) {
	for _, game := range games.Grids {
		p := newPlayer(t, game.Kind, solver.Medium)
		told := make(map[string]bool)
		p.pressUntil(func(shown page) bool {
			if shown.part != conclusion {
				return false
			}
			if told[shown.story+shown.move] || shown.move == "" || shown.title == "" || shown.lesson == "" {
				t.Errorf("%s: told twice, or in part: %q %q", game.Name, shown.story, shown.move)
			}
			told[shown.story+shown.move] = true
			return p.puzzle.Verify(p.entries) == nil
		})
	}
}

func TestNoEffectIsDrawnBeforeItsConclusion(t *testing.T) {
	for _, game := range games.Grids {
		examples, err := hintexamples.Of(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		for _, example := range examples {
			step := example.Step
			step.Lead = nil
			pages := pagesOf(step, solver.Request{Entries: step.Diagram.Entries})
			reason := pages[1]
			last := pages[len(pages)-1]
			effect := reason.light.Diagram.Effect
			early := !reflect.ValueOf(effect).IsZero()
			if early || reason.move != "" || last.move != step.Move || !strings.HasPrefix(last.story, step.Where) {
				t.Errorf("%s, %s: the parts are out of order", game.Name, step.Rule)
			}
		}
	}
}

func TestALeadIsNotToldAgainOnceThePanelWasClosed(t *testing.T) {
	p := newPlayer(t, "sudoku", solver.Medium)
	lead := p.pressUntil(func(shown page) bool { return strings.HasPrefix(shown.move, "Rule out") })
	p.Expect(lead.title)
	if d := p.light.Diagram; len(d.Effect.Struck) == 0 || len(d.Known.Candidates) == 0 {
		t.Errorf("the candidates are not drawn and struck: %+v", d.Effect)
	}
	p.panel.Close()

	again := p.press()
	struck := lead.light.Diagram.Effect.Struck[0]
	if strings.HasPrefix(lead.story, again.story) && again.title == lead.title ||
		slices.Contains(again.light.Diagram.Known.Candidates, struck) {
		t.Errorf("the lead was forgotten: %s, %s", again.counter, again.story)
	}
}

func TestAPathGoesOnToItsNextNumberAndKeepsItsLinks(t *testing.T) {
	p := newPlayer(t, "zip", solver.Medium)
	p.press()
	p.Tap("Go on to 2")
	if next, _ := p.puzzle.(solver.Waypoints).NextNumber(p.entries); next <= 2 {
		t.Fatalf("the path is %v", p.entries.Paths)
	}
	p.pressUntil(func(shown page) bool { return shown.proved != nil && len(shown.proved.Known.Links) > 0 })
	p.panel.Close()
	if len(p.panel.Kept(p.puzzle).Diagram.Known.Links) == 0 {
		t.Error("the forced links went with the panel")
	}
	other := p.puzzle.With(solver.At(p.answer.Paths[0][0]), 0)
	if len(p.panel.Kept(other).Diagram.Known.Links) > 0 {
		t.Error("the links are drawn on another puzzle")
	}
}

func TestAWordComesALetterAtATime(t *testing.T) {
	p := newPlayer(t, "wend", solver.Easy)
	p.pressUntil(func(shown page) bool { return shown.part == why })
	for letters, button := range []string{"First letter", "Next letter"} {
		p.Tap(button)
		if shown := p.light.Diagram.Effect.Paths[0]; len(shown) != letters+1 || !p.entries.IsEmpty() {
			t.Fatalf("press %d shows %v", letters+1, shown)
		}
	}
	p.Tap("Whole word")
	if len(p.entries.Paths) != 1 {
		t.Errorf("the entries are %v", p.entries)
	}
}

func TestCheckCountsTheWrongEntries(t *testing.T) {
	p := newPlayer(t, "tango", solver.Easy)
	wrong := solver.Fill{Marks: make(map[solver.Cell]int)}
	for cell, mark := range p.answer.Marks {
		if len(wrong.Marks) < 2 {
			wrong.Marks[cell] = 3 - mark
		}
	}
	p.panel.Check(p.puzzle, wrong)
	p.Settle()
	p.Expect("2 of your entries are wrong.")
	p.Tap("Where?")
	p.Expect("The plainest of 2")
}

// showExample puts the example of a technique on the panel, at its reason.
func (p *player) showExample(t *testing.T, kind solver.Kind, rule string) solver.Hint {
	game, _ := games.FindGrid(kind)
	examples, err := hintexamples.Of(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	step := examples[slices.IndexFunc(examples, func(e hintexamples.Example) bool { return e.Step.Rule == rule })].Step
	step.Lead = nil
	p.panel.pages = pagesOf(step, solver.Request{Entries: step.Diagram.Entries})
	p.pressUntil(func(shown page) bool { return shown.part == why })
	return step
}

func TestAChainCanBeFollowedLinkByLink(t *testing.T) {
	p := newPlayer(t, "minisudoku", solver.Easy)
	step := p.showExample(t, "minisudoku", "skyscraper")
	p.Tap("Link by link")
	for i, arrow := range step.Diagram.Arrows {
		if !strings.HasSuffix(p.panel.shown.story, arrow.Reason) || len(p.light.Diagram.Arrows) != i+1 {
			t.Errorf("link %d is told as %q", i+1, p.panel.shown.story)
		}
		p.press()
	}
	if p.panel.shown.move != step.Move {
		t.Errorf("the links end in %q", p.panel.shown.move)
	}
}

func TestWhatFollowsFromASuppositionIsDrawnButNotEntered(t *testing.T) {
	p := newPlayer(t, "tango", solver.Easy)
	step := p.showExample(t, "tango", solver.Contradiction)
	for range len(step.Chain) + 1 {
		p.press()
	}
	if len(p.light.Diagram.Supposed.Marks) <= len(step.Chain) || !p.entries.IsEmpty() {
		t.Errorf("at the dead end, %v is supposed and %v entered", p.light.Diagram.Supposed.Marks, p.entries)
	}
	if p.press().move != step.Move || len(p.light.Diagram.Supposed.Marks) > 0 {
		t.Error("the conclusion does not replace the supposition")
	}
}

func TestARegionWithNoCellLeftIsDrawnWithNone(t *testing.T) {
	p := newPlayer(t, "queens", solver.Hard)
	deadEnds := 0
	for _, cell := range solver.Cells(p.puzzle.Size()) {
		wrong := solver.Fill{Marks: map[solver.Cell]int{cell: queens.Queen}}
		hint, err := p.puzzle.Hint(t.Context(), wrong)
		if err != nil || !hint.Mistake || len(hint.Chain) == 0 {
			continue
		}
		deadEnds++
		pages := pagesOf(hint, solver.Request{Entries: wrong})
		end := pages[len(pages)-2].light.Diagram
		crossed := slices.Concat(end.Known.Crosses, end.Supposed.Crosses)
		isOpen := func(at solver.Cell) bool { return !slices.Contains(crossed, at) }
		if slices.ContainsFunc(end.Cause.Cells, isOpen) {
			t.Fatalf("a cell looks free where it says: %s", hint.Reason)
		}
	}
	if deadEnds == 0 {
		t.Error("no wrong queen led to a dead end")
	}
}

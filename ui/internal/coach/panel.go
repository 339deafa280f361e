// Package coach holds the panels that explain a puzzle: a hint in three steps, and a whole solution reason by reason.
package coach

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// Light names the cells that a board should bring out. The zero value puts the lights out.
type Light struct {
	Look []solver.Cell // where to look
	Lit  []solver.Cell // what the reason speaks of
}

// A Panel gives a hint in three steps: where to look, why, and the move. It is hidden until it is asked.
type Panel struct {
	// OnLight is told which cells to bring out.
	OnLight func(Light)
	// OnMove receives the entries once the third step has made its move.
	OnMove func(solver.Fill)

	banner      *kit.Banner
	next, close *widget.Button
	lane        *job.Lane

	puzzle  solver.Coach
	entries solver.Fill
	proved  solver.Proof // of the puzzle, by the hints so far
	pages   []page       // still to be shown
}

// A page is one press of the button.
type page struct {
	tone   kit.Tone
	text   string
	light  Light
	button string
	after  *solver.Fill
	proved *solver.Proof
}

// NewPanel returns a hidden panel.
func NewPanel(jobs *job.Runner) *Panel {
	p := &Panel{
		OnLight: func(Light) {},
		OnMove:  func(solver.Fill) {},
		banner:  kit.NewBanner(),
		lane:    jobs.NewLane(),
	}
	p.next = kit.Primary("", nil, func() { p.Hint(p.puzzle, p.entries) })
	p.close = kit.Quiet("", theme.CancelIcon(), p.Close)
	return p
}

// Content returns the panel, to be placed near its board.
func (p *Panel) Content() fyne.CanvasObject { return p.banner }

// Hint shows the next step of the hint on show, or else the first step of a new
// one. Call Close when the player changes the puzzle or the entries.
func (p *Panel) Hint(puzzle solver.Coach, entries solver.Fill) {
	if len(p.pages) > 0 {
		p.showNextPage()
		return
	}
	p.requestHint(puzzle, entries, pagesOf)
}

// Check says whether the entries are right so far, and gives nothing else away.
func (p *Panel) Check(puzzle solver.Coach, entries solver.Fill) {
	p.requestHint(puzzle, entries, func(hint solver.Hint) []page {
		switch {
		case hint.Mistake:
			first := page{tone: kit.Gentle, text: "One of your entries is wrong.", button: "Where?"}
			return append([]page{first}, pagesOf(hint)...)
		case entries.IsEmpty():
			const text = "Nothing is entered yet, so there is nothing to check."
			return []page{{tone: kit.Info, text: text, button: "Hint"}}
		}
		return []page{{tone: kit.Good, text: "Everything entered so far is right.", button: "Hint"}}
	})
}

// Point gives a hint that is one cell and one sentence.
func (p *Panel) Point(text string, cell solver.Cell) {
	p.lane.Cancel()
	p.pages = []page{{tone: kit.Coaching, text: text, light: Light{Lit: []solver.Cell{cell}}}}
	p.showNextPage()
}

// Close hides the panel, and forgets its hint.
func (p *Panel) Close() {
	p.lane.Cancel()
	p.pages = nil
	if p.banner.Visible() {
		p.banner.Hide()
		p.OnLight(Light{})
	}
}

// Forget drops what earlier hints proved, for a fresh start on the same puzzle.
func (p *Panel) Forget() { p.proved = solver.Proof{} }

func samePuzzle(a, b solver.Board) bool {
	first, _ := json.Marshal(a) // a board always has its JSON
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

func (p *Panel) requestHint(puzzle solver.Coach, entries solver.Fill, toPages func(solver.Hint) []page) {
	if !samePuzzle(p.puzzle, puzzle) {
		p.Forget()
	}
	request := solver.Request{Entries: entries, Proved: p.proved}
	p.puzzle = puzzle
	p.entries = entries
	p.pages = nil
	job.Start(p.lane, "Looking for a hint", func(ctx context.Context) ([]page, error) {
		if puzzle.Verify(entries) == nil {
			return []page{{tone: kit.Good, text: "The board is finished, and it is right."}}, nil
		}
		hint, err := solver.Ask(ctx, puzzle, request)
		return toPages(hint), err
	}, func(pages []page, err error) {
		if errors.Is(err, context.Canceled) {
			p.Close()
			return
		}
		p.pages = pages
		if err != nil {
			p.pages = []page{{tone: kit.Gentle, text: kit.Sentence(err.Error())}}
		}
		p.showNextPage()
	})
}

func (p *Panel) showNextPage() {
	shown := p.pages[0]
	p.pages = p.pages[1:]
	p.next.SetText(shown.button)
	kit.ShowIf(shown.button != "", p.next)
	p.banner.Say(shown.tone, shown.text, p.next, p.close)
	if shown.proved != nil {
		p.proved = *shown.proved
	}
	if shown.after != nil {
		p.entries = *shown.after
		p.OnMove(p.entries)
	}
	p.OnLight(shown.light)
}

func pagesOf(hint solver.Hint) []page {
	tone := kit.Coaching
	if hint.Mistake {
		tone = kit.Gentle
	}
	pages := []page{{tone: tone, text: hint.Where, light: Light{Look: hint.Look}, button: "Why?"}}
	for _, reason := range reasonsOf(hint) {
		pages = append(pages, page{tone: tone, text: reason.Text, light: reason.Light, button: "And then?"})
	}
	pages[len(pages)-1].button = "Show the move"
	move := page{tone: tone, text: hint.Move, light: Light{Lit: hint.Cells}, button: "Next hint", after: &hint.After}
	move.proved = &hint.Proved
	return append(pages, move)
}

// reasonsOf lists a hint's reasons in order: those that lead up to it, its own, and after each contradiction its steps.
func reasonsOf(hint solver.Hint) []Step {
	var reasons []Step
	for _, step := range hint.Steps() {
		reasons = append(reasons, Step{Text: reasonOf(step), Light: Light{Lit: step.Cells}})
		for i, link := range step.Chain {
			text := fmt.Sprintf("Supposing so, step %d of %d. %s %s", i+1, len(step.Chain), link.Reason, link.Move)
			reasons = append(reasons, Step{Text: text, Light: Light{Lit: link.Cells}})
		}
	}
	return reasons
}

// reasonOf gives a hint's reason under the name of its deduction.
func reasonOf(hint solver.Hint) string {
	if hint.Rule == "" || hint.Mistake {
		return hint.Reason
	}
	return kit.Sentence(hint.Rule) + " " + hint.Reason
}

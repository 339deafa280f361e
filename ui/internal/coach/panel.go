// Package coach holds the panels that explain a puzzle: a hint part by part, and a whole solution reason by reason.
package coach

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A Panel gives each step of a hint in three parts: where to look, why, and the conclusion.
// It remembers what its hints have proved of a puzzle. It is hidden until it is asked.
type Panel struct {
	// OnHint is told when a hint starts.
	OnHint func()
	// OnLight is told what the board should show.
	OnLight func(Light)
	// OnMove receives the entries once a hint has made its move.
	OnMove func(solver.Fill)
	// Scene returns what the board shows, so that hints can name its colours.
	Scene func() widgets.Scene

	card *card
	lane *job.Lane

	puzzle  solver.Coach
	entries solver.Fill
	proved  solver.Proof // of the puzzle, by the hints so far
	shown   page
	pages   []page // still to be shown
}

// NewPanel returns a hidden panel.
func NewPanel(jobs *job.Runner) *Panel {
	p := &Panel{
		OnHint:  func() {},
		OnLight: func(Light) {},
		OnMove:  func(solver.Fill) {},
		Scene:   func() widgets.Scene { return widgets.Scene{} },
		lane:    jobs.NewLane(),
	}
	p.card = newCard(func() { p.Hint(p.puzzle, p.entries) }, p.takeAside, p.Close)
	return p
}

// Content returns the panel, to be placed near its board.
func (p *Panel) Content() fyne.CanvasObject { return p.card.Panel }

// Hint shows the next part of the hint on show, or else the first of a new
// one. Call Close when the player changes the puzzle or the entries.
func (p *Panel) Hint(puzzle solver.Coach, entries solver.Fill) {
	if len(p.pages) > 0 {
		p.showNextPage()
		return
	}
	p.ask(puzzle, solver.Request{Entries: entries}, pagesOf)
}

// HintAnew starts a hint for newer entries. The old one stays on show until then, so that nothing jumps.
func (p *Panel) HintAnew(puzzle solver.Coach, entries solver.Fill) {
	p.shown = page{}
	p.ask(puzzle, solver.Request{Entries: entries}, pagesOf)
}

// Check says how many of the entries are wrong, and gives nothing else away.
func (p *Panel) Check(puzzle solver.Coach, entries solver.Fill) {
	p.ask(puzzle, solver.Request{Entries: entries}, checkPages)
}

// Point gives a hint that is one cell and one sentence.
func (p *Panel) Point(text string, cell solver.Cell) {
	p.lane.Cancel()
	p.pages = []page{{tone: kit.Coaching, story: text, light: Light{Lit: []solver.Cell{cell}}}}
	p.showNextPage()
}

// Close hides the panel, and forgets its hint but not what has been proved.
func (p *Panel) Close() {
	p.lane.Cancel()
	p.pages = nil
	if p.card.Visible() {
		p.card.Hide()
		p.OnLight(Light{})
	}
}

// Forget drops what earlier hints proved, for a fresh start on the same puzzle.
func (p *Panel) Forget() { p.proved = solver.Proof{} }

// Kept returns what stays drawn on a board between hints.
func (p *Panel) Kept(board solver.Board) Light {
	if !samePuzzle(p.puzzle, board) {
		return Light{}
	}
	return Light{Diagram: solver.Diagram{Known: lasting(p.proved.Known)}}
}

func samePuzzle(a, b solver.Board) bool {
	first, _ := json.Marshal(a) // a board always has its JSON
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// ask looks for a hint that goes on from what has been proved, and shows the first of its pages.
func (p *Panel) ask(puzzle solver.Coach, request solver.Request, toPages func(solver.Hint, solver.Request) []page) {
	if !samePuzzle(p.puzzle, puzzle) {
		p.Forget()
	}
	p.puzzle = puzzle
	p.entries = request.Entries
	p.pages = nil
	request.Proved = p.proved
	request.Colour = marks.ColorNames(puzzle, p.Scene().Colors)

	job.Start(p.lane, "Looking for a hint", func(ctx context.Context) ([]page, error) {
		if puzzle.Verify(request.Entries) == nil {
			return []page{{tone: kit.Good, story: "The board is finished, and it is right."}}, nil
		}
		hint, err := solver.Ask(ctx, puzzle, request)
		if err != nil {
			return nil, err
		}
		return toPages(hint, request), nil
	}, func(pages []page, err error) {
		if errors.Is(err, context.Canceled) {
			p.Close()
			return
		}
		p.pages = pages
		if err != nil {
			p.pages = []page{{tone: kit.Gentle, story: say.Sentence(err.Error())}}
		}
		p.showNextPage()
	})
}

func (p *Panel) showNextPage() {
	shown := p.pages[0]
	p.shown = shown
	p.pages = p.pages[1:]
	if shown.proved != nil {
		p.proved = *shown.proved
	}
	if shown.after != nil {
		p.entries = *shown.after
	}
	if shown.part == where || shown.part == leap {
		p.OnHint()
	}

	aside, _ := p.aside()
	p.card.show(shown, aside)
	if shown.after != nil {
		p.OnMove(p.entries)
	}
	p.OnLight(shown.light)
}

// aside returns the second thing that can be done on the page on show, or no label if there is none.
func (p *Panel) aside() (label string, do func()) {
	switch {
	case p.shown.part == remark:
		return "", nil
	case len(p.shown.links) > 0:
		return "Link by link", p.goAlongLinks
	case p.shown.part == piece:
		return "Whole word", p.skipToConclusion
	case p.shown.part == following:
		return "Skip ahead", p.skipToConclusion
	}
	guide, hasNumbers := p.puzzle.(solver.Waypoints)
	if !hasNumbers || p.shown.tone != kit.Coaching {
		return "", nil
	}
	if number, ok := guide.NextNumber(p.entries); ok {
		return fmt.Sprintf("Go on to %d", number), p.leapToNumber
	}
	return "", nil
}

func (p *Panel) takeAside() {
	if _, do := p.aside(); do != nil {
		do()
	}
}

func (p *Panel) goAlongLinks() {
	links := slices.Clone(p.shown.links)
	for i := range links {
		links[i].counter = p.shown.counter
	}
	p.pages = append(links, p.pages...)
	p.showNextPage()
}

func (p *Panel) skipToConclusion() {
	p.pages = p.pages[slices.IndexFunc(p.pages, func(next page) bool { return next.part == conclusion }):]
	p.showNextPage()
}

func (p *Panel) leapToNumber() {
	p.ask(p.puzzle, solver.Request{Entries: p.entries, ToNumber: true}, leapPages)
}

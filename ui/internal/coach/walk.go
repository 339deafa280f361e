package coach

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A Step is one reason of a solution, and the board once it has been acted on.
type Step struct {
	Text  string
	Light Light
	Fill  solver.Fill
}

// A Walk steps through a whole solution, forwards and back. It is hidden until it is started.
type Walk struct {
	// OnStep is told what the board should show: nil once the walk is closed.
	OnStep func(*Step)
	// Scene returns what the board shows, so that the steps can name its colours.
	Scene func() widgets.Scene

	content    fyne.CanvasObject
	text       *kit.Text
	counter    *kit.Text
	slider     *widget.Slider
	back, next *widget.Button
	lane       *job.Lane
	steps      []Step
	at         int
}

// NewWalk returns a hidden walk.
func NewWalk(jobs *job.Runner) *Walk {
	w := &Walk{OnStep: func(*Step) {}, text: kit.NewText("").Wrapped(), counter: kit.Muted(""), lane: jobs.NewLane()}
	w.Scene = func() widgets.Scene { return widgets.Scene{} }
	w.slider = widget.NewSlider(0, 1)
	w.slider.OnChanged = func(at float64) { w.Move(int(at) - w.at) }
	w.back = widget.NewButtonWithIcon("", theme.NavigateBackIcon(), func() { w.Move(-1) })
	w.next = kit.Primary("", theme.NavigateNextIcon(), func() { w.Move(1) })
	closeButton := kit.Quiet("", theme.CancelIcon(), w.Close)
	controls := kit.Row(kit.Gap/2, kit.Fixed(56, 0, w.counter), kit.Grow(w.slider), w.back, w.next, closeButton)
	// Room for two lines keeps the board still while short and long reasons alternate.
	reason := kit.Row(0, kit.Fixed(1, 40, kit.Grow()), kit.Grow(w.text))
	w.content = kit.NewPanel(kit.ColorPrimaryWash, kit.Inset(12, 7, kit.Column(2, reason, controls)))
	w.content.Hide()
	return w
}

// Content returns the walk's panel, to be placed near its board.
func (w *Walk) Content() fyne.CanvasObject { return w.content }

// Start works out every step from the entries to the answer, and shows the first.
func (w *Walk) Start(puzzle solver.Coach, entries solver.Fill) {
	request := solver.Request{Entries: entries, Colour: marks.ColorNames(puzzle, w.Scene().Colors)}
	job.Start(w.lane, "Working out the steps", func(ctx context.Context) ([]Step, error) {
		return stepsFrom(ctx, puzzle, request)
	}, func(steps []Step, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err != nil {
			steps = append(steps, Step{Text: say.Sentence(err.Error()), Fill: entries})
		}
		w.steps = steps
		w.at = 0
		w.slider.Max = float64(max(len(steps)-1, 1))
		w.content.Show()
		w.show()
	})
}

// Move goes some steps on, or back if by is negative, as far as there are any.
func (w *Walk) Move(by int) {
	to := min(max(w.at+by, 0), len(w.steps)-1)
	if to != w.at && to >= 0 {
		w.at = to
		w.show()
	}
}

// Close hides the walk.
func (w *Walk) Close() {
	w.lane.Cancel()
	if w.steps != nil {
		w.steps = nil
		w.content.Hide()
		w.OnStep(nil)
	}
}

func (w *Walk) show() {
	step := &w.steps[w.at]
	w.text.SetText(step.Text)
	w.counter.SetText(fmt.Sprintf("%d of %d", w.at+1, len(w.steps)))
	w.slider.SetValue(float64(w.at))
	kit.EnableIf(w.at > 0, w.back)
	kit.EnableIf(w.at < len(w.steps)-1, w.next)
	w.content.Refresh()
	w.OnStep(step)
}

func stepsFrom(ctx context.Context, puzzle solver.Coach, request solver.Request) ([]Step, error) {
	if puzzle.Verify(request.Entries) == nil {
		request.Entries = solver.Fill{} // a finished board is explained from the start
	}
	var steps []Step
	for {
		hint, err := solver.Ask(ctx, puzzle, request)
		if errors.Is(err, solver.ErrSolved) {
			const text = "That is the whole answer, and the verifier passes it."
			return append(steps, Step{Text: text, Fill: request.Entries}), nil
		}
		if err != nil {
			return steps, err
		}
		steps = append(steps, stepsOf(pagesOf(hint, request), request.Entries)...)
		request.Entries = hint.After
		request.Proved = hint.Proved
	}
}

// stepsOf keeps the pages that tell something whole: each conclusion, and a supposition with what follows from it.
func stepsOf(pages []page, entries solver.Fill) []Step {
	var steps []Step
	for i, p := range pages {
		if p.after != nil {
			entries = *p.after
		}
		supposes := p.part == why && pages[i+1].part == following
		if supposes || p.part == following || p.part == conclusion {
			text := strings.TrimSpace(fmt.Sprintf("%s. %s %s", p.title, p.story, p.move))
			steps = append(steps, Step{Text: text, Light: p.light, Fill: entries})
		}
	}
	return steps
}

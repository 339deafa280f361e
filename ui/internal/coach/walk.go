package coach

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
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
	job.Start(w.lane, "Working out the steps", func(ctx context.Context) ([]Step, error) {
		return stepsFrom(ctx, puzzle, entries)
	}, func(steps []Step, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err != nil {
			steps = append(steps, Step{Text: kit.Sentence(err.Error()), Fill: entries})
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

func stepsFrom(ctx context.Context, puzzle solver.Coach, entries solver.Fill) ([]Step, error) {
	if puzzle.Verify(entries) == nil {
		entries = solver.Fill{} // a finished board is explained from the start
	}
	hints, err := solver.Walk(ctx, puzzle, entries)
	var steps []Step
	for _, hint := range hints {
		reasons := reasonsOf(hint)
		for i := range reasons {
			reasons[i].Fill = entries
		}
		entries = hint.After
		move := Step{Text: hint.Move, Light: Light{Lit: hint.Cells}, Fill: entries}
		if len(hint.Chain) == 0 { // the last reason is the move's own
			move.Text = reasonOf(hint) + " " + hint.Move
			reasons = reasons[:len(reasons)-1]
		}
		steps = append(steps, reasons...)
		steps = append(steps, move)
	}
	if err != nil {
		return steps, err
	}
	return append(steps, Step{Text: "That is the whole answer, and the verifier passes it.", Fill: entries}), nil
}

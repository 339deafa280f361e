package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// showDelay is how long a job may take before it is shown, so that quick ones do not flash.
const showDelay = 400 * time.Millisecond

// A busyNote names the job that is keeping the user waiting, and lets them stop it.
type busyNote struct {
	jobs    *job.Runner
	panel   *kit.Panel
	details fyne.CanvasObject // the label and the bar
	label   *kit.Text
	spinner *widget.Activity
	bar     *widget.ProgressBar
	toggled func() // is told when the note comes or goes
	stop    func() // ends the wait to appear; nil while no job runs
}

func newBusyNote(jobs *job.Runner) *busyNote {
	n := &busyNote{
		jobs:    jobs,
		label:   kit.NewText("").Truncated(),
		spinner: widget.NewActivity(),
		bar:     &widget.ProgressBar{Max: 1, TextFormatter: noText},
	}
	stop := kit.Quiet("Stop", nil, jobs.Interrupt)
	n.details = kit.Grow(kit.Row(10, kit.Grow(n.label), kit.Fixed(110, 20, n.bar)))
	line := kit.Row(10, n.spinner, n.details, stop)
	n.panel = kit.NewPanel(kit.ColorSurface, kit.Inset(12, 0, line))
	n.panel.Outline = theme.ColorNameInputBorder
	n.panel.Hide()
	return n
}

func (n *busyNote) show() {
	n.describe()
	n.panel.Show()
	n.spinner.Start()
	n.toggled()
}

func (n *busyNote) hide() {
	if n.panel.Visible() {
		n.spinner.Stop()
		n.panel.Hide()
		n.toggled()
	}
}

func (n *busyNote) describe() {
	label, fraction := n.jobs.Busy()
	n.label.SetText(label + "…")
	n.bar.SetValue(fraction)
	kit.ShowIf(fraction > 0, n.bar)
}

// update leaves a hidden note alone: any change to it would have the whole window painted again.
func (n *busyNote) update() {
	label, _ := n.jobs.Busy()
	switch {
	case label != "" && n.stop == nil:
		n.stop = n.jobs.After(showDelay, n.show)
	case label != "" && n.panel.Visible():
		n.describe()
	case label == "" && n.stop != nil:
		n.stop()
		n.stop = nil
		n.hide()
	}
}

// noText leaves the figure off a progress bar, where Fyne writes it in a colour that the empty part swallows.
func noText() string { return "" }

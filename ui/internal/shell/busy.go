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
		bar:     widget.NewProgressBar(),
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
	n.panel.Show()
	n.spinner.Start()
	n.toggled()
}

func (n *busyNote) update() {
	label, fraction := n.jobs.Busy()
	switch {
	case label != "":
		n.label.SetText(label + "…")
		n.bar.SetValue(fraction)
		kit.ShowIf(fraction > 0, n.bar)
		if n.stop == nil {
			n.stop = n.jobs.After(showDelay, n.show)
		}
	case n.stop != nil:
		n.stop()
		n.stop = nil
		n.spinner.Stop()
		n.panel.Hide()
		n.toggled()
	}
}

package arena

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// A player moves through the steps of a race: play, pause, step and scrub.
type player struct {
	content               fyne.CanvasObject
	jobs                  *job.Runner
	show                  func(step int)
	toggle, back, forward *widget.Button
	slider                *widget.Slider
	place                 *kit.Text

	step, steps int
	fullSteps   int    // the steps that are each shown; a long search after them is skimmed
	stop        func() // nil while paused
}

const (
	// The full steps take about showTime, within these bounds for one.
	showTime     = 6 * time.Second
	shortestStep = 100 * time.Millisecond
	longestStep  = 700 * time.Millisecond
	// The rest of a long search is shown in at most so many frames.
	skimmedFrames = 80
)

func newPlayer(jobs *job.Runner, show func(int)) *player {
	p := &player{jobs: jobs, show: show, slider: widget.NewSlider(0, 1), place: kit.Muted("")}
	p.toggle = widget.NewButton("", p.playOrPause)
	p.back = kit.Quiet("", theme.MediaSkipPreviousIcon(), func() { p.seek(p.step - 1) })
	p.forward = kit.Quiet("", theme.MediaSkipNextIcon(), func() { p.seek(p.step + 1) })
	p.slider.OnChanged = func(value float64) { p.seek(int(value)) }
	toggle := kit.Fixed(96, 0, p.toggle)
	place := kit.Fixed(92, 0, p.place)
	p.content = kit.Row(4, toggle, p.back, p.forward, kit.Grow(p.slider), place)
	p.load(0, 0)
	return p
}

func (p *player) load(steps, fullSteps int) {
	p.steps = steps
	p.fullSteps = fullSteps
	p.slider.Max = float64(max(steps, 1))
	kit.EnableIf(steps > 0, p.toggle, p.back, p.forward, p.slider)
	p.seek(0)
}

func (p *player) seek(step int) {
	p.pause()
	p.moveTo(step)
}

func (p *player) moveTo(step int) {
	p.step = min(max(step, 0), p.steps)
	p.slider.Value = float64(p.step) // SetValue would count as a scrub
	p.slider.Refresh()
	p.place.SetText(fmt.Sprintf("%d of %d", p.step, p.steps))
	p.show(p.step)
}

func (p *player) playOrPause() {
	if p.stop != nil {
		p.pause()
	} else if p.steps > 0 {
		p.play()
	}
}

func (p *player) play() {
	if p.step == p.steps {
		p.moveTo(0)
	}
	p.label("Pause", theme.MediaPauseIcon())
	p.schedule()
}

func (p *player) schedule() {
	delay := showTime / time.Duration(max(p.fullSteps, 1))
	delay = min(max(delay, shortestStep), longestStep)
	stride := 1
	if p.step >= p.fullSteps {
		delay = shortestStep
		stride += (p.steps - p.fullSteps) / skimmedFrames
	}
	p.stop = p.jobs.After(delay, func() {
		p.moveTo(p.step + stride)
		if p.step < p.steps {
			p.schedule()
		} else {
			p.pause()
		}
	})
}

func (p *player) pause() {
	if p.stop != nil {
		p.stop()
	}
	p.stop = nil
	p.label("Play", theme.MediaPlayIcon())
}

func (p *player) label(text string, icon fyne.Resource) {
	p.toggle.Text = text
	p.toggle.SetIcon(icon)
}

func (p *player) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft:
		p.seek(p.step - 1)
	case fyne.KeyRight:
		p.seek(p.step + 1)
	case fyne.KeyHome:
		p.seek(0)
	case fyne.KeyEnd:
		p.seek(p.steps)
	case fyne.KeySpace:
		p.playOrPause()
	}
}

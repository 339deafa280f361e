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
	unhurried   int    // the steps that are each shown; a long search after them is skimmed
	stop        func() // nil while paused
}

const (
	// The unhurried steps take about showTime, within these bounds for one.
	showTime, shortestStep, longestStep = 6 * time.Second, 100 * time.Millisecond, 700 * time.Millisecond
	skimmedFrames                       = 80
)

func newPlayer(jobs *job.Runner, show func(int)) *player {
	p := &player{jobs: jobs, show: show, slider: widget.NewSlider(0, 1), place: kit.Muted("")}
	p.toggle = widget.NewButton("", p.playOrPause)
	p.back = kit.Quiet("", theme.MediaSkipPreviousIcon(), func() { p.seek(p.step - 1) })
	p.forward = kit.Quiet("", theme.MediaSkipNextIcon(), func() { p.seek(p.step + 1) })
	p.slider.OnChanged = func(value float64) { p.seek(int(value)) }
	p.content = kit.Row(4, kit.Fixed(96, 0, p.toggle), p.back, p.forward, kit.Grow(p.slider), kit.Fixed(92, 0, p.place))
	p.load(0, 0)
	return p
}

func (p *player) load(steps, unhurried int) {
	p.steps, p.unhurried, p.slider.Max = steps, unhurried, float64(max(steps, 1))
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
	delay, stride := min(max(showTime/time.Duration(max(p.unhurried, 1)), shortestStep), longestStep), 1
	if p.step >= p.unhurried {
		delay, stride = shortestStep, 1+(p.steps-p.unhurried)/skimmedFrames
	}
	p.stop = p.jobs.After(delay, func() {
		if p.moveTo(p.step + stride); p.step < p.steps {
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
	targets := map[fyne.KeyName]int{fyne.KeyLeft: p.step - 1, fyne.KeyRight: p.step + 1, fyne.KeyHome: 0, fyne.KeyEnd: p.steps}
	if target, moves := targets[key]; moves {
		p.seek(target)
	} else if key == fyne.KeySpace {
		p.playOrPause()
	}
}

package arena

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// A player moves one clock through the real time of a race: play, pause, step and scrub.
// So the runners finish on screen in the order in which they really did.
type player struct {
	content               fyne.CanvasObject
	jobs                  *job.Runner
	show                  func(clock, end time.Duration)
	toggle, back, forward *widget.Button
	slider                *widget.Slider
	place                 *kit.Text

	moments    []time.Duration // at which some board changes, in order, from 0
	clock, end time.Duration
	stop       func() // nil while paused
}

// A race is played in so many beats, however long it took.
const (
	beats    = 80
	beatTime = 75 * time.Millisecond
)

func newPlayer(jobs *job.Runner, show func(clock, end time.Duration)) *player {
	p := &player{jobs: jobs, show: show, slider: widget.NewSlider(0, beats), place: kit.Muted("")}
	p.toggle = widget.NewButton("", p.playOrPause)
	p.back = kit.Quiet("", theme.MediaSkipPreviousIcon(), p.stepBack)
	p.forward = kit.Quiet("", theme.MediaSkipNextIcon(), p.stepOn)
	p.slider.OnChanged = func(beat float64) { p.seek(p.timeAt(beat)) }
	toggle := kit.Fixed(96, 0, p.toggle)
	place := kit.Fixed(72, 0, p.place)
	p.content = kit.Row(4, toggle, p.back, p.forward, kit.Grow(p.slider), place)
	p.load(nil)
	return p
}

func (p *player) load(results []result) {
	p.moments = []time.Duration{0}
	for _, r := range results {
		for i := range r.frames {
			p.moments = append(p.moments, r.timeOf(i+1))
		}
	}
	slices.Sort(p.moments)
	p.moments = slices.Compact(p.moments)
	p.end = slices.Max(p.moments)
	kit.EnableIf(p.end > 0, p.toggle, p.back, p.forward, p.slider)
	p.seek(0)
}

// timeAt grows with the square of the beat, so a runner a hundred times as fast as the last has a tenth of the show.
func (p *player) timeAt(beat float64) time.Duration {
	share := beat / beats
	return time.Duration(share * share * float64(p.end))
}

// beat is the inverse of timeAt.
func (p *player) beat() float64 {
	return math.Round(beats * math.Sqrt(float64(p.clock)/float64(max(p.end, 1))))
}

func (p *player) stepBack() {
	at, _ := slices.BinarySearch(p.moments, p.clock)
	p.seek(p.moments[max(at-1, 0)])
}

func (p *player) stepOn() {
	next, _ := slices.BinarySearch(p.moments, p.clock+1)
	p.seek(p.moments[min(next, len(p.moments)-1)])
}

func (p *player) seek(clock time.Duration) {
	p.pause()
	p.moveTo(clock)
}

func (p *player) moveTo(clock time.Duration) {
	p.clock = clock
	p.slider.Value = p.beat() // SetValue would count as a scrub
	p.slider.Refresh()
	p.place.SetText(formatDuration(clock))
	p.show(clock, p.end)
}

func (p *player) playOrPause() {
	if p.stop != nil {
		p.pause()
	} else if p.end > 0 {
		p.play()
	}
}

func (p *player) play() {
	if p.clock == p.end {
		p.moveTo(0)
	}
	p.label("Pause", theme.MediaPauseIcon())
	p.schedule(min(p.beat()+1, beats))
}

func (p *player) schedule(beat float64) {
	p.stop = p.jobs.After(beatTime, func() {
		p.moveTo(p.timeAt(beat))
		if beat < beats {
			p.schedule(beat + 1)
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
		p.stepBack()
	case fyne.KeyRight:
		p.stepOn()
	case fyne.KeyHome:
		p.seek(0)
	case fyne.KeyEnd:
		p.seek(p.end)
	case fyne.KeySpace:
		p.playOrPause()
	}
}

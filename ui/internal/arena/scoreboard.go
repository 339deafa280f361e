package arena

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// A scoreboard has a bar of real time for each runner, all on one scale.
// Beside them stand notes on the race and, at its end, the verdict.
type scoreboard struct {
	content                 fyne.CanvasObject
	headline, lesson, notes *kit.Text
	verdict                 fyne.CanvasObject
	rows                    *fyne.Container
	bars                    []*timeBar
}

const (
	narrowScoreboard = 620 // the width below which the bars go under the words
	barsHeadStart    = 90  // how much wider than the words they are
)

func newScoreboard() *scoreboard {
	s := &scoreboard{
		headline: kit.NewText("").Bold().Wrapped(),
		lesson:   kit.NewText("").Wrapped(),
		notes:    kit.Caption("").Wrapped(),
		rows:     kit.Column(1),
	}
	s.verdict = kit.Column(2, s.headline, s.lesson)
	words := container.New(reserved{}, s.verdict, s.notes)
	scale := kit.Caption("Real time taken: shorter is faster").Truncated()
	bars := kit.Fixed(barsHeadStart, 0, kit.Column(2, scale, s.rows))
	body := kit.Column(kit.Gap)
	arrange := func(narrow bool) {
		body.Objects = []fyne.CanvasObject{words, bars}
		if !narrow {
			both := kit.Row(kit.Margin, kit.Grow(words), kit.Grow(bars))
			body.Objects = []fyne.CanvasObject{kit.Grow(both)}
		}
	}
	arrange(false)
	s.content = surface(kit.Responsive(narrowScoreboard, arrange, body))
	return s
}

// enter gives each runner an empty bar.
func (s *scoreboard) enter(runners []entrant) {
	s.bars = nil
	s.rows.Objects = nil
	for _, e := range runners {
		bar := newTimeBar(e.name)
		s.bars = append(s.bars, bar)
		s.rows.Objects = append(s.rows.Objects, bar.content)
	}
}

func (s *scoreboard) load(o outcome) {
	s.headline.SetText(o.headline())
	s.lesson.SetText(o.lesson())
	for i, r := range o.results {
		s.bars[i].recording = r.recording
	}
}

// showTime draws the bars up to a time of the race, whose end is 0 until it has been run.
func (s *scoreboard) showTime(clock, end time.Duration) {
	over := end > 0 && clock == end
	kit.ShowIf(over, s.verdict)
	kit.ShowIf(!over, s.notes)
	if end == 0 {
		return
	}
	for _, bar := range s.bars {
		bar.showTime(clock, end)
	}
}

// reserved stacks objects and keeps room for the hidden ones, so that nothing jumps when they are shown.
type reserved struct{}

func (reserved) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		size = size.Max(object.MinSize())
	}
	return size
}

func (reserved) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		object.Resize(size)
	}
}

// A timeBar is one runner's row: its name, its bar, its time, and a tick or a cross.
type timeBar struct {
	content fyne.CanvasObject
	groove  *fyne.Container // laid out by the timeBar itself
	bar     *kit.Panel
	time    *kit.Text
	mark    *widget.Icon

	recording recording
	onShow    time.Duration
	share     float32 // of the groove
}

const (
	barHeight = 12
	leastBar  = 3   // so that the fastest runner's can be seen
	narrowBar = 340 // the width below which a bar goes under its name
)

func newTimeBar(name string) *timeBar {
	b := &timeBar{bar: kit.NewPanel(kit.ColorNone), time: kit.NewText(""), mark: widget.NewIcon(nil), onShow: -1}
	b.bar.Radius = 1
	b.groove = container.New(b, b.bar)
	label := kit.Fixed(128, 0, kit.NewText(name))
	reading := kit.Row(4, kit.Fixed(68, 0, b.time), b.mark)
	lines := kit.Column(0)
	arrange := func(narrow bool) {
		lines.Objects = []fyne.CanvasObject{kit.Row(kit.Gap, label, kit.Grow(b.groove), reading)}
		if narrow {
			lines.Objects = []fyne.CanvasObject{kit.Row(kit.Gap, label, kit.Grow(), reading), b.groove}
		}
	}
	arrange(false)
	b.content = kit.Responsive(narrowBar, arrange, lines)
	return b
}

func (b *timeBar) showTime(clock, end time.Duration) {
	clock = min(clock, b.recording.elapsed)
	if clock == b.onShow {
		return
	}
	b.onShow = clock
	b.share = float32(clock) / float32(end)
	b.bar.Fill = theme.ColorNamePrimary
	var mark fyne.Resource
	if clock == b.recording.elapsed {
		b.bar.Fill = colorOf(b.recording)
		mark = markOf(b.recording)
	}
	b.mark.SetResource(mark)
	b.time.SetText(formatDuration(clock))
	b.groove.Refresh()
}

func markOf(r recording) fyne.Resource {
	icon := theme.IconNameCancel
	if r.passed {
		icon = theme.IconNameConfirm
	}
	return theme.NewColoredResource(kit.Stock(icon), colorOf(r))
}

func (*timeBar) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastBar, barHeight) }

func (b *timeBar) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	b.bar.Resize(fyne.NewSize(max(b.share*size.Width, leastBar), size.Height))
}

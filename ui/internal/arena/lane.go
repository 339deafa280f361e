package arena

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A lane is one entrant's board, with its counts and verdict beneath.
type lane struct {
	content                      fyne.CanvasObject
	name, about, verdict, counts *kit.Text
	board                        *widgets.Board

	puzzle    solver.Board
	recording recording
	onShow    int // the step
}

func newLane() *lane {
	l := &lane{
		name:    kit.NewText("").Bold().Truncated(),
		about:   kit.Caption("").Truncated(),
		verdict: kit.NewText("").Bold().Truncated(),
		counts:  kit.Caption("").Truncated(),
		board:   widgets.NewBoard(widgets.Watch),
	}
	l.content = kit.NewPanel(kit.ColorSurface, kit.Inset(kit.Gap, kit.Gap,
		kit.Column(2, l.name, l.about, kit.Grow(l.board), l.verdict, l.counts)))
	return l
}

// enter clears the lane for a new race.
func (l *lane) enter(e entrant, puzzle solver.Board) {
	l.name.SetText(e.name)
	l.about.SetText(e.about)
	l.puzzle = puzzle
	l.recording = recording{}
	l.onShow = -1
}

// show draws the board after so many steps; a lane that has finished keeps its last.
func (l *lane) show(step int) {
	frames := l.recording.frames
	step = min(step, len(frames))
	if step == l.onShow || l.puzzle == nil {
		return
	}
	l.onShow = step

	now := frame{scene: widgets.Scene{Board: l.puzzle}}
	verdict := "Ready"
	color := kit.ColorMuted
	if step > 0 {
		now = frames[step-1]
		verdict = "Under way"
	}
	if step > 0 && step == len(frames) {
		verdict = l.recording.verdict + " · " + formatDuration(l.recording.elapsed)
		color = theme.ColorNameError
		if l.recording.passed {
			color = theme.ColorNameSuccess
		}
	}
	counts := kit.Count(now.states, "position tried", "positions tried")
	if now.takenBack > 0 {
		counts = fmt.Sprintf("%d tried · %d taken back", now.states, now.takenBack)
	}
	l.board.SetScene(now.scene)
	l.verdict.Colored(color).SetText(verdict)
	l.counts.SetText(counts)
}

// formatDuration writes a time that may be well under a millisecond, as an exact solver's is.
func formatDuration(d time.Duration) string {
	millis := d.Seconds() * 1000
	switch {
	case millis < 1:
		return fmt.Sprintf("%.2f ms", millis)
	case millis < 1000:
		return fmt.Sprintf("%.0f ms", millis)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// laneLayout puts the lanes in one row or in two, whichever makes their boards larger.
type laneLayout struct{ narrow bool }

// laneTextHeight is about the height of a lane that is not board.
const laneTextHeight = 80

// leastLane is the width, and the height of its board, below which a lane cannot be followed.
const leastLane = 150

func (t *laneLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(2*leastLane, leastLane+laneTextHeight)
	if t.narrow {
		size.Height = 2*size.Height + kit.Gap
	}
	return size
}

func (t *laneLayout) Layout(lanes []fyne.CanvasObject, room fyne.Size) {
	t.narrow = room.Width < laneCount*leastLane
	cell := func(columns int) fyne.Size {
		width := (room.Width+kit.Gap)/float32(columns) - kit.Gap
		height := (room.Height+kit.Gap)/float32(laneCount/columns) - kit.Gap
		return fyne.NewSize(width, min(height, width+laneTextHeight))
	}
	columns := laneCount
	if t.narrow || cell(laneCount/2).Height > cell(laneCount).Height {
		columns = laneCount / 2
	}
	size := cell(columns)
	top := (room.Height + kit.Gap - float32(laneCount/columns)*(size.Height+kit.Gap)) / 2
	for i, l := range lanes {
		x := float32(i%columns) * (size.Width + kit.Gap)
		y := top + float32(i/columns)*(size.Height+kit.Gap)
		kit.Place(l, x, y, size.Width, size.Height)
	}
}

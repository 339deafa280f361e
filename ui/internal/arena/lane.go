package arena

import (
	"fmt"
	"sort"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A lane is one entrant's board, with its counts and its ending beneath.
type lane struct {
	content                     fyne.CanvasObject
	name, about, ending, counts *kit.Text
	board                       *widgets.Board

	puzzle    solver.Board
	recording recording
	onShow    int // the number of frames done
}

// laneTextHeight is about how much taller than wide a lane is, when a square board fills it.
const laneTextHeight = 76

func newLane() *lane {
	l := &lane{
		name:   kit.NewText("").Bold().Truncated(),
		about:  kit.Caption("").Truncated(),
		ending: kit.NewText("").Bold().Truncated(),
		counts: kit.Caption("").Truncated(),
		board:  widgets.NewBoard(widgets.Watch),
	}
	card := kit.NewPanel(kit.ColorSurface, kit.Inset(kit.Gap, kit.Gap,
		kit.Column(2, l.name, l.about, kit.Grow(l.board), l.ending, l.counts)))
	card.Outline = theme.ColorNameSeparator
	l.content = card
	return l
}

// enter clears the lane for a new run.
func (l *lane) enter(name, about string, puzzle solver.Board) {
	l.name.SetText(name)
	l.about.SetText(about)
	l.puzzle = puzzle
	l.recording = recording{}
	l.onShow = -1
}

// showTime draws the board as it was at a time of its run.
func (l *lane) showTime(clock time.Duration) {
	r := l.recording
	l.show(sort.Search(len(r.frames), func(i int) bool { return r.timeOf(i+1) > clock }))
}

// show draws the board after so many frames.
func (l *lane) show(done int) {
	if done == l.onShow {
		return
	}
	l.onShow = done

	frames := l.recording.frames
	now := frame{scene: widgets.Scene{Board: l.puzzle}}
	ending := "Ready"
	color := kit.ColorMuted
	if done > 0 {
		now = frames[done-1]
		ending = "Under way"
	}
	if done > 0 && done == len(frames) {
		ending = l.recording.ending
		color = colorOf(l.recording)
	}
	counts := kit.Count(now.states, "position tried", "positions tried")
	if now.takenBack > 0 {
		counts = fmt.Sprintf("%d tried · %d taken back", now.states, now.takenBack)
	}
	l.board.SetScene(now.scene)
	l.ending.Colored(color).SetText(ending)
	l.counts.SetText(counts)
}

func colorOf(r recording) fyne.ThemeColorName {
	if r.passed {
		return theme.ColorNameSuccess
	}
	return theme.ColorNameError
}

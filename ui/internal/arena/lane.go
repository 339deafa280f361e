package arena

import (
	"fmt"
	"sort"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/widgets"
)

// A lane is one entrant's board, with its counts and its ending beneath.
type lane struct {
	content, foot               fyne.CanvasObject
	name, about, ending, counts *kit.Text
	board                       *widgets.Board

	puzzle    solver.Board
	recording recording
	onShow    int // the number of frames done
}

// laneTextHeight is about how much taller than wide a lane is, when a square board fills it.
const laneTextHeight = 58

func newLane() *lane {
	l := &lane{
		name:   kit.NewText("").Bold().Truncated(),
		about:  kit.Caption("").Truncated(),
		ending: kit.NewText("").Bold(),
		counts: kit.Caption("").Truncated(),
		board:  widgets.NewBoard(widgets.Watch),
	}
	l.foot = kit.Row(4, l.ending, kit.Grow(l.counts))
	l.content = surface(kit.Column(2, kit.Column(0, l.name, l.about), kit.Grow(l.board), l.foot))
	return l
}

// surface is a card with narrow margins, which leave the room to the boards.
func surface(content fyne.CanvasObject) fyne.CanvasObject {
	card := kit.NewPanel(kit.ColorSurface, kit.Inset(kit.Gap, kit.Gap, content))
	card.Outline = theme.ColorNameSeparator
	return card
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
	ending := "Working"
	color := kit.ColorMuted
	if len(frames) == 0 {
		ending = "Ready"
	}
	if done > 0 {
		now = frames[done-1]
	}
	if done > 0 && done == len(frames) {
		ending = l.recording.ending
		color = colorOf(l.recording)
	}
	counts := say.CountAs(now.states, "try", "tries")
	if now.takenBack > 0 {
		counts = fmt.Sprintf("%s, %d back", counts, now.takenBack)
	}
	l.board.SetScene(now.scene)
	l.ending.Colored(color).SetText(ending)
	l.counts.SetText(counts)
	l.foot.Refresh()
}

func colorOf(r recording) fyne.ThemeColorName {
	if r.passed {
		return theme.ColorNameSuccess
	}
	return theme.ColorNameError
}

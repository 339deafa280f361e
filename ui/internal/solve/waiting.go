package solve

import (
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

// readingDelay passes before the old puzzle gives way. Most pictures are read sooner, and need no blank between.
const readingDelay = 300 * time.Millisecond

// A waitingView stands in for the stage while a picture takes long, so that an old answer is not taken for the new.
type waitingView struct {
	content fyne.CanvasObject
	stop    func() // ends the wait to appear; nil while nothing is read
}

func newWaitingView() *waitingView {
	content := kit.Column(kit.Gap, kit.Grow(), kit.Title("Reading…").Centered(), kit.Grow())
	content.Hide()
	return &waitingView{content: content}
}

// Awaiting implements screen.Waiter.
func (s *solveScreen) Awaiting(awaiting bool) {
	switch {
	case awaiting && s.waiting.stop == nil:
		s.waiting.stop = s.host.Jobs.After(readingDelay, func() { s.showWaiting(true) })
	case !awaiting && s.waiting.stop != nil:
		s.waiting.stop()
		s.waiting.stop = nil
		s.showWaiting(false)
	}
}

func (s *solveScreen) showWaiting(shown bool) {
	if shown == s.waiting.content.Visible() {
		return
	}
	s.failure.Hide()
	kit.ShowIf(shown, s.waiting.content)
	kit.ShowIf(!shown, s.stage)
	s.content.Refresh()
}

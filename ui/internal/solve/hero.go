package solve

import (
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

// needsChecking reports whether the reading should be compared with the picture.
func (s *session) needsChecking() bool {
	settled := s.result.Status == games.Solved || s.result.Status == games.Answered
	return !settled || len(s.doubts()) > 0 || len(s.result.Notes) > 0 || s.byHand()
}

// choosePanes gives the picture all the room, unless the reading has something to check or was asked for.
// With room for one, the reading takes the picture's place when asked for, or while a doubt is on show.
func (v *resultView) choosePanes() {
	session := v.session
	inspecting := v.inspector.content.Visible()
	readingAlone := v.crop == nil || (v.narrow && (inspecting || session.readingAsked))
	beside := !v.narrow && session.readingShown
	kit.ShowIf(!readingAlone, v.picturePane)
	kit.ShowIf(readingAlone || beside, v.readingPane)

	kit.ShowIf(!v.readingPane.Visible(), v.openReading)
	kit.ShowIf(v.crop != nil && (!v.narrow || !inspecting), v.closeReading)
	kit.ShowIf(v.readingPane.Visible(), v.markBoard)

	v.panes.hinting = v.hints.Content().Visible()
	hintNeedsRoom := v.narrow && v.coaching() && !readingAlone
	kit.ShowIf(!hintNeedsRoom, v.pictureCaption)
	v.panes.captions = captionRoom
	if hintNeedsRoom {
		v.panes.captions = 0
	}

	_, hasWords := games.WordsOf(session.result.Board())
	kit.ShowIf(hasWords && !v.readingPane.Visible(), v.lengths)
	if v.lengths.Visible() {
		v.lengths.SetText(captionsOf(session.result.Board()))
	}
}

func (v *resultView) toggleReading() {
	wanted := !v.readingPane.Visible()
	v.session.readingAsked = wanted
	v.session.readingShown = wanted
	if !wanted {
		v.inspector.close()
		v.host.Window.Canvas().Unfocus()
	}
	v.refresh()
}

// putCursor gives the reading the keyboard, which it cannot take by itself until it has once been drawn.
func (v *resultView) putCursor(slot solver.Slot) {
	v.board.Select(slot)
	v.host.Window.Canvas().Focus(v.board)
}

// captionsOf words what the reading has under its board, which the picture's crop leaves out.
func captionsOf(board solver.Board) string {
	var words []string
	for _, caption := range marks.GesturesOf(board.Kind()).Captions(gesture.State{Board: board}, false) {
		words = append(words, caption.Text)
	}
	return strings.Join(words, " · ")
}

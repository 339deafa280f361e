package solve

import (
	"errors"
	"image"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/platform"
	"puzzle-arena/vision"
)

// An onScreen is what a session knows of a board that was read from the screen.
type onScreen struct {
	corner    image.Point  // of the session's picture
	firstRead solver.Board // before the user's corrections
}

// acceptShot starts a session on a picture of the screen. With hints only, it gives the first at once.
func (s *solveScreen) acceptShot(result pipeline.Result, shot *capture.Shot) {
	s.shot = shot
	if errors.Is(result.Err, vision.ErrNoBoard) {
		s.refuse(result, noBoardOnScreen())
		return
	}
	accepted := s.accept(result, fresh)
	if accepted && !s.session.revealed && len(s.session.doubts()) == 0 {
		s.view.hintFrom(result.Entries())
	}
}

func noBoardOnScreen() failure {
	advice := "Bring all of it into view, and try again."
	if platform.Mac {
		advice += " If it is in view: " + capture.MacAdvice + "."
	}
	return failure{tone: kit.Alarm, cause: "No board was found on the screen.", advice: advice}
}

// placeOnScreen says where a result's board lies, if its picture is the last one taken of the screen.
func (s *solveScreen) placeOnScreen(result pipeline.Result) *onScreen {
	if s.shot == nil || result.Picture == nil || result.Picture.Image != s.shot.Image {
		s.shot = nil
		return nil
	}
	return &onScreen{corner: s.shot.Corner, firstRead: result.Board()}
}

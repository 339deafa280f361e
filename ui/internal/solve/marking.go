package solve

import (
	"context"
	"errors"
	"image"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/vision"
)

// markLatest marks the board in the last picture, whether or not it could be read.
func (s *solveScreen) markLatest() {
	switch {
	case s.unread != nil:
		s.markUnread()
	case s.session != nil && s.session.result.Picture != nil:
		s.markResult()
	default:
		s.host.Toast.Say(kit.Info, "There is no picture to mark. Paste one first.")
	}
}

func (s *solveScreen) markUnread() { s.mark(s.unread, image.Rectangle{}) }

func (s *solveScreen) markResult() {
	picture := s.session.result.Picture
	s.mark(picture.Image, picture.Frame.Bounds(0))
}

func (s *solveScreen) chooseEmptyBoard() { s.mark(nil, image.Rectangle{}) }

func (s *solveScreen) mark(picture *image.RGBA, box image.Rectangle) {
	if s.marker == nil {
		actions := markerActions{read: s.readMarked, startEmpty: s.startEmpty, cancel: s.leaveMarking}
		s.marker = newMarker(s.host, actions)
	}
	var like solver.Board
	if s.session != nil {
		like = s.session.result.Board()
	}
	s.marker.open(picture, box, like)
	s.present(s.marker.content)
}

// leaveMarking shows the session, or the welcome if there is none.
func (s *solveScreen) leaveMarking() {
	if s.marker != nil {
		s.marker.close()
	}
	if s.session == nil {
		s.present(s.welcome)
	} else {
		s.present(s.view.content)
	}
}

func (s *solveScreen) readMarked(picture *image.RGBA, kind solver.Kind, frame vision.Frame) {
	job.Start(s.marker.reading, "Reading the board", func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.Marked(ctx, pipeline.Options{Game: kind}, picture, frame), nil
	}, func(result pipeline.Result, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case err != nil || result.Board() == nil:
			s.marker.refuse(errors.Join(err, result.Err))
		default:
			s.acceptMarked(result)
		}
	})
}

// startEmpty lays an empty board on the marked picture, to be copied from it, or on nothing.
func (s *solveScreen) startEmpty(board solver.Board, picture *pipeline.Picture) {
	result := pipeline.OfBoard(board)
	result.Input = handInput
	result.Picture = picture
	s.acceptMarked(result)
}

// acceptMarked takes a new reading of the session's own picture as one more correction,
// and anything else as a new paste.
func (s *solveScreen) acceptMarked(result pipeline.Result) {
	if s.session == nil || !samePicture(s.session.result, result) {
		s.accept(result, fresh)
		return
	}
	s.session.advance(result)
	s.leaveMarking()
	s.changed()
}

func samePicture(a, b pipeline.Result) bool {
	return a.Picture != nil && b.Picture != nil && a.Picture.Image == b.Picture.Image
}

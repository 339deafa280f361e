package shell

import (
	"context"
	"time"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/screen"
)

// screenName stands for a file's name in messages and in the history.
const screenName = "the screen"

// fadeTime lets a hidden window fade out, and what was under it be drawn.
const fadeTime = 400 * time.Millisecond

// clearance is how far from the app's window a board must lie, in cells. Any nearer, it may go on under the window.
const clearance = 0.5

// ReadScreen implements screen.Shell. The window comes to the front only once the picture is taken.
func (s *Shell) ReadScreen() {
	if s.capturing.Running() {
		return
	}
	s.reading.Cancel()
	if !s.host.Desktop.Direct() { // nothing tells where the window lies in its picture
		s.captureAside()
		return
	}

	window := s.host.Native.Handle()
	job.Start(s.capturing, "", func(ctx context.Context) (capture.Shot, error) {
		return s.host.Desktop.Take(ctx, window)
	}, func(shot capture.Shot, err error) {
		s.host.Native.Raise()
		s.readShot(shot, err)
	})
}

// ReadScreenAtLaunch is ReadScreen for a window that is not on show yet. It waits for the picture.
func (s *Shell) ReadScreenAtLaunch() { s.readShot(s.host.Desktop.Take(context.Background(), 0)) }

// captureAside hides the window for as long as it takes to get a picture of what is under it.
func (s *Shell) captureAside() {
	s.setOnTop(false) // a window manager forgets it of a hidden window, and GLFW would not say it twice
	s.host.Window.Hide()
	job.Start(s.capturing, "", func(ctx context.Context) (capture.Shot, error) {
		time.Sleep(fadeTime)
		return s.host.Desktop.Take(ctx, 0)
	}, func(shot capture.Shot, err error) {
		s.applyStayOnTop()
		s.host.Window.Show()
		s.host.Native.Raise()
		s.readShot(shot, err)
	})
}

func (s *Shell) readShot(shot capture.Shot, err error) {
	if err != nil {
		s.refuse(err)
		return
	}

	s.peeking.Cancel()
	job.Start(s.reading, "Reading the screen", func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.FromImage(ctx, pipeline.Options{}, shot.Image), nil
	}, func(result pipeline.Result, err error) {
		switch {
		case err != nil: // the user stopped it, or has been told of a panic
		case mayHideBoard(shot, result):
			s.captureAside()
		default:
			s.deliverShot(shot, result)
		}
	})
}

// mayHideBoard reports whether the app's own window may lie over some of the board, or all of it.
func mayHideBoard(shot capture.Shot, result pipeline.Result) bool {
	if !result.IsPictured() {
		return len(shot.Own) > 0
	}
	return shot.Own.Overlaps(result.Place(clearance).Add(shot.Corner))
}

func (s *Shell) deliverShot(shot capture.Shot, result pipeline.Result) {
	result.Input = screenName
	s.Route(screen.Parcel{Result: &result, Shot: &shot})
}

// UseNative gives the shell the system's window, once that is on show.
func (s *Shell) UseNative(native screen.Native) {
	s.host.Native = native
	s.applyStayOnTop()
}

func (s *Shell) applyStayOnTop() { s.setOnTop(s.host.Settings().StayOnTop) }

// setOnTop speaks only of a change, so as not to undo what the user has asked of the window manager.
func (s *Shell) setOnTop(wanted bool) {
	if wanted != s.onTop {
		s.onTop = wanted
		s.host.Native.StayOnTop(wanted)
	}
}

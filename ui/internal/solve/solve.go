// Package solve is the screen that shows the answer on a pasted picture, and lets a click correct the reading.
package solve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// Spec puts the screen on the rail.
var Spec = screen.Spec{
	Name: screen.Solve,
	Icon: kit.IconSolve,
	New:  func(host *screen.Host) screen.Screen { return newScreen(host) },
}

// pendingDelay passes before a board is shown as being solved. Most answers come within
// a frame or two, and the old one need not blink out before them.
const pendingDelay = 120 * time.Millisecond

// A solveScreen shows one of three views: the welcome, a result, or the marking of a board.
type solveScreen struct {
	host    *screen.Host
	content *fyne.Container
	stage   *fyne.Container
	failure *kit.Banner // of the last paste, over the board that it did not replace

	welcome fyne.CanvasObject
	view    *resultView
	marker  *marker
	waiting *waitingView

	opening    *job.Lane // a sample or a history entry
	solving    *job.Lane // the session's corrected board
	session    *session  // nil at the welcome
	record     *screen.Record
	unread     *image.RGBA   // the last picture, if no board was found in it
	shot       *capture.Shot // the last picture, if it was taken of the screen
	noSpoilers bool
}

func newScreen(host *screen.Host) *solveScreen {
	s := &solveScreen{
		host:       host,
		failure:    kit.NewBanner(),
		waiting:    newWaitingView(),
		opening:    host.Jobs.NewLane(),
		solving:    host.Jobs.NewLane(),
		noSpoilers: host.Settings().NoSpoilers,
	}
	s.welcome = newWelcome(host, s.trySample, s.chooseEmptyBoard)
	s.stage = container.NewStack(s.welcome)
	s.content = kit.Inset(kit.Margin, 6, kit.Column(kit.Gap, s.failure, kit.Grow(s.stage, s.waiting.content)))
	host.OnChange(s.followSettings)
	return s
}

func (s *solveScreen) Content() fyne.CanvasObject { return s.content }

func (s *solveScreen) Receive(parcel screen.Parcel) {
	switch {
	case parcel.Entry != nil:
		s.reopen(*parcel.Entry)
	case parcel.Shot != nil:
		s.acceptShot(*parcel.Result, parcel.Shot)
	case parcel.Result != nil:
		s.unread = nil
		s.accept(*parcel.Result, fresh)
	}
}

// accept starts a session on a result, or else says why it has no board and keeps the last.
func (s *solveScreen) accept(result pipeline.Result, from origin) bool {
	if result.Board() == nil {
		s.refuse(result, failureOf(result))
		return false
	}
	s.opening.Cancel()
	s.solving.Cancel()
	s.session = newSession(result, from, !s.noSpoilers)
	s.session.onScreen = s.placeOnScreen(result)
	s.record = nil
	s.unread = nil
	if s.view == nil {
		s.view = newResultView(s)
	}
	s.view.begin(s.session)
	s.leaveMarking()
	if from != reopened {
		s.settle()
	}
	return true
}

// refuse says why a result has no board, and offers to mark one in its picture.
func (s *solveScreen) refuse(result pipeline.Result, said failure) {
	var actions []fyne.CanvasObject
	if result.Picture != nil && result.Picture.Image != nil {
		s.unread = result.Picture.Image
		actions = append(actions, widget.NewButtonWithIcon(string(screen.MarkBoard), kit.IconMark, s.markUnread))
	}
	actions = append(actions, kit.Quiet("", theme.CancelIcon(), s.failure.Hide))

	s.leaveMarking()
	s.failure.Say(said.tone, said.cause, actions...)
	s.failure.Advise(said.advice)
	s.content.Refresh()
}

func (s *solveScreen) reopen(entry db.Entry) {
	job.Start(s.opening, "Opening "+entry.Title, func(context.Context) (pipeline.Result, error) {
		return history.Restore(entry)
	}, func(result pipeline.Result, err error) {
		if errors.Is(err, context.Canceled) {
			return
		}
		if err != nil {
			result = pipeline.Refusal(fmt.Errorf("%s cannot be opened: %w", entry.Title, err))
		}
		accepted := s.accept(result, reopened)
		if accepted {
			s.record = s.host.NewRecord(entry.ID)
			s.host.Solving = result
		}
	})
}

// present puts a view on the stage.
func (s *solveScreen) present(view fyne.CanvasObject) {
	s.failure.Hide()
	if s.stage.Objects[0] != view {
		s.stopFollowing()
		s.host.Window.Canvas().Unfocus()
		s.stage.Objects[0] = view
	}
	s.content.Refresh()
}

// close goes back to the welcome.
func (s *solveScreen) close() {
	s.solving.Cancel()
	s.view.end()
	s.session = nil
	s.shot = nil
	s.record = nil
	s.host.Solving = pipeline.Result{}
	s.present(s.welcome)
}

// correct takes a changed board, and finds its answer.
func (s *solveScreen) correct(board solver.Board) {
	s.session.correct(board)
	s.changed()
}

func (s *solveScreen) confirm(slot solver.Slot) {
	s.session.confirm(slot)
	s.changed()
}

func (s *solveScreen) Undo() {
	if s.showsResult() && len(s.session.earlier) > 0 {
		s.session.undo()
		s.changed()
	}
}

func (s *solveScreen) Redo() {
	if s.showsResult() && len(s.session.later) > 0 {
		s.session.redo()
		s.changed()
	}
}

func (s *solveScreen) changed() {
	s.solving.Cancel()
	s.view.following.pause()
	s.view.stopCoaching()
	s.settle()
}

// settle shows and records the session's result, having solved its board if that is still to do.
func (s *solveScreen) settle() {
	current := s.session
	asked := current.result
	if asked.Status != games.Pending {
		s.host.Solving = asked
		s.view.following.restart()
		s.view.refresh()
		s.keep()
		return
	}

	s.host.Jobs.After(pendingDelay, func() {
		if s.session == current && current.result.Status == games.Pending {
			s.view.refresh()
		}
	})
	job.Start(s.solving, "Solving", func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.Solve(ctx, games.Options{Method: asked.Method}, asked), nil
	}, func(result pipeline.Result, err error) {
		if err != nil {
			result = asked
			result.Status = games.Unsolved
			result.Err = errors.New("solving was stopped")
		}
		current.become(result)
		s.settle()
	})
}

func (s *solveScreen) showsResult() bool {
	return s.session != nil && s.stage.Visible() && s.stage.Objects[0] == s.view.content
}

func (s *solveScreen) followSettings() {
	wanted := s.host.Settings().NoSpoilers
	if wanted == s.noSpoilers {
		return
	}
	s.noSpoilers = wanted
	if s.session != nil {
		s.view.reveal(!wanted)
	}
}

func (s *solveScreen) Hint() { s.onResult((*resultView).hint)() }

func (s *solveScreen) Copy() { s.onResult((*resultView).copyPicture)() }

func (s *solveScreen) Save() { s.onResult((*resultView).savePicture)() }

func (s *solveScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){
		screen.Check:       s.onResult((*resultView).check),
		screen.Reveal:      s.onResult((*resultView).toggleAnswer),
		screen.StepThrough: s.onResult((*resultView).stepThrough),
		screen.Follow:      s.onResult((*resultView).toggleFollowing),
		screen.ShowReading: s.onResult((*resultView).toggleReading),
		screen.NextDoubt:   s.onResult((*resultView).nextDoubt),
		screen.PlayIt:      s.onResult((*resultView).playIt),
		screen.Another:     s.onResult((*resultView).another),
		screen.MarkBoard:   s.markLatest,
		screen.EmptyBoard:  s.chooseEmptyBoard,
	}
}

// onResult returns an action on the result on show.
func (s *solveScreen) onResult(action func(*resultView)) func() {
	return func() {
		if s.showsResult() {
			action(s.view)
		} else if s.session == nil {
			s.host.Toast.Say(kit.Info, "Paste a puzzle first, or try a sample.")
		}
	}
}

func (s *solveScreen) TypedKey(event *fyne.KeyEvent) {
	if s.showsResult() {
		s.view.typedKey(event)
	} else if event.Name == fyne.KeyEscape {
		s.leaveMarking()
	}
}

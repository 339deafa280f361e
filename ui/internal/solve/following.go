package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/follow"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

// signWidth fits the narrowest window.
const signWidth = 308

const coveredAdvice = "Move this window off the board, and following goes on."

// following keeps a session in step with its board in another window, and says so all the while.
type following struct {
	view   *resultView
	sign   *kit.Panel // stands in the place of the Follow button and its neighbours
	words  *kit.Text
	lane   *job.Lane
	active bool
}

func newFollowing(v *resultView) *following {
	f := &following{view: v, words: kit.NewText("").Bold().Truncated(), lane: v.host.Jobs.NewLane()}
	onTop := widget.NewCheck(screen.StayOnTop, func(wanted bool) {
		if wanted != v.host.Settings().StayOnTop {
			v.host.Change(func(values *settings.Values) { values.StayOnTop = wanted })
		}
	})
	update := func() { onTop.SetChecked(v.host.Settings().StayOnTop) }
	update()
	v.host.OnChange(update)

	eye := widget.NewIcon(theme.NewColoredResource(theme.VisibilityIcon(), theme.ColorNameSuccess))
	stop := kit.Quiet("Stop", nil, v.toggleFollowing)
	line := kit.Row(4, eye, kit.Grow(f.words), onTop, stop)
	f.sign = kit.NewPanel(kit.ColorSuccessWash, kit.Fixed(signWidth, 0, kit.Inset(kit.Gap, 0, line)))
	return f
}

// possible reports whether the session has a puzzle on the screen, with hints to give.
func (f *following) possible() bool {
	_, explains := f.view.session.coach()
	return explains && f.view.session.onScreen != nil
}

func (v *resultView) toggleFollowing() {
	f := v.following
	switch {
	case f.active:
		f.stop()
	case v.session.onScreen == nil:
		f.tell(kit.Info, "Use “"+screen.ReadScreen+"” first, so that there is a board to follow.")
	case !f.possible():
		f.tell(kit.Info, "Only a puzzle that has a solution can be followed.")
	default:
		f.start()
		if !v.session.revealed && !v.coaching() {
			v.hint()
		}
	}
	v.refresh()
}

func (f *following) start() {
	host := f.view.host
	session := f.view.session
	follower := follow.Follower{
		Puzzle:   session.followed(),
		Frame:    follow.Moved(session.result.Picture.Frame, session.onScreen.corner),
		Window:   host.Native.Handle(),
		Interval: follow.Interval,
	}
	f.active = true
	f.showCovered(false)

	job.Start(f.lane, "", func(ctx context.Context) (struct{}, error) {
		display, err := host.Desktop.Connect()
		if err != nil {
			return struct{}{}, err
		}
		defer display.Close()
		return struct{}{}, follower.Run(ctx, display, func(sight follow.Sight) {
			job.Post(ctx, func() { f.see(sight) })
		})
	}, func(_ struct{}, err error) {
		f.active = false
		if errors.Is(err, follow.ErrGone) {
			err = fmt.Errorf("%w, so following has stopped", err)
		}
		f.tell(kit.Gentle, say.Sentence(err.Error()))
		f.view.refresh()
	})
}

// pause looks away while a corrected board is being solved, until restart.
func (f *following) pause() { f.lane.Cancel() }

func (f *following) restart() {
	if f.active {
		f.start()
	}
}

func (f *following) stop() {
	f.active = false
	f.lane.Cancel()
}

func (f *following) tell(tone kit.Tone, message string) { f.view.host.Toast.Say(tone, message) }

// showCovered says whether the app's own window lies over the board.
func (f *following) showCovered(covered bool) {
	f.words.SetText("Following")
	f.sign.Fill = kit.ColorSuccessWash
	if covered {
		f.words.SetText("Paused")
		f.sign.Fill = kit.ColorWarningWash
		f.tell(kit.Gentle, coveredAdvice)
	} else if _, saying := f.view.host.Toast.Saying(); saying == coveredAdvice {
		f.view.host.Toast.Dismiss()
	}
	f.sign.Refresh()
}

// see takes the player's newest entries. The history keeps the puzzle as it was first read.
func (f *following) see(sight follow.Sight) {
	v := f.view
	f.showCovered(sight.Covered)
	if sight.Covered {
		return
	}
	if sameEntries(sight.Reading.Entries, v.session.result.Entries()) { // as when the pointer passes over
		return
	}

	v.session.moveOn(sight)
	v.host.Solving = v.session.result
	if v.session.revealed {
		v.stopCoaching()
	} else {
		v.hintFrom(v.session.entries)
	}
	v.refresh()
}

// sameEntries counts the paths too, since a path of one cell fills none differently from no path.
func sameEntries(a, b solver.Fill) bool {
	return len(a.Differences(b)) == 0 && len(a.Paths) == len(b.Paths)
}

func (s *session) followed() follow.Puzzle {
	board := s.result.Board()
	corrected := s.result.Picture.Corrections
	if follow.SameShape(s.onScreen.firstRead, board) {
		corrected = slices.Concat(corrected, solver.Changes(s.onScreen.firstRead, board))
	}
	return follow.Puzzle{
		Board:            board,
		Corrected:        corrected,
		EntriesLookGiven: s.entriesLookGiven(),
		Played:           s.result.Entries(),
	}
}

// moveOn gives the newest picture and entries to the present state, and to those that Undo and Redo can reach.
func (s *session) moveOn(sight follow.Sight) {
	update := func(state pipeline.Result) pipeline.Result {
		state.Problem = games.FromBoard(state.Board(), sight.Reading.Entries)
		state.Picture = new(*state.Picture)
		state.Picture.Image = sight.Shot.Image
		state.Picture.Frame = sight.Reading.Frame
		return state
	}
	updateAll := func(states []pipeline.Result) (updated []pipeline.Result) {
		for _, state := range states {
			if follow.SameShape(state.Board(), sight.Reading.Board) {
				updated = append(updated, update(state))
			}
		}
		return updated
	}

	s.earlier = updateAll(s.earlier)
	s.later = updateAll(s.later)
	s.become(update(s.result))
	s.onScreen.corner = sight.Shot.Corner
}

// Hidden implements screen.Visitor.
func (s *solveScreen) Hidden() { s.stopFollowing() }

// stopFollowing is for when the result goes out of sight, where following must never go on.
func (s *solveScreen) stopFollowing() {
	if s.view != nil && s.view.following.active {
		s.view.following.stop()
		s.view.following.tell(kit.Info, "Following has stopped.")
		s.view.refresh()
	}
}

// Shown has nothing to take up again.
func (s *solveScreen) Shown() {}

package practice

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/widgets"
)

// A puzzleView is where an attempt is played.
type puzzleView struct {
	host    *screen.Host
	choices *choices
	controls

	attempt *attempt // nil while there is none
	record  *screen.Record
	unsaved bool // the attempt has changed
	kept    bool // it is in the history, as it is from its first move

	visible bool // the screen is on show
	paused  bool

	clashes    []solver.Clash
	clashDelay time.Duration // defaultClashDelay, but for tests
	light      coach.Light
	revealed   *solver.Fill // the answer or a step towards it, shown in place of the entries

	stopTick, stopWait func()
}

// defaultClashDelay is the wait before a new clash is shown: a mark may only be a click on the way to another.
const defaultClashDelay = 700 * time.Millisecond

func newPuzzleView(host *screen.Host, choices *choices, leave, another func()) *puzzleView {
	v := &puzzleView{
		host:       host,
		choices:    choices,
		clashDelay: defaultClashDelay,
		stopTick:   func() {},
		stopWait:   func() {},
	}
	v.build(leave, another)
	v.board.OnPlay = func(entries solver.Fill, notes widgets.Notes) {
		v.hints.Close()
		v.move(step{entries: entries, notes: notes})
	}
	v.prepareCoaching()
	return v
}

// setAttempt puts the current attempt away, and shows another or none. One from the history starts paused.
func (v *puzzleView) setAttempt(a *attempt) {
	if v.attempt != nil {
		v.stopCoaching()
		v.pause(true)
	}
	v.hints.Forget()
	v.confetti.stop()
	v.stopWait()
	v.attempt = a
	if a == nil {
		return
	}
	v.record = v.host.NewRecord(a.id)
	v.kept = a.id != 0
	v.unsaved = false
	v.clashes = a.puzzle.Clashes(a.current().entries)
	v.board.SetScene(widgets.Scene{}) // which drops the cursor and any gesture
	v.board.SetScene(widgets.Scene{Board: a.puzzle})
	v.keypad.offer(v.board.Keypad())
	v.offerAids()
	v.showResult(0)
	v.pause(v.kept && !a.finished)
}

// inPlay reports whether there is a board in view that is still to be finished.
func (v *puzzleView) inPlay() bool { return v.attempt != nil && !v.paused && !v.attempt.finished }

func (v *puzzleView) setVisible(visible bool) {
	v.visible = visible
	if v.attempt != nil {
		v.pause(v.paused)
	}
}

func (v *puzzleView) pause(paused bool) {
	v.paused = paused
	if paused {
		v.stopCoaching()
	}
	ran := v.attempt.clock.running()
	v.attempt.clock.run(v.visible && v.inPlay())
	if v.kept && ran {
		v.unsaved = true
	}
	v.tick()
	v.refresh()
}

// tick shows the time and saves any change, once a second while the clock runs. Quick moves so share one write.
func (v *puzzleView) tick() {
	v.stopTick()
	elapsed := v.attempt.clock.elapsed()
	v.time.SetText(kit.Clock(elapsed))
	if v.unsaved {
		entry, err := v.attempt.entry()
		v.record.Save(func() (db.Entry, error) { return entry, err })
		v.unsaved = false
		v.kept = true
	}
	if v.attempt.clock.running() {
		v.stopTick = v.host.Jobs.After(time.Second-elapsed%time.Second, v.tick)
	}
}

func (v *puzzleView) move(next step) {
	v.attempt.take(next)
	v.changed()
	if v.attempt.finished {
		v.finish()
	}
}

func (v *puzzleView) Undo() { v.moveInHistory(-1) }

func (v *puzzleView) Redo() { v.moveInHistory(1) }

func (v *puzzleView) moveInHistory(by int) {
	if v.inPlay() && v.attempt.canMoveInHistory(by) {
		v.stopCoaching()
		v.attempt.at += by
		v.changed()
	}
}

func (v *puzzleView) clear() {
	v.stopCoaching()
	v.move(step{})
}

// changed drops the clashes that are mended at once, and shows new ones if the player leaves them.
func (v *puzzleView) changed() {
	v.unsaved = true
	v.stopWait()
	all := v.attempt.puzzle.Clashes(v.attempt.current().entries)
	v.clashes = slices.DeleteFunc(slices.Clone(all), func(clash solver.Clash) bool {
		return !slices.ContainsFunc(v.clashes, func(shown solver.Clash) bool { return shown.Reason == clash.Reason })
	})
	if len(v.clashes) < len(all) {
		v.stopWait = v.host.Jobs.After(v.clashDelay, func() {
			v.clashes = all
			v.refresh()
		})
	}
	v.refresh()
}

func (v *puzzleView) finish() {
	a := v.attempt
	v.stopCoaching()
	v.showResult(0)
	v.pause(false)
	v.host.Window.Canvas().Focus(v.next)
	v.confetti.burst()
	entry, err := a.entry()
	if err == nil && a.hints == 0 && !a.peeked {
		screen.WithHistory(v.host, func(ctx context.Context, store *db.Store) (time.Duration, error) {
			return bestBefore(ctx, store, entry)
		}, func(best time.Duration, _ error) { // without a history there is no best to speak of
			if v.attempt == a {
				v.showResult(best)
			}
		})
	}
}

// showResult words the card of a finished puzzle, given the best time before it or 0.
func (v *puzzleView) showResult(best time.Duration) {
	a := v.attempt
	remark := "Without a hint."
	switch {
	case a.peeked:
		remark = "With a look at the answer."
	case a.hints > 0:
		remark = "With " + say.Count(a.hints, "hint") + "."
	case best > a.clock.elapsed():
		remark = "Your best time yet. It was " + kit.Clock(best) + "."
	case best > 0:
		remark += " Your best is " + kit.Clock(best) + "."
	}
	v.result.SetText("Solved in " + kit.Clock(a.clock.elapsed()))
	v.remark.SetText(remark)
}

// TypedKey takes Escape from the board, and every key while nothing has the focus.
func (v *puzzleView) TypedKey(event *fyne.KeyEvent) {
	switch {
	case v.attempt == nil:
	case event.Name == fyne.KeyEscape && (v.revealed != nil || v.hints.Content().Visible()):
		v.stopCoaching()
	case event.Name == fyne.KeyEscape && v.rules.Visible():
		v.showRules(false)
	case v.walk.Content().Visible():
		switch event.Name {
		case fyne.KeyLeft:
			v.walk.Move(-1)
		case fyne.KeyRight:
			v.walk.Move(1)
		}
	case v.attempt.finished:
	case event.Name == fyne.KeyEscape:
		v.pause(!v.paused)
	case !v.paused:
		v.focusBoard()
		v.board.TypedKey(event)
	case event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		v.pause(false)
	}
}

// focusBoard gives the keyboard back to the board after a click elsewhere, but takes it from no control.
func (v *puzzleView) focusBoard() {
	surface := v.host.Window.Canvas()
	if control, ok := surface.Focused().(fyne.Disableable); ok && control.Disabled() {
		surface.Unfocus()
	}
	if v.visible && surface.Focused() == nil && !v.board.Disabled() {
		surface.Focus(v.board)
	}
}

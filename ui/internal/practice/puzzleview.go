package practice

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/widgets"
)

// A table is where an attempt is played.
type table struct {
	host *screen.Host
	controls

	attempt *attempt // nil while there is none
	record  *screen.Record
	unsaved bool // the attempt has changed
	kept    bool // it is in the history, as it is from its first move

	present bool // the screen is on show
	paused  bool

	clashes  []solver.Clash
	patience time.Duration // before a new clash is shown: a sun may only be on its way to a moon
	light    coach.Light
	exhibit  *solver.Fill // the answer or a step towards it, shown in place of the entries

	stopTick, stopWait func()
}

func newTable(host *screen.Host, leave, another func()) *table {
	t := &table{host: host, patience: 700 * time.Millisecond, stopTick: func() {}, stopWait: func() {}}
	t.build(leave, another)
	t.board.OnPlay = func(entries solver.Fill, notes widgets.Notes) {
		t.hints.Close()
		t.move(step{entries, notes})
	}
	t.prepareCoaching()
	return t
}

// lay puts the attempt on the table away, and another or none in its place. One from the history starts paused.
func (t *table) lay(a *attempt) {
	if t.attempt != nil {
		t.stopCoaching()
		t.pause(true)
	}
	t.confetti.stop()
	t.stopWait()
	if t.attempt = a; a == nil {
		return
	}
	t.record, t.kept, t.unsaved = t.host.NewRecord(a.id), a.id != 0, false
	t.clashes = a.puzzle.Clashes(a.now().entries)
	t.board.SetScene(widgets.Scene{}) // which drops the cursor and any gesture
	t.board.SetScene(widgets.Scene{Board: a.puzzle})
	t.keypad.offer(t.board.Keypad())
	t.praise(0)
	t.pause(t.kept && !a.finished)
}

// inPlay reports whether there is a board in view that is still to be finished.
func (t *table) inPlay() bool { return t.attempt != nil && !t.paused && !t.attempt.finished }

func (t *table) attend(present bool) {
	if t.present = present; t.attempt != nil {
		t.pause(t.paused)
	}
}

func (t *table) pause(paused bool) {
	if t.paused = paused; paused {
		t.stopCoaching()
	}
	ran := t.attempt.clock.running()
	t.attempt.clock.run(t.present && t.inPlay())
	t.unsaved = t.unsaved || t.kept && ran
	t.tick()
	t.refresh()
}

// tick shows the time and saves any change, once a second while the clock runs. Quick moves so share one write.
func (t *table) tick() {
	t.stopTick()
	elapsed := t.attempt.clock.elapsed()
	t.time.SetText(kit.Clock(elapsed))
	if t.unsaved {
		entry, err := t.attempt.entry()
		t.record.Save(func() (db.Entry, error) { return entry, err })
		t.unsaved, t.kept = false, true
	}
	if t.attempt.clock.running() {
		t.stopTick = t.host.Jobs.After(time.Second-elapsed%time.Second, t.tick)
	}
}

func (t *table) move(next step) {
	t.attempt.take(next)
	t.changed()
	if t.attempt.finished {
		t.finish()
	}
}

func (t *table) Undo() { t.travel(-1) }

func (t *table) Redo() { t.travel(1) }

func (t *table) travel(by int) {
	if t.inPlay() && t.attempt.canTravel(by) {
		t.stopCoaching()
		t.attempt.at += by
		t.changed()
	}
}

func (t *table) clear() {
	t.stopCoaching()
	t.move(step{})
}

// changed drops the clashes that are mended at once, and shows new ones if the player leaves them.
func (t *table) changed() {
	t.unsaved = true
	t.stopWait()
	all := t.attempt.puzzle.Clashes(t.attempt.now().entries)
	t.clashes = slices.DeleteFunc(slices.Clone(all), func(clash solver.Clash) bool {
		return !slices.ContainsFunc(t.clashes, func(shown solver.Clash) bool { return shown.Reason == clash.Reason })
	})
	if len(t.clashes) < len(all) {
		t.stopWait = t.host.Jobs.After(t.patience, func() {
			t.clashes = all
			t.refresh()
		})
	}
	t.refresh()
}

func (t *table) finish() {
	a := t.attempt
	t.stopCoaching()
	t.praise(0)
	t.pause(false)
	t.host.Window.Canvas().Focus(t.next)
	t.confetti.burst()
	if entry, err := a.entry(); err == nil && a.hints == 0 && !a.peeked {
		screen.WithHistory(t.host, func(ctx context.Context, store *db.Store) (time.Duration, error) {
			return bestBefore(ctx, store, entry)
		}, func(best time.Duration, _ error) { // without a history there is no best to speak of
			if t.attempt == a {
				t.praise(best)
			}
		})
	}
}

// praise words the card of a finished puzzle, given the best time before it or 0.
func (t *table) praise(best time.Duration) {
	a, remark := t.attempt, "Without a hint."
	switch {
	case a.peeked:
		remark = "With a look at the answer."
	case a.hints > 0:
		remark = "With " + kit.Count(a.hints, "hint", "hints") + "."
	case best > a.clock.elapsed():
		remark = "Your best time yet. It was " + kit.Clock(best) + "."
	case best > 0:
		remark += " Your best is " + kit.Clock(best) + "."
	}
	t.result.SetText("Solved in " + kit.Clock(a.clock.elapsed()))
	t.remark.SetText(remark)
}

// TypedKey takes Escape from the board, and every key while nothing has the focus.
func (t *table) TypedKey(event *fyne.KeyEvent) {
	switch {
	case t.attempt == nil:
	case event.Name == fyne.KeyEscape && (t.exhibit != nil || t.hints.Content().Visible()):
		t.stopCoaching()
	case t.walk.Content().Visible():
		t.walk.Move(map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[event.Name])
	case t.attempt.finished:
	case event.Name == fyne.KeyEscape:
		t.pause(!t.paused)
	case !t.paused:
		t.focusBoard()
		t.board.TypedKey(event)
	case event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		t.pause(false)
	}
}

// focusBoard gives the keyboard back to the board after a click elsewhere, but takes it from no control.
func (t *table) focusBoard() {
	surface := t.host.Window.Canvas()
	if control, is := surface.Focused().(fyne.Disableable); is && control.Disabled() {
		surface.Unfocus()
	}
	if t.present && surface.Focused() == nil && !t.board.Disabled() {
		surface.Focus(t.board)
	}
}

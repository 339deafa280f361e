package practice

import (
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/widgets"
)

func (v *puzzleView) prepareCoaching() {
	v.hints.OnMove = func(entries solver.Fill) { v.move(step{entries: entries, notes: v.attempt.current().notes}) }
	v.board.RoomForNumbers = true
	v.hints.Scene = v.board.Scene
	v.walk.Scene = v.board.Scene
	v.hints.OnHint = func() {
		v.rules.Hide() // to make room
		v.attempt.hints++
		v.unsaved = true
	}
	v.hints.OnLight = func(light coach.Light) {
		if v.attempt.finished {
			light = coach.Light{}
		}
		v.light = light
		v.refresh()
	}
	v.walk.OnStep = func(step *coach.Step) {
		v.revealed = nil
		v.light = coach.Light{}
		if step != nil {
			v.show(step.Fill, step.Light)
		}
		v.refresh()
	}
}

// lightUp adds what the coach has to show to a scene.
func (v *puzzleView) lightUp(scene *widgets.Scene) {
	switch {
	case v.revealed != nil || v.hints.Content().Visible():
		v.light.Onto(scene)
	case !v.attempt.finished:
		v.hints.Kept(scene.Board).Onto(scene)
	}
}

func (v *puzzleView) show(fill solver.Fill, light coach.Light) {
	v.revealed = &fill
	v.light = light
	if !v.attempt.finished {
		v.attempt.peeked = true
		v.unsaved = true
	}
}

func (v *puzzleView) stopCoaching() {
	v.hints.Close()
	v.hideRevealed()
}

func (v *puzzleView) hideRevealed() {
	v.walk.Close()
	if v.revealed != nil {
		v.revealed = nil
		v.refresh()
	}
}

func (v *puzzleView) Hint() {
	if v.inPlay() {
		v.hideRevealed()
		v.hints.Hint(v.attempt.puzzle, v.attempt.current().entries)
	}
}

func (v *puzzleView) check() {
	if v.inPlay() {
		v.hideRevealed()
		v.hints.Check(v.attempt.puzzle, v.attempt.current().entries)
	}
}

func (v *puzzleView) toggleAnswer() {
	if !v.inPlay() {
		return
	}
	wasShown := v.revealed != nil
	v.stopCoaching()
	if !wasShown {
		v.show(v.attempt.answer, coach.Light{})
		v.refresh()
	}
}

func (v *puzzleView) stepThrough() {
	if v.attempt != nil && !v.paused {
		v.stopCoaching()
		v.host.Window.Canvas().Unfocus() // so that the arrow keys step
		v.walk.Start(v.attempt.puzzle, v.attempt.current().entries)
	}
}

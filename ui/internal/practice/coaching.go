package practice

import (
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
)

func (t *table) prepareCoaching() {
	t.hints.OnMove = func(entries solver.Fill) { t.move(step{entries, t.attempt.now().notes}) }
	t.hints.OnLight = func(light coach.Light) {
		if len(light.Look) > 0 { // which only a hint's first step has
			t.attempt.hints++
			t.unsaved = true
		}
		if t.attempt.finished {
			light = coach.Light{}
		}
		t.light = light
		t.refresh()
	}
	t.walk.OnStep = func(step *coach.Step) {
		if t.exhibit, t.light = nil, (coach.Light{}); step != nil {
			t.show(step.Fill, step.Light)
		}
		t.refresh()
	}
}

func (t *table) show(fill solver.Fill, light coach.Light) {
	t.exhibit, t.light = &fill, light
	if !t.attempt.finished {
		t.attempt.peeked, t.unsaved = true, true
	}
}

func (t *table) stopCoaching() {
	t.hints.Close()
	t.closeExhibit()
}

func (t *table) closeExhibit() {
	if t.walk.Close(); t.exhibit != nil {
		t.exhibit = nil
		t.refresh()
	}
}

func (t *table) Hint() {
	if t.inPlay() {
		t.closeExhibit()
		t.hints.Hint(t.attempt.puzzle, t.attempt.now().entries)
	}
}

func (t *table) check() {
	if t.inPlay() {
		t.closeExhibit()
		t.hints.Check(t.attempt.puzzle, t.attempt.now().entries)
	}
}

func (t *table) toggleAnswer() {
	if !t.inPlay() {
		return
	}
	wasShown := t.exhibit != nil
	if t.stopCoaching(); !wasShown {
		t.show(t.attempt.answer, coach.Light{})
		t.refresh()
	}
}

func (t *table) stepThrough() {
	if t.attempt != nil && !t.paused {
		t.stopCoaching()
		t.host.Window.Canvas().Unfocus() // so that the arrow keys step
		t.walk.Start(t.attempt.puzzle, t.attempt.now().entries)
	}
}

package play

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

func TestTheGraphHasLabelledAxes(t *testing.T) {
	v := newDriver(t)
	v.taps("Two people", "Start")
	v.play("f2 f3 e7 e5 g2 g4 d8 h4")
	v.Tap("Review")
	v.Expect("White's lead after each move")
	g := v.gameView.graph
	if got, want := g.moveTicks(), []tick{{g.xOf(1), "1"}, {g.xOf(3), "2"}}; !slices.Equal(got, want) {
		t.Errorf("the moves are marked %v, want %v", got, want)
	}
	if scores := g.scoreTicks(); scores[0].label != "+3" || scores[0].at >= scores[1].at {
		t.Errorf("a lead is not above the level line: %v", scores)
	}
}

func TestALongNoticeMovesNoButtonAndNotTheBoard(t *testing.T) {
	v := newDriver(t)
	v.taps("Two people", "Start")
	view := v.gameView
	places := func() (found []fyne.Position) {
		for _, object := range []fyne.CanvasObject{view.board, view.buttons[0], view.back[0]} {
			found = append(found, fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(object.Size()))
		}
		return found
	}
	for _, window := range []fyne.Size{fyne.NewSize(1040, 720), fyne.NewSize(360, 720)} {
		view.say(notice{})
		v.Host.Window.Resize(window)
		v.Settle()
		before := places()
		view.say(notice{tone: kit.Gentle, text: "One line.\nAnother.\nA third."})
		v.Settle()
		if after := places(); !slices.Equal(before, after) {
			t.Errorf("in a window of %v they moved from %v to %v", window, before, after)
		}
	}
}

package widgets

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// A forgetfulApp has one window, but no longer knows which objects are in it, as Fyne's does after a minute.
type forgetfulApp struct {
	fyne.App
	canvas *recordingCanvas
}

type forgetfulDriver struct {
	fyne.Driver
	canvas *recordingCanvas
}

type recordingWindow struct {
	fyne.Window
	canvas *recordingCanvas
}

type recordingCanvas struct {
	fyne.Canvas
	refreshed []fyne.CanvasObject
}

func (a forgetfulApp) Driver() fyne.Driver { return forgetfulDriver{a.App.Driver(), a.canvas} }

func (forgetfulDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

func (d forgetfulDriver) AllWindows() []fyne.Window {
	return []fyne.Window{recordingWindow{canvas: d.canvas}}
}

func (w recordingWindow) Canvas() fyne.Canvas { return w.canvas }

func (c *recordingCanvas) Refresh(object fyne.CanvasObject) {
	c.refreshed = append(c.refreshed, object)
}

func TestABoardThatFyneHasForgottenIsPaintedAgain(t *testing.T) {
	app := forgetfulApp{App: test.NewTempApp(t), canvas: &recordingCanvas{}}
	fyne.SetCurrentApp(app)
	board := NewBoard(Watch)
	test.TempWidgetRenderer(t, board)
	app.canvas.refreshed = nil

	board.SetScene(Scene{Board: parse(t, queensJSON)})
	if !slices.Contains(app.canvas.refreshed, fyne.CanvasObject(board.view.raster)) {
		t.Error("the window would show the board before this one")
	}
}

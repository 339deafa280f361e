package shell

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/notices"
	"puzzle-arena/ui/internal/screen/screentest"
)

func TestAboutShowsTheChosenLicenseText(t *testing.T) {
	desk := screentest.New(t)
	escaped := false
	viewer := newLicenseViewer([]notices.Notice{
		{Name: "one", Text: "The first licence."},
		{Name: "two", Text: "The second\nlicence."},
	}, func() { escaped = true })
	desk.Host.Window.SetContent(viewer)
	choice := viewer.(*fyne.Container).Objects[0].(*kit.Select)
	choice.SetSelected("two")
	desk.Expect("The second licence.")

	choice.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if !escaped {
		t.Error("Esc in the list leaves About open")
	}
}

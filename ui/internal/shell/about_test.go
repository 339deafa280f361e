package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/notices"
	"puzzle-arena/ui/internal/screen/screentest"
)

func TestAboutShowsTheChosenLicenseText(t *testing.T) {
	desk := screentest.New(t)
	viewer := newLicenseViewer([]notices.Notice{
		{Name: "one", Text: "The first licence."},
		{Name: "two", Text: "The second\nlicence."},
	})
	desk.Host.Window.SetContent(viewer)
	viewer.(*fyne.Container).Objects[0].(*widget.Select).SetSelected("two")
	desk.Expect("The second licence.")
}

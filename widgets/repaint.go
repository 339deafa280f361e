package widgets

import "fyne.io/fyne/v2"

// repaint stands for Refresh. Fyne forgets the window of an object that has not changed for a minute. Until it next
// draws the object it then drops its Refresh, though it keeps the old picture and will show that again.
func repaint(object fyne.CanvasObject) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(object)
	}
}

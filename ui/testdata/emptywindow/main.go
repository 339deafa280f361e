// Emptywindow is the least that a Fyne window costs, for scripts/measure-window to compare with.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver/desktop"
)

func main() {
	window := app.New().NewWindow("Puzzle Arena")
	quit := &desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierControl}
	window.Canvas().AddShortcut(quit, func(fyne.Shortcut) { window.Close() })
	window.Resize(fyne.NewSize(1040, 720))
	window.ShowAndRun()
}

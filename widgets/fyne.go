package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/marks/paint"
)

// Conversions between Fyne's places and colours and those of paint.

func pointOf(position fyne.Position) paint.Point {
	return paint.Pt(float64(position.X), float64(position.Y))
}

func positionOf(p paint.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }

func put(object fyne.CanvasObject, place paint.Rect) {
	object.Move(positionOf(place.Min))
	object.Resize(fyne.NewSize(float32(place.Width()), float32(place.Height())))
}

func colorOf(th fyne.Theme, name fyne.ThemeColorName) paint.Color {
	return paint.ColorOf(th.Color(name, fyne.CurrentApp().Settings().ThemeVariant()))
}

func isDark(th fyne.Theme) bool { return colorOf(th, theme.ColorNameBackground).IsDark() }

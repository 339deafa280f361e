package capture_test

import (
	"image"
	"image/color"
	"testing"

	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/ui/internal/capture/capturetest"
)

func TestAShotSpansEveryMonitorAndLeavesOutTheWindow(t *testing.T) {
	screen := capturetest.New(image.Rect(-200, -50, 300, 200)) // a monitor stands left of the main one
	screen.PlaceWindow(image.Rect(-20, 0, 40, 60))
	shot, err := screen.Desktop().Take(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if shot.Image.Rect != image.Rect(0, 0, 500, 250) || shot.Corner != image.Pt(-200, -50) {
		t.Fatalf("the shot is %v, at %v", shot.Image.Rect, shot.Corner)
	}

	white := color.RGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
	for place, want := range map[image.Point]color.RGBA{
		{X: -21, Y: 0}: capturetest.Wallpaper,
		{X: -20, Y: 0}: white,
		{X: 39, Y: 59}: white,
		{X: 39, Y: 60}: capturetest.Wallpaper,
	} {
		at := place.Sub(shot.Corner)
		if got := shot.Image.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("at %v is %v, not %v", place, got, want)
		}
	}
}

func TestOnlyWhatLiesOnTheScreenIsTaken(t *testing.T) {
	screen := capturetest.New(image.Rect(0, 0, 100, 100))
	shot, err := capture.Snap(screen, image.Rect(-10, 80, 30, 120), 0)
	if err != nil || shot.Corner != image.Pt(0, 80) || shot.Image.Rect != image.Rect(0, 0, 30, 20) {
		t.Errorf("across the edge, the shot is at %v: %v", shot.Corner, err)
	}
	if _, err := capture.Snap(screen, image.Rect(100, 0, 200, 100), 0); err == nil {
		t.Error("a picture was taken beyond the screen")
	}
}

// Package capturetest stands in for the screen.
package capturetest

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/ui/internal/capture"
)

// Wallpaper is the colour of all that no picture covers. No board has it.
var Wallpaper = color.RGBA{R: 0x12, G: 0x6B, B: 0x59, A: 0xFF}

// A Screen is a display that a test draws on.
type Screen struct {
	mutex  sync.Mutex
	pixels *image.RGBA
	own    capture.Region
	taken  int
}

// New returns an empty screen.
func New(bounds image.Rectangle) *Screen {
	s := &Screen{pixels: image.NewRGBA(bounds)}
	s.Clear()
	return s
}

// Desktop returns the direct desktop that has this screen.
func (s *Screen) Desktop() capture.Desktop {
	return capture.Connector(func() (capture.Display, error) { return s, nil })
}

// Clear leaves only the wallpaper.
func (s *Screen) Clear() { s.Show(&image.RGBA{}, image.Point{}) }

// Show replaces what is on the wallpaper by a picture, with its top left corner at a point.
func (s *Screen) Show(picture *image.RGBA, at image.Point) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	draw.Draw(s.pixels, s.pixels.Rect, image.NewUniform(Wallpaper), image.Point{}, draw.Src)
	draw.Draw(s.pixels, picture.Rect.Add(at), picture, image.Point{}, draw.Src)
}

// PlaceWindow says where the app's own window shows, which is black.
func (s *Screen) PlaceWindow(parts ...image.Rectangle) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.own = parts
}

// Taken counts the calls of Pixels.
func (s *Screen) Taken() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.taken
}

// Bounds implements capture.Display.
func (s *Screen) Bounds() (image.Rectangle, error) { return s.pixels.Rect, nil }

// Pixels implements capture.Display.
func (s *Screen) Pixels(area image.Rectangle) (*image.RGBA, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.taken++
	return s.copyOf(area), nil
}

// Sample implements capture.Display.
func (s *Screen) Sample(area image.Rectangle) ([]byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.copyOf(area).Pix, nil
}

func (s *Screen) copyOf(area image.Rectangle) *image.RGBA {
	part := paint.Crop(s.pixels, area)
	for _, window := range s.own {
		draw.Draw(part, window.Sub(area.Min), image.Black, image.Point{}, draw.Src)
	}
	return part
}

// Showing implements capture.Display.
func (s *Screen) Showing(uintptr) capture.Region {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.own
}

// Close implements capture.Display.
func (*Screen) Close() {}

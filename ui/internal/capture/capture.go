// Package capture takes pictures of the screen. It only looks: it never moves the pointer or presses a key,
// and it leaves no file behind. It uses no cgo.
package capture

import (
	"context"
	"errors"
	"image"
	"image/draw"
)

// ErrRefused says that the system did not allow a picture of the screen.
var ErrRefused = errors.New("permission to read the screen was refused")

// MacAdvice says how a Mac allows it. Some versions of macOS refuse by showing the wallpaper and no windows.
const MacAdvice = "Allow Puzzle Arena under Privacy & Security, Screen Recording, in System Settings"

// A Desktop is one system's way to its screen. Its methods are slow, but for Direct.
type Desktop interface {
	// Direct reports whether the screen can be read at any time, and the app's window found on it.
	Direct() bool
	// Take returns all the monitors as one picture. A direct desktop paints out the window with that handle.
	Take(ctx context.Context, window uintptr) (Shot, error)
	// Connect opens a direct desktop's screen to be read again and again. Any other desktop says why it cannot.
	Connect() (Display, error)
}

// A Display is a screen that is read directly. Its coordinates span all the monitors.
type Display interface {
	Bounds() (image.Rectangle, error)
	// Pixels returns an area within the bounds, with its top left corner at (0, 0).
	Pixels(area image.Rectangle) (*image.RGBA, error)
	// Sample returns some rows of such an area, in any form: enough to tell cheaply that it has changed.
	Sample(area image.Rectangle) ([]byte, error)
	// Showing returns the part of a window that no other hides.
	Showing(window uintptr) Region
	Close()
}

// sampleRows puts five rows through each cell of a 12×12 board, so that even a small cross meets one.
const sampleRows = 64

// A Shot is a picture of the screen, or of a part of it.
type Shot struct {
	Image  *image.RGBA
	Corner image.Point // where the picture's (0, 0) lies on the screen
	Own    Region      // where on the screen the app's window was painted out
}

// Snap takes as much of an area as lies on a display, and paints out the window with a handle.
func Snap(display Display, area image.Rectangle, window uintptr) (Shot, error) {
	bounds, err := display.Bounds()
	if err != nil {
		return Shot{}, err
	}
	area = area.Intersect(bounds)
	if area.Empty() {
		return Shot{}, errors.New("that part of the screen is no longer there")
	}

	picture, err := display.Pixels(area)
	if err != nil {
		return Shot{}, err
	}
	shot := Shot{Image: picture, Corner: area.Min, Own: display.Showing(window)}
	for _, part := range shot.Own {
		draw.Draw(picture, part.Sub(area.Min), image.White, image.Point{}, draw.Src)
	}
	return shot, nil
}

// SnapAll is Snap for all the monitors.
func SnapAll(display Display, window uintptr) (Shot, error) {
	bounds, err := display.Bounds()
	if err != nil {
		return Shot{}, err
	}
	return Snap(display, bounds, window)
}

// A Connector is the direct desktop whose display it opens.
type Connector func() (Display, error)

// Direct implements Desktop.
func (Connector) Direct() bool { return true }

// Connect implements Desktop.
func (c Connector) Connect() (Display, error) { return c() }

// Take implements Desktop.
func (c Connector) Take(_ context.Context, window uintptr) (Shot, error) {
	display, err := c()
	if err != nil {
		return Shot{}, err
	}
	defer display.Close()
	return SnapAll(display, window)
}

// fromBGRX turns the pixels that X11 and Windows give into a picture, in place.
func fromBGRX(pixels []byte, size image.Point) *image.RGBA {
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2] = pixels[i+2], pixels[i]
		pixels[i+3] = 0xFF
	}
	return &image.RGBA{Pix: pixels, Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
}

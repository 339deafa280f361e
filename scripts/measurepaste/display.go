package main

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// The places on the screen: the app's window, a line across its board, and where another window would show a puzzle.
var (
	windowArea  = image.Rect(0, 0, 800, 600)
	watchedLine = image.Rect(100, 290, 800, 291)
	besideArea  = image.Rect(880, 40, 1880, 1040)
)

const (
	watchTime    = 1200 * time.Millisecond
	watchPause   = 2 * time.Millisecond
	controlKey   = 0xffe3 // Control_L
	allBitPlanes = 1<<32 - 1
)

// A display is an X screen of 24 bits.
type display struct {
	conn   *xgb.Conn
	screen *xproto.ScreenInfo
	pen    xproto.Gcontext
}

func openDisplay() (*display, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	d := &display{conn: conn, screen: xproto.Setup(conn).DefaultScreen(conn)}
	if d.pen, err = xproto.NewGcontextId(conn); err != nil {
		return nil, err
	}
	xproto.CreateGC(conn, d.pen, xproto.Drawable(d.screen.Root), 0, nil)
	return d, xtest.Init(conn)
}

func (d *display) pixels(r image.Rectangle) ([]byte, error) {
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.screen.Root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), allBitPlanes).Reply()
	if err != nil {
		return nil, err
	}
	return reply.Data, nil
}

// swapRedAndBlue turns X's pixels into Go's, and back.
func swapRedAndBlue(pixels []byte) {
	for pixel := range slices.Chunk(pixels, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
	}
}

// shoot returns the screen without the app's window.
func (d *display) shoot() (*image.RGBA, error) {
	whole := image.Rect(0, 0, int(d.screen.WidthInPixels), int(d.screen.HeightInPixels))
	pixels, err := d.pixels(whole)
	if err != nil {
		return nil, err
	}
	swapRedAndBlue(pixels)
	shot := &image.RGBA{Pix: pixels, Stride: 4 * whole.Dx(), Rect: whole}
	draw.Draw(shot, windowArea, image.Black, image.Point{}, draw.Src)
	return shot, nil
}

// showBeside paints a picture on the desktop.
func (d *display) showBeside(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	area := image.NewRGBA(besideArea)
	draw.Draw(area, besideArea, picture, image.Point{}, draw.Src)
	swapRedAndBlue(area.Pix)
	y := besideArea.Min.Y
	for line := range slices.Chunk(area.Pix, area.Stride) {
		xproto.PutImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.screen.Root), d.pen,
			uint16(besideArea.Dx()), 1, int16(besideArea.Min.X), int16(y), 0, d.screen.RootDepth, line)
		y++
	}
	d.conn.Sync()
	return nil
}

func (d *display) keycode(symbol xproto.Keysym) (byte, error) {
	setup := xproto.Setup(d.conn)
	keys, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode)).Reply()
	if err != nil {
		return 0, err
	}
	return byte(setup.MinKeycode) + byte(slices.Index(keys.Keysyms, symbol)/int(keys.KeysymsPerKeycode)), nil
}

// timeShortcut presses Ctrl and a letter, and returns when the window's board last changed.
func (d *display) timeShortcut(letter xproto.Keysym) (felt time.Duration, err error) {
	control, controlErr := d.keycode(controlKey)
	key, keyErr := d.keycode(letter)
	before, pixelsErr := d.pixels(watchedLine)
	if err := errors.Join(controlErr, keyErr, pixelsErr); err != nil {
		return 0, err
	}

	start := time.Now()
	for _, event := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		xtest.FakeInput(d.conn, event, control, 0, d.screen.Root, 0, 0, 0)
		xtest.FakeInput(d.conn, event, key, 0, d.screen.Root, 0, 0, 0)
	}
	for ; time.Since(start) < watchTime; time.Sleep(watchPause) {
		now, err := d.pixels(watchedLine)
		if err != nil {
			return 0, err
		}
		if !bytes.Equal(now, before) {
			felt = time.Since(start)
		}
		before = now
	}
	if felt == 0 {
		return 0, errors.New("the window did not change")
	}
	return felt, nil
}

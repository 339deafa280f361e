//go:build !windows && !darwin

package capture

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/jezek/xgb/xproto"

	"puzzle-arena/internal/xvfb"
)

func startX11(t *testing.T, options ...string) *x11Display {
	xvfb.Start(t, options...)
	display, err := System().Connect()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	return display.(*x11Display)
}

// openWindow shows a window of one colour, over the parent's others.
func openWindow(t *testing.T, d *x11Display, parent xproto.Window, area image.Rectangle, pixel uint32) xproto.Window {
	window, err := xproto.NewWindowId(d.conn)
	if err != nil {
		t.Fatal(err)
	}
	xproto.CreateWindow(d.conn, 0, window, parent,
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 0,
		xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{pixel})
	if err := xproto.MapWindowChecked(d.conn, window).Check(); err != nil {
		t.Fatal(err)
	}
	return window
}

func TestOnX11OnlyWhatShowsOfTheWindowIsLeftOut(t *testing.T) {
	display := startX11(t)
	openWindow(t, display, display.root, image.Rect(0, 0, 300, 300), 0xFF0000)
	frame := openWindow(t, display, display.root, image.Rect(100, 100, 200, 200), 0x808080)
	own := openWindow(t, display, frame, image.Rect(0, 20, 100, 100), 0x00FF00)
	openWindow(t, display, display.root, image.Rect(150, 150, 250, 250), 0x0000FF)

	expect := func(wanted map[image.Point]color.RGBA) {
		t.Helper()
		shot, err := System().Take(t.Context(), uintptr(own))
		if err != nil {
			t.Fatal(err)
		}
		for at, want := range wanted {
			if got := shot.Image.RGBAAt(at.X, at.Y); got != want {
				t.Errorf("at %v is %v, not %v", at, got, want)
			}
		}
	}
	white := color.RGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
	expect(map[image.Point]color.RGBA{
		{X: 99, Y: 100}:  red,
		{X: 100, Y: 100}: white,
		{X: 149, Y: 199}: white,
		{X: 150, Y: 150}: blue,
	})

	if err := xproto.UnmapWindowChecked(display.conn, frame).Check(); err != nil {
		t.Fatal(err)
	}
	expect(map[image.Point]color.RGBA{{X: 100, Y: 100}: red})
}

func TestASampleChangesWithItsAreaAlone(t *testing.T) {
	display := startX11(t)
	sample := func() []byte {
		rows, err := display.Sample(image.Rect(100, 100, 500, 500))
		if err != nil {
			t.Fatal(err)
		}
		return rows
	}
	before := sample()
	openWindow(t, display, display.root, image.Rect(500, 0, 600, 600), 0xFF0000)
	if !bytes.Equal(sample(), before) {
		t.Error("a window beside the area changed it")
	}
	openWindow(t, display, display.root, image.Rect(301, 301, 309, 309), 0xFF0000)
	if bytes.Equal(sample(), before) {
		t.Error("a mark of eight pixels went unseen")
	}
}

func TestAScreenOfTenBitColourIsRead(t *testing.T) {
	display := startX11(t, "-screen", "0", "64x64x30")
	openWindow(t, display, display.root, image.Rect(0, 0, 8, 8), 0x3FF<<20|0x200<<10|0x100)
	shot, err := SnapAll(display, 0)
	if err != nil {
		t.Fatal(err)
	}
	if got := shot.Image.RGBAAt(0, 0); got != (color.RGBA{R: 0xFF, G: 0x80, B: 0x40, A: 0xFF}) {
		t.Errorf("the colour is %v", got)
	}
}

//go:build !windows && !darwin

package capture

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// deepColor is the depth of a screen with ten bits to a colour.
const deepColor = 30

// An x11Display reads the root window, which spans all the monitors.
type x11Display struct {
	conn  *xgb.Conn
	root  xproto.Window
	depth byte
}

func connectX11() (Display, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, fmt.Errorf("the screen cannot be reached: %w", err)
	}
	setup := xproto.Setup(conn)
	screen := setup.DefaultScreen(conn)
	isUsual := func(format xproto.Format) bool { return format.Depth == screen.RootDepth && format.BitsPerPixel == 32 }
	if !slices.ContainsFunc(setup.PixmapFormats, isUsual) || setup.ImageByteOrder != xproto.ImageOrderLSBFirst {
		conn.Close()
		return nil, errors.New("only a screen in 24-bit or 30-bit colour can be read; paste a screenshot instead")
	}
	return &x11Display{conn: conn, root: screen.Root, depth: screen.RootDepth}, nil
}

func (d *x11Display) Close() { d.conn.Close() }

func (d *x11Display) Bounds() (image.Rectangle, error) { return d.boundsOf(d.root) }

// boundsOf returns a window's place within its parent.
func (d *x11Display) boundsOf(window xproto.Window) (image.Rectangle, error) {
	geometry, err := xproto.GetGeometry(d.conn, xproto.Drawable(window)).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	size := image.Rect(0, 0, int(geometry.Width), int(geometry.Height))
	return size.Add(image.Pt(int(geometry.X), int(geometry.Y))), nil
}

func (d *x11Display) request(area image.Rectangle) xproto.GetImageCookie {
	return xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), math.MaxUint32)
}

func (d *x11Display) Pixels(area image.Rectangle) (*image.RGBA, error) {
	reply, err := d.request(area).Reply()
	if err != nil {
		return nil, fmt.Errorf("the screen could not be read: %w", err)
	}
	if d.depth == deepColor {
		dropLowBits(reply.Data)
	}
	return fromBGRX(reply.Data, area.Size()), nil
}

// dropLowBits brings pixels of ten bits to a colour down to eight.
func dropLowBits(pixels []byte) {
	for pixel := range slices.Chunk(pixels, 4) {
		packed := xgb.Get32(pixel)
		pixel[0] = byte(packed >> 2)
		pixel[1] = byte(packed >> 12)
		pixel[2] = byte(packed >> 22)
	}
}

// Sample asks for every row before it waits for any.
func (d *x11Display) Sample(area image.Rectangle) ([]byte, error) {
	var requests [sampleRows]xproto.GetImageCookie
	for i := range requests {
		y := area.Min.Y + i*area.Dy()/sampleRows
		requests[i] = d.request(image.Rect(area.Min.X, y, area.Max.X, y+1))
	}

	rows := make([]byte, 0, 4*area.Dx()*sampleRows)
	for _, request := range requests {
		reply, err := request.Reply()
		if err != nil {
			return nil, fmt.Errorf("the screen could not be read: %w", err)
		}
		rows = append(rows, reply.Data...)
	}
	return rows, nil
}

func (d *x11Display) Showing(window uintptr) Region {
	frame := d.frameOf(xproto.Window(window))
	stack, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil || !slices.Contains(stack.Children, frame) {
		return nil
	}

	showing := Region{d.covered(frame)}
	above := stack.Children[slices.Index(stack.Children, frame)+1:]
	for _, other := range above {
		showing = showing.without(d.covered(other))
	}
	return slices.DeleteFunc(showing, image.Rectangle.Empty)
}

// frameOf returns the child of the root that a window lies in, which is the window manager's frame. It may be 0.
func (d *x11Display) frameOf(window xproto.Window) xproto.Window {
	for window != 0 {
		tree, err := xproto.QueryTree(d.conn, window).Reply()
		if err != nil {
			return 0
		}
		if tree.Parent == d.root {
			break
		}
		window = tree.Parent
	}
	return window
}

// covered returns the area that a child of the root draws on: none if it is hidden, or has just closed.
func (d *x11Display) covered(window xproto.Window) image.Rectangle {
	state, err := xproto.GetWindowAttributes(d.conn, window).Reply()
	if err != nil || state.MapState != xproto.MapStateViewable || state.Class == xproto.WindowClassInputOnly {
		return image.Rectangle{}
	}
	bounds, _ := d.boundsOf(window)
	return bounds
}

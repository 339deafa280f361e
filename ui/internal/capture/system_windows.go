package capture

import (
	"fmt"
	"image"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32           = windows.NewLazySystemDLL("user32.dll")
	getSystemMetrics = user32.NewProc("GetSystemMetrics")
	getDC            = user32.NewProc("GetDC")
	releaseDC        = user32.NewProc("ReleaseDC")
	getWindow        = user32.NewProc("GetWindow")
	getWindowRect    = user32.NewProc("GetWindowRect")
	getWindowLong    = user32.NewProc("GetWindowLongW")
	isIconic         = user32.NewProc("IsIconic")

	gdi32                  = windows.NewLazySystemDLL("gdi32.dll")
	createCompatibleDC     = gdi32.NewProc("CreateCompatibleDC")
	createCompatibleBitmap = gdi32.NewProc("CreateCompatibleBitmap")
	selectObject           = gdi32.NewProc("SelectObject")
	setStretchBltMode      = gdi32.NewProc("SetStretchBltMode")
	stretchBlt             = gdi32.NewProc("StretchBlt")
	getDIBits              = gdi32.NewProc("GetDIBits")
	deleteObject           = gdi32.NewProc("DeleteObject")
	deleteDC               = gdi32.NewProc("DeleteDC")
)

// System returns the desktop that the app runs on.
func System() Desktop {
	return Connector(func() (Display, error) { return gdiDisplay{}, nil })
}

// A gdiDisplay reads the virtual screen, which spans all the monitors.
// Its pixels are true ones, since GLFW has made the process aware of each monitor's scale.
type gdiDisplay struct{}

func (gdiDisplay) Close() {}

func (gdiDisplay) Bounds() (image.Rectangle, error) {
	const left, top, width, height = 76, 77, 78, 79 // SM_XVIRTUALSCREEN and the next three
	size := image.Rect(0, 0, metric(width), metric(height))
	return size.Add(image.Pt(metric(left), metric(top))), nil
}

func metric(index uintptr) int {
	value, _, _ := getSystemMetrics.Call(index)
	return int(int32(value)) // a monitor left of the main one, or above it, is at less than 0
}

func (gdiDisplay) Pixels(area image.Rectangle) (*image.RGBA, error) {
	pixels, err := copyRows(area, area.Dy())
	if err != nil {
		return nil, err
	}
	return fromBGRX(pixels, area.Size()), nil
}

func (gdiDisplay) Sample(area image.Rectangle) ([]byte, error) { return copyRows(area, sampleRows) }

// bitmapInfo is BITMAPINFO.
type bitmapInfo struct {
	headerSize    uint32
	width, height int32
	planes, bits  uint16
	_             [7]uint32 // no compression, and no palette
}

// copyRows returns some evenly spaced rows of an area, from the top.
func copyRows(area image.Rectangle, rows int) ([]byte, error) {
	const (
		dropRows   = 3          // COLORONCOLOR
		sourceCopy = 0x00CC0020 // SRCCOPY
		headerSize = 40
	)
	runtime.LockOSThread() // a device context is released by the thread that got it
	defer runtime.UnlockOSThread()

	screen, _, _ := getDC.Call(0)
	defer releaseDC.Call(0, screen)
	memory, _, _ := createCompatibleDC.Call(screen)
	defer deleteDC.Call(memory)
	width := uintptr(area.Dx())
	bitmap, _, _ := createCompatibleBitmap.Call(screen, width, uintptr(rows))
	defer deleteObject.Call(bitmap)

	previous, _, _ := selectObject.Call(memory, bitmap)
	setStretchBltMode.Call(memory, dropRows)
	copied, _, err := stretchBlt.Call(memory, 0, 0, width, uintptr(rows),
		screen, uintptr(area.Min.X), uintptr(area.Min.Y), width, uintptr(area.Dy()), sourceCopy)
	selectObject.Call(memory, previous)
	if copied == 0 {
		return nil, fmt.Errorf("the screen could not be read, as when it is locked: %w", err)
	}

	pixels := make([]byte, 4*area.Dx()*rows)
	info := bitmapInfo{headerSize: headerSize, width: int32(width), height: -int32(rows), planes: 1, bits: 32}
	read, _, err := getDIBits.Call(memory, bitmap, 0, uintptr(rows),
		uintptr(unsafe.Pointer(&pixels[0])), uintptr(unsafe.Pointer(&info)), 0)
	if read == 0 {
		return nil, fmt.Errorf("the screen could not be read: %w", err)
	}
	return pixels, nil
}

func (gdiDisplay) Showing(window uintptr) Region {
	const (
		above       = 3    // GW_HWNDPREV
		mostWindows = 4096 // ends the walk even if windows change places during it
	)
	if window == 0 || !isOnScreen(window) {
		return nil
	}

	showing := Region{boundsOf(window)}
	for range mostWindows {
		window, _, _ = getWindow.Call(window, above)
		if window == 0 {
			break
		}
		if isOnScreen(window) && !isOverlay(window) {
			showing = showing.without(boundsOf(window))
		}
	}
	return showing
}

// isOnScreen is false too for a window on another virtual desktop, which Windows calls cloaked.
func isOnScreen(window uintptr) bool {
	handle := windows.HWND(window)
	var cloaked uint32
	_ = windows.DwmGetWindowAttribute(handle, windows.DWMWA_CLOAKED, unsafe.Pointer(&cloaked), 4) // or it stays 0
	minimised, _, _ := isIconic.Call(window)
	return windows.IsWindowVisible(handle) && minimised == 0 && cloaked == 0
}

// isOverlay reports whether clicks pass through a window, which is then as good as clear.
func isOverlay(window uintptr) bool {
	const (
		extendedStyle = ^uintptr(19) // GWL_EXSTYLE, which is -20
		transparent   = 0x20         // WS_EX_TRANSPARENT
	)
	style, _, _ := getWindowLong.Call(window, extendedStyle)
	return style&transparent != 0
}

func boundsOf(window uintptr) image.Rectangle {
	var r windows.Rect
	getWindowRect.Call(window, uintptr(unsafe.Pointer(&r)))
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

package windesk

import (
	"image"
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"

	"puzzle-arena/internal/xvfb"
)

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	createWindow        = user32.NewProc("CreateWindowExW")
	destroyWindow       = user32.NewProc("DestroyWindow")
	findWindow          = user32.NewProc("FindWindowExW")
	setForegroundWindow = user32.NewProc("SetForegroundWindow")
	setWindowPos        = user32.NewProc("SetWindowPos")
	keyboardEvent       = user32.NewProc("keybd_event")
	mapVirtualKey       = user32.NewProc("MapVirtualKeyW")
	openClipboard       = user32.NewProc("OpenClipboard")
	closeClipboard      = user32.NewProc("CloseClipboard")
	emptyClipboard      = user32.NewProc("EmptyClipboard")
	setClipboardData    = user32.NewProc("SetClipboardData")
	registerFormat      = user32.NewProc("RegisterClipboardFormatW")

	kernel32     = windows.NewLazySystemDLL("kernel32.dll")
	globalAlloc  = kernel32.NewProc("GlobalAlloc")
	globalLock   = kernel32.NewProc("GlobalLock")
	globalUnlock = kernel32.NewProc("GlobalUnlock")
	moveMemory   = kernel32.NewProc("RtlMoveMemory")
)

// A Format is one of the clipboard's.
type Format uintptr

// The standard formats: CF_DIB, which is a BMP file without its first header, CF_UNICODETEXT and CF_HDROP.
const (
	DIB   Format = 8
	Text  Format = 13
	Files Format = 15
)

// PNG returns the format in which browsers and the Snipping Tool copy.
func PNG() Format {
	format, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	return Format(format)
}

// Hold keeps the clipboard open, and so shut to everyone else, while f runs.
func Hold(t *testing.T, f func()) {
	t.Helper()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	const messageOnly = ^uintptr(2) // HWND_MESSAGE, which is -3
	class := windows.StringToUTF16Ptr("STATIC")
	window, _, err := createWindow.Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 0, 0, messageOnly, 0, 0, 0)
	if window == 0 {
		t.Fatal(err)
	}
	defer destroyWindow.Call(window)

	xvfb.Await(t, "the clipboard to open", func() bool {
		opened, _, _ := openClipboard.Call(window)
		return opened != 0
	})
	defer closeClipboard.Call()
	f()
}

// Copy replaces what the clipboard holds.
func Copy(t *testing.T, content map[Format][]byte) {
	t.Helper()
	Hold(t, func() {
		emptyClipboard.Call()
		for format, data := range content {
			const moveable = 2 // GMEM_MOVEABLE
			handle, _, _ := globalAlloc.Call(moveable, uintptr(len(data)))
			address, _, _ := globalLock.Call(handle)
			moveMemory.Call(address, uintptr(unsafe.Pointer(&data[0])), uintptr(len(data)))
			globalUnlock.Call(handle)

			taken, _, err := setClipboardData.Call(uintptr(format), handle)
			if taken == 0 {
				t.Fatal(err)
			}
		}
	})
}

// Focus brings a process's window to the front, and reports whether it is there.
func Focus(pid int, title string) bool {
	window := find(pid, title)
	if window == 0 {
		return false
	}
	setForegroundWindow.Call(uintptr(window))
	return windows.GetForegroundWindow() == window
}

// Move puts the top left corner of a process's window at a point.
func Move(pid int, title string, to image.Point) {
	const keepSizeAndOrder = 0x1 | 0x4 // SWP_NOSIZE and SWP_NOZORDER
	setWindowPos.Call(uintptr(find(pid, title)), 0, uintptr(to.X), uintptr(to.Y), 0, 0, keepSizeAndOrder)
}

// find returns a process's visible window with a title, or 0.
func find(pid int, title string) windows.HWND {
	name := windows.StringToUTF16Ptr(title)
	var handle uintptr
	for {
		handle, _, _ = findWindow.Call(0, handle, 0, uintptr(unsafe.Pointer(name)))
		window := windows.HWND(handle)
		if window == 0 {
			return 0
		}
		var owner uint32
		_, _ = windows.GetWindowThreadProcessId(window, &owner)
		if int(owner) == pid && windows.IsWindowVisible(window) {
			return window
		}
	}
}

// PressControl types a capital letter with Ctrl held down.
func PressControl(letter byte) {
	const (
		control = 0x11 // VK_CONTROL
		down    = 0
		up      = 2 // KEYEVENTF_KEYUP
	)
	sendKey(control, down)
	sendKey(letter, down)
	sendKey(letter, up)
	sendKey(control, up)
}

// sendKey gives the scan code too, by which GLFW tells keys.
func sendKey(key byte, flags uintptr) {
	scanCode, _, _ := mapVirtualKey.Call(uintptr(key), 0)
	keyboardEvent.Call(uintptr(key), scanCode, flags, 0)
}

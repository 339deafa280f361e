package clipboard

import (
	"context"
	"fmt"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	createWindow      = user32.NewProc("CreateWindowExW")
	destroyWindow     = user32.NewProc("DestroyWindow")
	openClipboard     = user32.NewProc("OpenClipboard")
	closeClipboard    = user32.NewProc("CloseClipboard")
	emptyClipboard    = user32.NewProc("EmptyClipboard")
	getClipboardData  = user32.NewProc("GetClipboardData")
	setClipboardData  = user32.NewProc("SetClipboardData")
	registerFormat    = user32.NewProc("RegisterClipboardFormatW")
	getSequenceNumber = user32.NewProc("GetClipboardSequenceNumber")

	kernel32     = windows.NewLazySystemDLL("kernel32.dll")
	globalAlloc  = kernel32.NewProc("GlobalAlloc")
	globalFree   = kernel32.NewProc("GlobalFree")
	globalLock   = kernel32.NewProc("GlobalLock")
	globalUnlock = kernel32.NewProc("GlobalUnlock")
	globalSize   = kernel32.NewProc("GlobalSize")
	moveMemory   = kernel32.NewProc("RtlMoveMemory")

	dragQueryFile = windows.NewLazySystemDLL("shell32.dll").NewProc("DragQueryFileW")
)

// The standard clipboard formats: CF_DIB, CF_UNICODETEXT and CF_HDROP.
const (
	formatDIB   = 8
	formatText  = 13
	formatFiles = 15
)

func formatPNG() uintptr {
	format, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	return format
}

// lock is held by the one goroutine that may have the clipboard open. It is a channel so that the wait can end.
var lock = make(chan struct{}, 1)

// withClipboard runs use while the clipboard is open. That happens on a goroutine which
// can be left behind, since no call that waits for a hung owner can be interrupted.
func withClipboard(ctx context.Context, use func() (Content, error)) (Content, error) {
	select {
	case lock <- struct{}{}:
	case <-ctx.Done():
		return Content{}, context.Cause(ctx)
	}

	var content Content
	ended := make(chan error, 1)
	go func() {
		defer func() { <-lock }()
		ended <- whileOpen(ctx, func() (err error) {
			content, err = use()
			return err
		})
	}()
	select {
	case err := <-ended:
		return content, err
	case <-ctx.Done():
		return Content{}, context.Cause(ctx)
	}
}

// retryInterval is about as long as programs keep the clipboard open.
const retryInterval = 10 * time.Millisecond

// whileOpen waits its turn, since one window of the whole desktop may have the clipboard open.
func whileOpen(ctx context.Context, use func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	// Openers that name no window do not exclude each other. The window goes at once,
	// or else the next program to copy would wait for it to answer a message.
	window, err := newMessageWindow()
	if err != nil {
		return err
	}
	defer destroyWindow.Call(window)

	for {
		opened, _, _ := openClipboard.Call(window)
		if opened != 0 {
			defer closeClipboard.Call()
			return use()
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(retryInterval):
		}
	}
}

func newMessageWindow() (uintptr, error) {
	const messageOnly = ^uintptr(2) // HWND_MESSAGE, which is -3
	class := windows.StringToUTF16Ptr("STATIC")
	window, _, err := createWindow.Call(0, uintptr(unsafe.Pointer(class)), 0, 0, 0, 0, 0, 0, messageOnly, 0, 0, 0)
	if window == 0 {
		return 0, fmt.Errorf("the clipboard cannot be reached: %w", err)
	}
	return window, nil
}

// get returns a copy of the clipboard's data in one format, or nothing.
func get(format uintptr) ([]byte, error) {
	handle, _, _ := getClipboardData.Call(format)
	if handle == 0 {
		return nil, nil
	}
	size, _, _ := globalSize.Call(handle)
	if size > maxBytes {
		return nil, errTooLarge
	}
	address, _, _ := globalLock.Call(handle)
	if address == 0 {
		return nil, nil
	}
	defer globalUnlock.Call(handle)

	data := make([]byte, size)
	moveMemory.Call(uintptr(unsafe.Pointer(unsafe.SliceData(data))), address, size)
	return data, nil
}

func set(format uintptr, data []byte) error {
	const moveable = 2 // GMEM_MOVEABLE
	handle, _, err := globalAlloc.Call(moveable, uintptr(len(data)))
	if handle == 0 {
		return fmt.Errorf("there is no memory for the clipboard: %w", err)
	}
	address, _, err := globalLock.Call(handle)
	if address == 0 {
		globalFree.Call(handle)
		return fmt.Errorf("there is no memory for the clipboard: %w", err)
	}
	moveMemory.Call(address, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	globalUnlock.Call(handle)

	taken, _, err := setClipboardData.Call(format, handle)
	if taken == 0 {
		globalFree.Call(handle)
		return fmt.Errorf("the clipboard did not take the picture: %w", err)
	}
	return nil // the system owns the memory now
}

func copiedFiles() []string {
	handle, _, _ := getClipboardData.Call(formatFiles)
	if handle == 0 {
		return nil
	}
	const howMany = 0xFFFFFFFF
	count, _, _ := dragQueryFile.Call(handle, howMany, 0, 0)

	var paths []string
	name := make([]uint16, windows.MAX_LONG_PATH)
	for i := range count {
		length, _, _ := dragQueryFile.Call(handle, i, uintptr(unsafe.Pointer(&name[0])), uintptr(len(name)))
		paths = append(paths, windows.UTF16ToString(name[:length]))
	}
	return paths
}

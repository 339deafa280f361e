package clipboard

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"runtime"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/image/bmp"
	"golang.org/x/sys/windows"
	"golang.org/x/text/encoding/unicode"
)

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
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

// The standard clipboard formats.
const (
	formatDIB   = 8
	formatText  = 13
	formatFiles = 15
)

func formatPNG() uintptr {
	format, _, _ := registerFormat.Call(uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("PNG"))))
	return format
}

// withClipboard waits its turn, since one thread of the whole desktop may have the clipboard open.
func withClipboard(ctx context.Context, use func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for {
		if opened, _, _ := openClipboard.Call(0); opened != 0 {
			defer closeClipboard.Call()
			return use()
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func read(ctx context.Context, pictureOnly bool) (content Content, err error) {
	err = withClipboard(ctx, func() error {
		for _, format := range []uintptr{formatPNG(), formatDIB} {
			if picture, err := get(format); err != nil || len(picture) > 0 {
				content = Content{bmpFromDIB(picture), true}
				return err
			}
		}
		if pictureOnly {
			return nil
		}
		if content.Data = []byte(copiedFiles()); len(content.Data) > 0 {
			return nil
		}
		text, err := get(formatText)
		if err != nil {
			return err
		}
		text, err = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(text)
		content.Data, _, _ = bytes.Cut(text, []byte{0})
		return err
	})
	return content, err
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

func copiedFiles() string {
	handle, _, _ := getClipboardData.Call(formatFiles)
	if handle == 0 {
		return ""
	}
	const howMany = 0xFFFFFFFF
	count, _, _ := dragQueryFile.Call(handle, howMany, 0, 0)
	var paths []string
	name := make([]uint16, windows.MAX_LONG_PATH)
	for i := range count {
		length, _, _ := dragQueryFile.Call(handle, i, uintptr(unsafe.Pointer(&name[0])), uintptr(len(name)))
		paths = append(paths, windows.UTF16ToString(name[:length]))
	}
	return strings.Join(paths, "\n")
}

// writePicture offers a bitmap too, since many programs take no PNG.
func writePicture(ctx context.Context, file []byte) error {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return err
	}
	var bitmap bytes.Buffer
	if err := bmp.Encode(&bitmap, picture); err != nil {
		return err
	}
	return withClipboard(ctx, func() error {
		if emptied, _, err := emptyClipboard.Call(); emptied == 0 {
			return fmt.Errorf("the clipboard cannot be emptied: %w", err)
		}
		return errors.Join(set(formatPNG(), file), set(formatDIB, bitmap.Bytes()[bmpFileHeader:]))
	})
}

func set(format uintptr, data []byte) error {
	const moveable = 2
	handle, _, err := globalAlloc.Call(moveable, uintptr(len(data)))
	if handle == 0 {
		return fmt.Errorf("there is no memory for the clipboard: %w", err)
	}
	address, _, err := globalLock.Call(handle)
	if address != 0 {
		moveMemory.Call(address, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
		globalUnlock.Call(handle)
		var taken uintptr
		if taken, _, err = setClipboardData.Call(format, handle); taken != 0 {
			return nil // the system owns the memory now
		}
	}
	globalFree.Call(handle)
	return fmt.Errorf("the clipboard did not take the picture: %w", err)
}

// watch polls a counter, which costs next to nothing and needs no window.
func watch(ctx context.Context, changed func()) error {
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	last, _, _ := getSequenceNumber.Call()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if now, _, _ := getSequenceNumber.Call(); now != last {
			last = now
			changed()
		}
	}
}

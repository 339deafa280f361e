package platform

import (
	"os"
	"runtime"

	"golang.org/x/sys/windows"
)

var (
	user32     = windows.NewLazySystemDLL("user32.dll")
	isIconic   = user32.NewProc("IsIconic")
	showWindow = user32.NewProc("ShowWindow")
)

// Restore brings a window back if it is minimised, which giving it the focus does not do.
func Restore(window uintptr) {
	minimised, _, _ := isIconic.Call(window)
	if minimised != 0 {
		showWindow.Call(window, windows.SW_RESTORE)
	}
}

// Alert shows an error in a box if the program has no standard error, as after a double click.
func Alert(title, text string) {
	if _, err := os.Stderr.Stat(); err == nil {
		return
	}
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
}

// InApartment runs f on a thread that is a single-threaded apartment of COM, as the system's file dialogs need.
// On any other, Wine's dialog for saving opens in no folder.
func InApartment(f func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) == nil {
		defer windows.CoUninitialize()
	}
	f()
}

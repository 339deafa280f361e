package platform

import (
	"os"

	"golang.org/x/sys/windows"
)

var isIconic = windows.NewLazySystemDLL("user32.dll").NewProc("IsIconic")

// Restore brings a window back if it is minimised, which giving it the focus does not do.
func Restore(window uintptr) {
	minimised, _, _ := isIconic.Call(window)
	if minimised != 0 {
		windows.ShowWindow(windows.HWND(window), windows.SW_RESTORE)
	}
}

// Alert shows an error in a box if the program has no standard error, as after a double click.
func Alert(title, text string) {
	if _, err := os.Stderr.Stat(); err == nil {
		return
	}
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
}

package platform

import (
	"os"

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

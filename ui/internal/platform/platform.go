// Package platform holds the habits of each desktop that Fyne leaves to the app. It uses no cgo.
package platform

import "runtime"

// Mac reports whether shortcuts use Cmd, and the menus are the system's.
const Mac = runtime.GOOS == "darwin"

// Shortcut names a key with the usual modifier, for hints and help: "Ctrl+V", or "Cmd+V" on a Mac.
func Shortcut(key string) string {
	if Mac {
		return "Cmd+" + key
	}
	return "Ctrl+" + key
}

//go:build !windows && !darwin

package capture

import "os"

// System returns the desktop that the app runs on. Under Wayland, X11 would show none but XWayland's windows.
func System() Desktop {
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		return portal{}
	}
	return Connector(connectX11)
}

package capture

// System returns the desktop that the app runs on.
func System() Desktop { return screencapture{program: "/usr/sbin/screencapture"} }

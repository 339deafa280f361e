package screen

// A Native is what the system's own window can do, beyond Fyne's.
type Native interface {
	// Handle is the system's name for the window, or 0 while it has none.
	Handle() uintptr
	// Raise brings the window to the front.
	Raise()
	// StayOnTop keeps the window over those of other programs, or no longer.
	StayOnTop(bool)
}

// noNative is that of a window which is only drawn in memory.
type noNative struct{}

func (noNative) Handle() uintptr { return 0 }
func (noNative) Raise()          {}
func (noNative) StayOnTop(bool)  {}

// The names of two actions that are offered in several places.
const (
	ReadScreen = "Read the screen"
	StayOnTop  = "Stay on top"
)

// A Waiter is told while something is being read that may replace what it shows.
type Waiter interface{ Awaiting(bool) }

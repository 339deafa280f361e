package ui

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"

	"puzzle-arena/ui/internal/platform"
)

// withoutWindow ends the advice on a window that cannot open.
const withoutWindow = `or use "puzzle-arena solve FILE", which needs no window`

var errNoOpenGL = errors.New("the window needs OpenGL 2.1, which this display does not offer; " +
	"install or update the graphics driver, " + withoutWindow)

func noDisplayError() error {
	cause := "the window needs a desktop"
	if runtime.GOOS != "windows" && !platform.Mac {
		cause = "the window needs X11 or XWayland, and DISPLAY is not set"
		if display := os.Getenv("DISPLAY"); display != "" {
			cause = fmt.Sprintf("the window needs X11 or XWayland, and DISPLAY=%s cannot be opened", display)
		}
	}
	return fmt.Errorf("%s; start it from your desktop, %s", cause, withoutWindow)
}

// newWindow connects to the display.
func newWindow(app fyne.App) (fyne.Window, error) {
	var window fyne.Window
	connected := attempt(func() bool {
		window = app.NewWindow(appName)
		return true
	})
	if !connected {
		return nil, noDisplayError()
	}
	return window, nil
}

// show puts the window on the screen. Where it cannot, Fyne would run on without one.
func show(window fyne.Window) error {
	shown := attempt(func() bool {
		window.Show()
		return nativeHandle(window) != 0
	})
	if !shown {
		return errNoOpenGL
	}
	return nil
}

// attempt runs a step that GLFW may fail by panicking. What Fyne logs is held back, and dropped after a failure.
func attempt(step func() bool) (succeeded bool) {
	usual := log.Writer()
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(usual)
		cause := recover()
		if _, fromGLFW := cause.(*glfw.Error); cause != nil && !fromGLFW {
			panic(cause)
		}
		if succeeded {
			_, _ = logged.WriteTo(usual)
		}
	}()
	return step()
}

// nativeHandle is 0 while the system has no such window.
func nativeHandle(window fyne.Window) (handle uintptr) {
	window.(driver.NativeWindow).RunNative(func(context any) {
		switch native := context.(type) {
		case driver.X11WindowContext:
			handle = native.WindowHandle
		case driver.WaylandWindowContext:
			handle = native.WaylandSurface
		case driver.WindowsWindowContext:
			handle = native.HWND
		case driver.MacWindowContext:
			handle = native.NSWindow
		}
	})
	return handle
}

// A nativeWindow implements screen.Native for a window that is on show.
type nativeWindow struct{ window fyne.Window }

func (n nativeWindow) Handle() uintptr { return nativeHandle(n.window) }

func (n nativeWindow) Raise() {
	platform.Restore(n.Handle())
	n.window.RequestFocus()
}

// StayOnTop asks GLFW, which can do it on every system. Fyne gives out GLFW's window only as the current context.
func (n nativeWindow) StayOnTop(wanted bool) {
	floating := glfw.False
	if wanted {
		floating = glfw.True
	}
	n.window.(interface{ RunWithContext(func()) }).RunWithContext(func() {
		glfw.GetCurrentContext().SetAttrib(glfw.Floating, floating)
	})
}

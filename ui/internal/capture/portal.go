//go:build !windows && !darwin

package capture

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"time"

	"github.com/godbus/dbus/v5"
)

// The desktop portal's names on the session bus.
const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	screenshotMethod = "org.freedesktop.portal.Screenshot.Screenshot"
	requestInterface = "org.freedesktop.portal.Request"
	notAllowed       = "org.freedesktop.portal.Error.NotAllowed"
)

// portalTimeout leaves time to read the desktop's question and answer it. The app's window is hidden meanwhile.
const portalTimeout = time.Minute

var errPortalRefused = fmt.Errorf(
	"%w. Allow screenshots for Puzzle Arena in your desktop's privacy settings, or paste one", ErrRefused)

// portal is a Wayland desktop, which gives a screenshot as a file, and may ask the user first.
type portal struct{}

func (portal) Direct() bool { return false }

func (portal) Connect() (Display, error) {
	return nil, errors.New("a board cannot be followed on Wayland, where the desktop may ask before every picture. " +
		"Read the screen again after a move")
}

func (portal) Take(ctx context.Context, _ uintptr) (Shot, error) {
	ctx, cancel := context.WithTimeout(ctx, portalTimeout)
	defer cancel()
	path, err := askPortal(ctx)
	if errors.Is(err, ErrRefused) {
		return Shot{}, err
	}
	if err != nil {
		return Shot{}, fmt.Errorf("the desktop gave no picture of the screen (%w). "+
			"See that xdg-desktop-portal is installed, or paste a screenshot", err)
	}

	picture, err := sideBySide(path)
	// The desktop saves the whole screen, often among the user's own pictures.
	if failure := os.Remove(path); err == nil && failure != nil {
		err = fmt.Errorf("the desktop's picture of the screen could not be deleted: %w", failure)
	}
	return Shot{Image: picture}, err
}

// askPortal returns the path of a new screenshot. It listens before it calls, as an answer may come at once;
// the portal library that Fyne uses does so afterwards, and cannot be cancelled.
func askPortal(ctx context.Context) (string, error) {
	bus, err := connectBus()
	if err != nil {
		return "", err
	}
	defer bus.Close() // which ends a request that is still open

	signals := make(chan *dbus.Signal, 1)
	bus.Signal(signals)
	err = bus.AddMatchSignalContext(ctx, dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response"))
	if err != nil {
		return "", err
	}

	var request dbus.ObjectPath
	options := map[string]dbus.Variant{"interactive": dbus.MakeVariant(false)}
	err = bus.Object(portalName, portalPath).CallWithContext(ctx, screenshotMethod, 0, "", options).Store(&request)
	if failure, ok := errors.AsType[dbus.Error](err); ok && failure.Name == notAllowed {
		return "", errPortalRefused
	}
	if err != nil {
		return "", err
	}

	for {
		select {
		case <-ctx.Done():
			return "", errors.New("it did not answer")
		case signal, open := <-signals:
			if !open {
				return "", errors.New("the session bus has closed")
			}
			if signal.Path == request {
				return pathIn(signal)
			}
		}
	}
}

// connectBus never starts a session bus, as the usual call would where there is none.
func connectBus() (*dbus.Conn, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	if err := bus.Auth(nil); err != nil {
		return nil, errors.Join(err, bus.Close())
	}
	if err := bus.Hello(); err != nil {
		return nil, errors.Join(err, bus.Close())
	}
	return bus, nil
}

func pathIn(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	if status != 0 {
		return "", errPortalRefused
	}

	uri, _ := results["uri"].Value().(string)
	file, err := url.Parse(uri)
	if err != nil || file.Scheme != "file" {
		return "", errors.New("its answer names no file")
	}
	return file.Path, nil
}

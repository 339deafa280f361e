//go:build !windows && !darwin

package capture

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"puzzle-arena/internal/xvfb"
)

// busConfig names no folder of services, so that the bus never starts the tester's real portal.
const busConfig = `<busconfig>
	<listen>unix:dir=%s</listen>
	<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`

// startWayland gives a test a session bus of its own, and returns its address.
func startWayland(t *testing.T) string {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	folder, err := os.MkdirTemp("", "bus") // the test's own folder may be too long for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	config := filepath.Join(folder, "bus.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, busConfig, folder), 0o600); err != nil {
		t.Fatal(err)
	}

	daemon := exec.Command("dbus-daemon", "--config-file", config, "--print-address")
	printed, err := daemon.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	xvfb.Run(t, daemon)
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	address := strings.TrimSpace(line)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	t.Setenv("WAYLAND_DISPLAY", "wayland-test")
	return address
}

// A responder sends a portal's answer to the request.
type responder func(status uint32, uri string)

// startPortal serves a portal that answers before its method returns, which is the earliest that one can.
func startPortal(t *testing.T, serve func(responder) *dbus.Error) {
	bus, err := dbus.Connect(startWayland(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bus.Close() })

	const request = portalPath + "/request/1_1/test"
	emit := func(path dbus.ObjectPath, status uint32, uri string) {
		results := map[string]dbus.Variant{"uri": dbus.MakeVariant(uri)}
		if err := bus.Emit(path, requestInterface+".Response", status, results); err != nil {
			t.Error(err)
		}
	}
	screenshot := func(_ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		emit(request+"_of_another_program", 1, "")
		return request, serve(func(status uint32, uri string) { emit(request, status, uri) })
	}
	methods := map[string]any{"Screenshot": screenshot}
	if err := bus.ExportMethodTable(methods, portalPath, "org.freedesktop.portal.Screenshot"); err != nil {
		t.Fatal(err)
	}
	if _, err := bus.RequestName(portalName, 0); err != nil {
		t.Fatal(err)
	}
}

func answering(status uint32, uri string) func(responder) *dbus.Error {
	return func(respond responder) *dbus.Error {
		respond(status, uri)
		return nil
	}
}

func TestThePortalsPictureIsReadAndDeleted(t *testing.T) {
	file := url.URL{Scheme: "file", Path: plainFile(t, 30, 20, red)}
	startPortal(t, answering(0, file.String()))
	shot, err := System().Take(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	if shot.Image.Rect.Dx() != 30 || shot.Image.RGBAAt(29, 19) != red {
		t.Errorf("the picture is another, of %v", shot.Image.Rect)
	}
	if !isMissing(file.Path) {
		t.Error("the picture of the whole screen stays on the disk")
	}
}

func TestAPortalThatGivesNoPictureSaysWhy(t *testing.T) {
	forbidding := func(responder) *dbus.Error { return dbus.NewError(notAllowed, nil) }
	for name, c := range map[string]struct {
		serve func(responder) *dbus.Error
		want  string
	}{
		"the user says no": {answering(1, ""), "was refused. Allow screenshots"},
		"they once did":    {answering(2, ""), "was refused. Allow screenshots"},
		"it is forbidden":  {forbidding, "was refused. Allow screenshots"},
		"it names no file": {answering(0, "nothing"), "names no file"},
	} {
		t.Run(name, func(t *testing.T) {
			startPortal(t, c.serve)
			if _, err := System().Take(t.Context(), 0); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("it says %v", err)
			}
		})
	}
}

func TestWaitingForThePortalCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	startPortal(t, func(responder) *dbus.Error {
		cancel()
		return nil
	})
	if _, err := System().Take(ctx, 0); err == nil || errors.Is(err, ErrRefused) {
		t.Errorf("it says %v", err)
	}
}

func TestADesktopWithoutAPortalNamesIt(t *testing.T) {
	startWayland(t)
	if _, err := System().Take(t.Context(), 0); err == nil || !strings.Contains(err.Error(), "xdg-desktop-portal") {
		t.Errorf("it says %v", err)
	}
}

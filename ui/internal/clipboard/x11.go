//go:build !windows && !darwin

package clipboard

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"slices"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

func init() {
	xgb.Logger = log.New(io.Discard, "", 0) // it reports every display that has no password
}

// An xClient is one connection to the X server, with a hidden window to talk through.
type xClient struct {
	conn   *xgb.Conn
	window xproto.Window
	// The atoms of the selection protocol, and the property that data arrives in.
	clipboard, targets, incr, png, inbox xproto.Atom
}

// learnXFixes runs on the first connection, since xfixes.Init writes tables that every connection reads without a lock.
var learnXFixes sync.Once

func connectX11() (*xClient, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, fmt.Errorf("the clipboard cannot be reached: %w", err)
	}
	learnXFixes.Do(func() { _ = xfixes.Init(conn) }) // enableXFixes reports its absence
	x := &xClient{conn: conn}
	if err := x.prepare(); err != nil {
		conn.Close()
		return nil, err
	}
	return x, nil
}

func (x *xClient) prepare() error {
	atoms, err := x.atoms("CLIPBOARD", "TARGETS", "INCR", pngType, "PUZZLE_ARENA_INBOX")
	if err != nil {
		return err
	}
	x.clipboard, x.targets, x.incr, x.png, x.inbox = atoms[0], atoms[1], atoms[2], atoms[3], atoms[4]
	if x.window, err = xproto.NewWindowId(x.conn); err != nil {
		return err
	}
	root := xproto.Setup(x.conn).DefaultScreen(x.conn).Root
	return xproto.CreateWindowChecked(x.conn, 0, x.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

func (x *xClient) atoms(names ...string) ([]xproto.Atom, error) {
	cookies := make([]xproto.InternAtomCookie, len(names))
	for i, name := range names {
		cookies[i] = xproto.InternAtom(x.conn, false, uint16(len(name)), name)
	}
	atoms := make([]xproto.Atom, len(names))
	for i, cookie := range cookies {
		reply, err := cookie.Reply()
		if reply == nil {
			return nil, errors.Join(errDisplayLost, err)
		}
		atoms[i] = reply.Atom
	}
	return atoms, nil
}

var errDisplayLost = errors.New("the display does not answer")

// closeWith closes the connection when ctx ends, which wakes whatever waits on
// it. The function returned closes it sooner.
func (x *xClient) closeWith(ctx context.Context) func() {
	stop := context.AfterFunc(ctx, x.conn.Close)
	return func() {
		if stop() {
			x.conn.Close()
		}
	}
}

// await returns the next event of one type that wanted accepts.
func await[E xgb.Event](x *xClient, wanted func(E) bool) (E, error) {
	for {
		event, err := x.conn.WaitForEvent()
		found, ok := event.(E)
		if event == nil && err == nil {
			return found, errDisplayLost
		}
		if ok && wanted(found) {
			return found, nil
		}
	}
}

func readX11(ctx context.Context, pictureOnly bool) (Content, error) {
	x, err := connectX11()
	if err != nil {
		return Content{}, err
	}
	defer x.closeWith(ctx)()

	forms := slices.Concat(pictureTypes, fileTypes, textTypes, refusedTypes)
	atoms, err := x.atoms(forms...)
	if err != nil {
		return Content{}, err
	}
	targets, err := x.convert(x.targets)
	if err != nil {
		return Content{}, err
	}
	var offered []string
	for ; len(targets) >= 4; targets = targets[4:] {
		if i := slices.Index(atoms, xproto.Atom(xgb.Get32(targets))); i >= 0 {
			offered = append(offered, forms[i])
		}
	}
	return readBest(offered, pictureOnly, func(form string) ([]byte, error) {
		return x.convert(atoms[slices.Index(forms, form)])
	})
}

// convert asks the clipboard's owner for one form. With no owner, or if it declines, that is no data.
func (x *xClient) convert(target xproto.Atom) ([]byte, error) {
	xproto.ConvertSelection(x.conn, x.window, x.clipboard, target, x.inbox, xproto.TimeCurrentTime)
	notice, err := await(x, func(e xproto.SelectionNotifyEvent) bool { return e.Target == target })
	if err != nil || notice.Property == xproto.AtomNone {
		return nil, err
	}
	data, kind, err := x.emptyInbox()
	if err != nil || kind != x.incr {
		return data, err
	}
	// Large data comes in pieces, each once the last is taken, and ends with an empty one.
	for data = nil; len(data) <= maxBytes; {
		_, err := await(x, func(e xproto.PropertyNotifyEvent) bool {
			return e.Atom == x.inbox && e.State == xproto.PropertyNewValue
		})
		if err != nil {
			return nil, err
		}
		piece, kind, err := x.emptyInbox()
		if err != nil || len(piece) == 0 && kind != xproto.AtomNone {
			return data, err
		}
		data = append(data, piece...)
	}
	return nil, errTooLarge
}

func (x *xClient) emptyInbox() ([]byte, xproto.Atom, error) {
	reply, err := xproto.GetProperty(x.conn, true, x.window, x.inbox, xproto.GetPropertyTypeAny, 0, maxBytes/4).Reply()
	switch {
	case reply == nil:
		return nil, 0, errors.Join(errDisplayLost, err)
	case reply.BytesAfter > 0:
		return nil, 0, errTooLarge
	}
	return reply.Value, reply.Type, nil
}

// enableXFixes is the part of xfixes.Init that belongs to one connection.
func (x *xClient) enableXFixes() error {
	const name = "XFIXES"
	reply, err := xproto.QueryExtension(x.conn, uint16(len(name)), name).Reply()
	if reply == nil || !reply.Present {
		return errors.Join(errors.New("the display has no XFIXES extension"), err)
	}
	x.conn.ExtLock.Lock()
	defer x.conn.ExtLock.Unlock()
	x.conn.Extensions[name] = reply.MajorOpcode
	return nil
}

// watchX11 sleeps until the server says that the clipboard has a new owner.
func watchX11(ctx context.Context, changed func()) error {
	x, err := connectX11()
	if err != nil {
		return err
	}
	defer x.closeWith(ctx)()
	if err := x.enableXFixes(); err != nil {
		return fmt.Errorf("the clipboard cannot be watched here: %w", err)
	}
	if _, err := xfixes.QueryVersion(x.conn, 1, 0).Reply(); err != nil {
		return err
	}
	xfixes.SelectSelectionInput(x.conn, x.window, x.clipboard, xfixes.SelectionEventMaskSetSelectionOwner)
	for {
		if _, err := await(x, func(e xfixes.SelectionNotifyEvent) bool { return e.Owner != xproto.WindowNone }); err != nil {
			return err
		}
		changed()
	}
}

//go:build !windows && !darwin

package clipboard

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"slices"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

func init() {
	xgb.Logger = log.New(io.Discard, "", 0) // it reports every display that has no password
}

var errDisplayLost = errors.New("the display does not answer")

// An xClient is one connection to the X server, with a hidden window to talk through.
type xClient struct {
	conn   *xgb.Conn
	window xproto.Window

	// The atoms of the selection protocol (ICCCM, section 2) and of clipboard managers.
	clipboard, targets, timestamp, multiple, incr xproto.Atom
	manager, saveTargets                          xproto.Atom
	png                                           xproto.Atom
	inbox                                         xproto.Atom // the property that data arrives in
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
	if err := errors.Join(x.internAtoms(), x.createWindow()); err != nil {
		conn.Close()
		return nil, err
	}
	return x, nil
}

func (x *xClient) internAtoms() error {
	fields := map[string]*xproto.Atom{
		"CLIPBOARD":          &x.clipboard,
		"TARGETS":            &x.targets,
		"TIMESTAMP":          &x.timestamp,
		"MULTIPLE":           &x.multiple,
		"INCR":               &x.incr,
		"CLIPBOARD_MANAGER":  &x.manager,
		"SAVE_TARGETS":       &x.saveTargets,
		pngType:              &x.png,
		"PUZZLE_ARENA_INBOX": &x.inbox,
	}
	atoms, err := x.atoms(slices.Collect(maps.Keys(fields)))
	for name, atom := range atoms {
		*fields[name] = atom
	}
	return err
}

// atoms looks names up in one round trip.
func (x *xClient) atoms(names []string) (map[string]xproto.Atom, error) {
	cookies := map[string]xproto.InternAtomCookie{}
	for _, name := range names {
		cookies[name] = xproto.InternAtom(x.conn, false, uint16(len(name)), name)
	}
	atoms := map[string]xproto.Atom{}
	for name, cookie := range cookies {
		reply, err := cookie.Reply()
		if reply == nil {
			return nil, errors.Join(errDisplayLost, err)
		}
		atoms[name] = reply.Atom
	}
	return atoms, nil
}

func (x *xClient) createWindow() error {
	window, err := xproto.NewWindowId(x.conn)
	if err != nil {
		return err
	}
	x.window = window
	root := xproto.Setup(x.conn).DefaultScreen(x.conn).Root
	return xproto.CreateWindowChecked(x.conn, 0, window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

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

// putWords sets a property to a list of atoms or numbers.
func putWords[W ~uint32](x *xClient, to xProperty, kind xproto.Atom, words ...W) {
	data := make([]byte, wordSize*len(words))
	for i, word := range words {
		xgb.Put32(data[wordSize*i:], uint32(word))
	}
	xproto.ChangeProperty(x.conn, xproto.PropModeReplace, to.window, to.name, kind, 32, uint32(len(words)), data)
}

// An xProperty is where one program leaves data for another.
type xProperty struct {
	window xproto.Window
	name   xproto.Atom
}

// wordSize is the bytes in an atom, and the unit in which a property's length is asked for.
const wordSize = 4

func decodeAtoms(data []byte) []xproto.Atom {
	atoms := make([]xproto.Atom, len(data)/wordSize)
	for i := range atoms {
		atoms[i] = xproto.Atom(xgb.Get32(data[wordSize*i:]))
	}
	return atoms
}

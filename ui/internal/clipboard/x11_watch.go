//go:build !windows && !darwin

package clipboard

import (
	"context"
	"errors"
	"fmt"

	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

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

	xfixes.SelectSelectionInput(x.conn, x.window, x.clipboard, xfixes.SelectionEventMaskSetSelectionOwner)
	for {
		_, err := await(x, func(e xfixes.SelectionNotifyEvent) bool { return e.Owner != xproto.WindowNone })
		if err != nil {
			return err
		}
		changed()
	}
}

// enableXFixes is the part of xfixes.Init that belongs to one connection.
func (x *xClient) enableXFixes() error {
	const name = "XFIXES"
	reply, err := xproto.QueryExtension(x.conn, uint16(len(name)), name).Reply()
	if reply == nil || !reply.Present {
		return errors.Join(errors.New("the display has no XFIXES extension"), err)
	}
	x.conn.ExtLock.Lock()
	x.conn.Extensions[name] = reply.MajorOpcode
	x.conn.ExtLock.Unlock()

	_, err = xfixes.QueryVersion(x.conn, 1, 0).Reply() // the server takes no other request before this
	return err
}

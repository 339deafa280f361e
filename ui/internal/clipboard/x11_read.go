//go:build !windows && !darwin

package clipboard

import (
	"context"
	"errors"
	"slices"

	"github.com/jezek/xgb/xproto"
)

func readX11(ctx context.Context, r request) (Content, error) {
	x, err := connectX11()
	if err != nil {
		return Content{}, err
	}
	defer x.closeWith(ctx)()

	known, err := x.atoms(slices.Concat(pictureTypes, fileTypes, textTypes, refusedTypes))
	if err != nil {
		return Content{}, err
	}
	listing, err := x.convert(x.targets, r.progress)
	if err != nil {
		return Content{}, err
	}
	offered := decodeAtoms(listing)

	var targets []string
	for name, atom := range known {
		if slices.Contains(offered, atom) {
			targets = append(targets, name)
		}
	}
	fetch := func(target string) ([]byte, error) { return x.convert(known[target], r.progress) }
	return offer{targets: targets, fetch: fetch}.read(r)
}

// convert asks the clipboard's owner for one target. With no owner, or if it declines, that is no data.
func (x *xClient) convert(target xproto.Atom, progress func()) ([]byte, error) {
	xproto.ConvertSelection(x.conn, x.window, x.clipboard, target, x.inbox, xproto.TimeCurrentTime)
	notice, err := await(x, func(e xproto.SelectionNotifyEvent) bool { return e.Target == target })
	if err != nil || notice.Property == xproto.AtomNone {
		return nil, err
	}
	progress()
	data, kind, err := x.emptyInbox()
	if kind == x.incr {
		return x.receivePieces(progress)
	}
	return data, err
}

// receivePieces takes large data, which comes in pieces, each once the last is taken, and ends with an empty one.
func (x *xClient) receivePieces(progress func()) ([]byte, error) {
	var data []byte
	for len(data) <= maxBytes {
		_, err := await(x, func(e xproto.PropertyNotifyEvent) bool {
			return e.Atom == x.inbox && e.State == xproto.PropertyNewValue
		})
		if err != nil {
			return nil, err
		}
		progress()

		piece, kind, err := x.emptyInbox()
		if err != nil {
			return nil, err
		}
		if len(piece) == 0 && kind != xproto.AtomNone {
			return data, nil
		}
		data = append(data, piece...)
	}
	return nil, errTooLarge
}

func (x *xClient) emptyInbox() ([]byte, xproto.Atom, error) {
	const andDelete = true
	cookie := xproto.GetProperty(x.conn, andDelete, x.window, x.inbox, xproto.GetPropertyTypeAny, 0, maxBytes/wordSize)
	reply, err := cookie.Reply()
	switch {
	case reply == nil:
		return nil, 0, errors.Join(errDisplayLost, err)
	case reply.BytesAfter > 0:
		return nil, 0, errTooLarge
	}
	return reply.Value, reply.Type, nil
}

//go:build !windows && !darwin

package clipboard

import (
	"context"
	"maps"
	"sync/atomic"

	"github.com/jezek/xgb/xproto"
)

// pieceSize keeps each request under the protocol's 256 kB.
const pieceSize = 240 << 10

// An xOwner holds a picture for other programs, since X11 stores no clipboard itself.
type xOwner struct {
	*xClient
	picture []byte
	since   xproto.Timestamp     // when it took the clipboard
	unsent  map[xProperty][]byte // of the transfers under way
	done    chan struct{}        // closed once it serves no more
}

// lastOwner holds the last picture written, unless another program has copied since.
var lastOwner atomic.Pointer[xOwner]

func writeX11(ctx context.Context, png []byte) error {
	x, err := connectX11()
	if err != nil {
		return err
	}
	stop := context.AfterFunc(ctx, x.conn.Close)
	since, err := x.own(x.clipboard)
	if !stop() {
		return context.Cause(ctx)
	}
	if err != nil {
		x.conn.Close()
		return err
	}

	owner := &xOwner{xClient: x, picture: png, since: since, unsent: map[xProperty][]byte{}, done: make(chan struct{})}
	lastOwner.Store(owner)
	go owner.serve()
	return nil
}

// own takes a selection. It returns the server's time, which only an event tells.
func (x *xClient) own(selection xproto.Atom) (xproto.Timestamp, error) {
	xproto.ChangeProperty(x.conn, xproto.PropModeAppend, x.window, x.inbox, xproto.AtomString, 8, 0, nil)
	event, err := await(x, func(e xproto.PropertyNotifyEvent) bool { return e.Atom == x.inbox })
	if err != nil {
		return 0, err
	}
	return event.Time, xproto.SetSelectionOwnerChecked(x.conn, x.window, selection, event.Time).Check()
}

// persist asks the clipboard manager to take the picture over, and waits for its answer.
// Where there is no manager, the server answers at once.
func persist(ctx context.Context) {
	o := lastOwner.Swap(nil)
	if o == nil {
		return
	}
	putWords(o.xClient, xProperty{window: o.window, name: o.inbox}, xproto.AtomAtom, o.png)
	xproto.ConvertSelection(o.conn, o.window, o.manager, o.saveTargets, o.inbox, o.since)
	select {
	case <-o.done:
	case <-ctx.Done():
	}
}

// serve answers requests until the clipboard has passed to another program and the last transfer is over.
func (o *xOwner) serve() {
	defer close(o.done)
	defer o.conn.Close()
	defer lastOwner.CompareAndSwap(o, nil)

	owning := true
	for owning || len(o.unsent) > 0 {
		event, err := o.conn.WaitForEvent()
		switch e := event.(type) {
		case xproto.SelectionRequestEvent:
			o.answer(e)
		case xproto.PropertyNotifyEvent:
			if e.State == xproto.PropertyDelete {
				o.sendPiece(xProperty{window: e.Window, name: e.Atom})
			}
		case xproto.DestroyNotifyEvent:
			maps.DeleteFunc(o.unsent, func(to xProperty, _ []byte) bool { return to.window == e.Window })
		case xproto.SelectionClearEvent, xproto.SelectionNotifyEvent: // another's copy, or the answer to persist
			owning = false
		case nil:
			if err == nil { // the connection is gone; an error only means that a requestor is
				return
			}
		}
	}
}

func (o *xOwner) answer(request xproto.SelectionRequestEvent) {
	to := xProperty{window: request.Requestor, name: request.Property}
	if to.name == xproto.AtomNone { // as old programs ask
		to.name = request.Target
	}
	var sent bool
	if request.Target == o.multiple {
		sent = o.sendMultiple(to)
	} else {
		sent = o.send(request.Target, to)
	}

	notice := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
	}
	if sent {
		notice.Property = to.name
	}
	xproto.SendEvent(o.conn, false, to.window, xproto.EventMaskNoEvent, string(notice.Bytes()))
}

// send puts one target in a requestor's property, and reports whether it could.
func (o *xOwner) send(target xproto.Atom, to xProperty) bool {
	switch target {
	case o.targets:
		putWords(o.xClient, to, xproto.AtomAtom, o.targets, o.timestamp, o.multiple, o.saveTargets, o.png)
	case o.timestamp:
		putWords(o.xClient, to, xproto.AtomInteger, o.since)
	case o.png:
		return o.sendPicture(to)
	default:
		return false
	}
	return true
}

// sendMultiple serves a list of pairs, each a target and a property, and strikes out those that it cannot.
func (o *xOwner) sendMultiple(list xProperty) bool {
	const maxWords = pieceSize / wordSize
	reply, _ := xproto.GetProperty(o.conn, false, list.window, list.name, xproto.AtomAny, 0, maxWords).Reply()
	if reply == nil || reply.Format != 32 {
		return false
	}
	pairs := decodeAtoms(reply.Value)
	for i := 0; i+1 < len(pairs); i += 2 {
		sent := o.send(pairs[i], xProperty{window: list.window, name: pairs[i+1]})
		if !sent {
			pairs[i+1] = xproto.AtomNone
		}
	}
	putWords(o.xClient, list, reply.Type, pairs...)
	return true
}

func (o *xOwner) sendPicture(to xProperty) bool {
	if len(o.picture) <= pieceSize {
		o.putBytes(to, o.picture)
		return true
	}
	events := []uint32{xproto.EventMaskPropertyChange | xproto.EventMaskStructureNotify}
	if err := xproto.ChangeWindowAttributesChecked(o.conn, to.window, xproto.CwEventMask, events).Check(); err != nil {
		return false
	}
	o.unsent[to] = o.picture
	putWords(o.xClient, to, o.incr, uint32(len(o.picture)))
	return true
}

func (o *xOwner) sendPiece(to xProperty) {
	rest, underWay := o.unsent[to]
	if !underWay {
		return
	}
	size := min(len(rest), pieceSize)
	o.putBytes(to, rest[:size])
	if size == 0 {
		delete(o.unsent, to)
	} else {
		o.unsent[to] = rest[size:]
	}
}

func (o *xOwner) putBytes(to xProperty, data []byte) {
	xproto.ChangeProperty(o.conn, xproto.PropModeReplace, to.window, to.name, o.png, 8, uint32(len(data)), data)
}

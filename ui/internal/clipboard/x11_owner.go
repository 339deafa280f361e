//go:build !windows && !darwin

package clipboard

import (
	"encoding/binary"

	"github.com/jezek/xgb/xproto"
)

// pieceSize keeps each request under the protocol's 256 kB.
const pieceSize = 240 << 10

// An xOwner holds a picture for other programs, since X11 stores no clipboard itself.
type xOwner struct {
	*xClient
	picture []byte
	unsent  map[xDestination][]byte // of the transfers under way
}

type xDestination struct {
	window   xproto.Window
	property xproto.Atom
}

func writeX11(png []byte) error {
	x, err := connectX11()
	if err != nil {
		return err
	}
	if err := x.own(); err != nil {
		x.conn.Close()
		return err
	}
	go xOwner{x, png, make(map[xDestination][]byte)}.serve()
	return nil
}

func (x *xClient) own() error {
	return xproto.SetSelectionOwnerChecked(x.conn, x.window, x.clipboard, xproto.TimeCurrentTime).Check()
}

// serve answers requests until another program owns the clipboard and the last transfer is over.
func (o xOwner) serve() {
	defer o.conn.Close()
	for owning := true; owning || len(o.unsent) > 0; {
		event, err := o.conn.WaitForEvent()
		switch e := event.(type) {
		case xproto.SelectionRequestEvent:
			o.answer(e)
		case xproto.PropertyNotifyEvent:
			if e.State == xproto.PropertyDelete {
				o.sendPiece(xDestination{e.Window, e.Atom})
			}
		case xproto.DestroyNotifyEvent:
			for to := range o.unsent {
				if to.window == e.Window {
					delete(o.unsent, to)
				}
			}
		case xproto.SelectionClearEvent:
			owning = false
		case nil:
			if err == nil { // the connection is gone; an error only means that a requestor is
				return
			}
		}
	}
}

func (o xOwner) answer(request xproto.SelectionRequestEvent) {
	to := xDestination{request.Requestor, request.Property}
	if to.property == xproto.AtomNone { // as old programs ask
		to.property = request.Target
	}
	switch {
	case request.Target == o.targets:
		o.putNumbers(to, xproto.AtomAtom, uint32(o.targets), uint32(o.png))
	case request.Target != o.png:
		to.property = xproto.AtomNone
	case len(o.picture) <= pieceSize:
		o.putBytes(to, o.picture)
	default:
		events := []uint32{xproto.EventMaskPropertyChange | xproto.EventMaskStructureNotify}
		if xproto.ChangeWindowAttributesChecked(o.conn, to.window, xproto.CwEventMask, events).Check() != nil {
			return
		}
		o.unsent[to] = o.picture
		o.putNumbers(to, o.incr, uint32(len(o.picture)))
	}
	notice := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: to.window, Selection: request.Selection, Target: request.Target, Property: to.property,
	}
	xproto.SendEvent(o.conn, false, to.window, xproto.EventMaskNoEvent, string(notice.Bytes()))
}

func (o xOwner) sendPiece(to xDestination) {
	rest, underWay := o.unsent[to]
	if !underWay {
		return
	}
	size := min(len(rest), pieceSize)
	o.putBytes(to, rest[:size])
	if o.unsent[to] = rest[size:]; size == 0 {
		delete(o.unsent, to)
	}
}

func (o xOwner) putBytes(to xDestination, data []byte) {
	xproto.ChangeProperty(o.conn, xproto.PropModeReplace, to.window, to.property, o.png, 8, uint32(len(data)), data)
}

func (o xOwner) putNumbers(to xDestination, kind xproto.Atom, numbers ...uint32) {
	var data []byte
	for _, number := range numbers {
		data = binary.LittleEndian.AppendUint32(data, number)
	}
	xproto.ChangeProperty(o.conn, xproto.PropModeReplace, to.window, to.property, kind, 32, uint32(len(numbers)), data)
}

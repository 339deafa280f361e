//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"puzzle-arena/internal/xvfb"
)

const size4K = 3840 * 2160 * 4

func TestReadOnX11(t *testing.T) {
	xvfb.Start(t)
	expectError(t, ErrEmpty)
	for _, c := range []struct {
		target string
		want   Content
	}{
		{"image/png", Content{Picture: noise(900)}},
		{"image/png", Content{Picture: noise(1_100_001)}}, // the first size that comes in pieces
		{"image/jpeg", Content{Picture: noise(70_002)}},
		{"image/bmp", Content{Picture: noise(size4K + 3)}},
		{"image/heic", Content{Picture: noise(104)}},
		{"text/uri-list", Content{Text: "file:///tmp/my%20shot.png\r\n"}},
		{"x-special/gnome-copied-files", Content{Text: "copy\nfile:///tmp/a.png"}},
		{"UTF8_STRING", Content{Text: "café, ♘f3"}},
	} {
		xvfb.Copy(t, c.target, append(c.want.Picture, c.want.Text...))
		expect(t, c.want)
	}
	xvfb.Copy(t, "application/x-unknown", []byte("?"))
	expectError(t, ErrEmpty)
}

func TestWriteOnX11(t *testing.T) {
	xvfb.Start(t)
	for _, size := range []int{500, pieceSize, pieceSize + 1, 8 << 20} {
		picture := noise(size)
		write(t, picture)
		if got := xvfb.Paste(pngType); !bytes.Equal(got, picture) {
			t.Errorf("xclip got %d bytes of %d", len(got), size)
		}
		expect(t, Content{Picture: picture})
	}
}

func write(t *testing.T, picture []byte) {
	t.Helper()
	if err := WritePicture(t.Context(), picture); err != nil {
		t.Fatal(err)
	}
}

// connect returns another program's connection.
func connect(t *testing.T) *xClient {
	t.Helper()
	x, err := connectX11()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(x.conn.Close)
	return x
}

func TestReadGivesUpOnASilentOwner(t *testing.T) {
	xvfb.Start(t)
	beImpatient(t)
	silent := connect(t)
	if _, err := silent.own(silent.clipboard); err != nil {
		t.Fatal(err)
	}
	expectError(t, errSilent)
}

func TestTheOwnerServesSeveralTargetsAtOnce(t *testing.T) {
	xvfb.Start(t)
	write(t, []byte("a picture"))
	x := connect(t)
	// Any atom can name a property.
	const forPicture, forTime, forText = xproto.AtomCutBuffer0, xproto.AtomCutBuffer1, xproto.AtomCutBuffer2
	asked := []xproto.Atom{x.png, forPicture, x.timestamp, forTime, xproto.AtomString, forText}
	putWords(x, xProperty{window: x.window, name: x.inbox}, xproto.AtomAtom, asked...)

	answer, err := x.convert(x.multiple, func() {})
	if want := append(asked[:5:5], xproto.AtomNone); err != nil || !slices.Equal(decodeAtoms(answer), want) {
		t.Fatalf("got %v, want %v: %v", decodeAtoms(answer), want, err)
	}
	x.inbox = forPicture
	if picture, _, _ := x.emptyInbox(); string(picture) != "a picture" {
		t.Errorf("the picture is %q", picture)
	}
	x.inbox = forTime
	stamp, kind, _ := x.emptyInbox()
	if kind != xproto.AtomInteger || xgb.Get32(stamp) == xproto.TimeCurrentTime {
		t.Errorf("the timestamp is %v, of type %d", stamp, kind)
	}
}

// manageClipboard is a clipboard manager for one program's end. It returns what it saved.
func manageClipboard(x *xClient) ([]byte, error) {
	request, err := await(x, func(e xproto.SelectionRequestEvent) bool { return e.Target == x.saveTargets })
	if err != nil {
		return nil, err
	}
	wanted, err := xproto.GetProperty(x.conn, false, request.Requestor, request.Property, xproto.AtomAtom, 0, 1).Reply()
	if err != nil {
		return nil, err
	}
	saved, err := x.convert(decodeAtoms(wanted.Value)[0], func() {})
	done := xproto.SelectionNotifyEvent{Requestor: request.Requestor, Selection: x.manager, Target: x.saveTargets}
	xproto.SendEvent(x.conn, false, request.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
	return saved, err
}

func TestAClipboardManagerGetsTheCopyAtTheEnd(t *testing.T) {
	xvfb.Start(t)
	write(t, noise(9))
	persist(t.Context()) // with no manager, there is nothing to wait for

	manager := connect(t)
	if _, err := manager.own(manager.manager); err != nil {
		t.Fatal(err)
	}
	picture := noise(3 * pieceSize)
	write(t, picture)
	if offered := xvfb.Paste("TARGETS"); !bytes.Contains(offered, []byte("SAVE_TARGETS")) {
		t.Errorf("the owner offers %s", offered)
	}

	ended := make(chan struct{})
	go func() {
		persist(t.Context())
		close(ended)
	}()
	if saved, err := manageClipboard(manager); err != nil || !bytes.Equal(saved, picture) {
		t.Errorf("the manager saved %d bytes of %d: %v", len(saved), len(picture), err)
	}
	<-ended
}

func TestWatchSeesOnlyOthersPictures(t *testing.T) {
	xvfb.Start(t)
	found := startWatch(t)
	awaitWatch(t, found, func(picture []byte) { xvfb.Copy(t, pngType, picture) })

	xvfb.Copy(t, "UTF8_STRING", []byte("a password"))
	write(t, []byte("our own copy"))
	time.Sleep(100 * time.Millisecond) // a chance to report it wrongly
	xvfb.Copy(t, pngType, []byte("a screenshot"))
	expectNext(t, found, "a screenshot")
}

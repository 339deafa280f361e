//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"puzzle-arena/internal/xvfb"
)

// noise stands for a picture file, which this package never looks into.
func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

const size4K = 3840 * 2160 * 4

func TestReadOnX11(t *testing.T) {
	xvfb.Start(t)
	if _, err := Read(t.Context()); !errors.Is(err, ErrEmpty) {
		t.Errorf("an empty clipboard gave %v", err)
	}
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
		got, err := Read(t.Context())
		if err != nil || got.Text != c.want.Text || !bytes.Equal(got.Picture, c.want.Picture) {
			t.Errorf("%s: got %d bytes of %d and %q: %v", c.target, len(got.Picture), len(c.want.Picture), got.Text, err)
		}
	}
	xvfb.Copy(t, "application/x-unknown", []byte("?"))
	if _, err := Read(t.Context()); !errors.Is(err, ErrEmpty) {
		t.Errorf("an unknown form gave %v", err)
	}
}

func TestWriteOnX11(t *testing.T) {
	xvfb.Start(t)
	for _, size := range []int{500, pieceSize, pieceSize + 1, 8 << 20} {
		picture := noise(size)
		if err := WritePicture(t.Context(), picture); err != nil {
			t.Fatal(err)
		}
		if got := xvfb.Paste(pngType); !bytes.Equal(got, picture) {
			t.Errorf("xclip got %d bytes of %d", len(got), size)
		}
		if got, err := Read(t.Context()); err != nil || !bytes.Equal(got.Picture, picture) {
			t.Errorf("Read got %d bytes of %d: %v", len(got.Picture), size, err)
		}
	}
}

func TestReadGivesUpOnASilentOwner(t *testing.T) {
	xvfb.Start(t)
	silent, err := connectX11()
	if err != nil {
		t.Fatal(err)
	}
	defer silent.conn.Close()
	if _, err := silent.own(silent.clipboard); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := Read(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}

func TestWatchSeesOnlyOthersPictures(t *testing.T) {
	xvfb.Start(t)
	ctx, cancel := context.WithCancel(t.Context())
	found, ended := make(chan []byte, 1000), make(chan error)
	go func() { ended <- Watch(ctx, func(picture []byte) { found <- picture }) }()

	const probe = "probe "
	probes := 0
	xvfb.Await(t, "the watch to begin", func() bool {
		probes++
		xvfb.Copy(t, pngType, []byte(probe+strconv.Itoa(probes)))
		return len(found) > 0
	})
	xvfb.Copy(t, "UTF8_STRING", []byte("a password"))
	if err := WritePicture(ctx, []byte("our own copy")); err != nil {
		t.Fatal(err)
	}
	time.Sleep(100 * time.Millisecond) // a chance to report it wrongly
	xvfb.Copy(t, pngType, []byte("a screenshot"))
	xvfb.Await(t, "the screenshot", func() bool {
		select {
		case picture := <-found:
			if string(picture) != "a screenshot" && !bytes.HasPrefix(picture, []byte(probe)) {
				t.Errorf("the watch reported %q", picture)
			}
			return string(picture) == "a screenshot"
		default:
			return false
		}
	})
	cancel()
	if err := <-ended; err != nil {
		t.Errorf("the watch ended with %v", err)
	}
}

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
		form string
		want Content
	}{
		{"image/png", Content{noise(900), true}},
		{"image/png", Content{noise(1_100_001), true}}, // the first size that comes in pieces
		{"image/jpeg", Content{noise(70_002), true}},
		{"image/bmp", Content{noise(size4K + 3), true}},
		{"image/heic", Content{noise(104), true}},
		{"text/uri-list", Content{Data: []byte("file:///tmp/my%20shot.png\r\n")}},
		{"x-special/gnome-copied-files", Content{Data: []byte("copy\nfile:///tmp/a.png")}},
		{"UTF8_STRING", Content{Data: []byte("café, ♘f3")}},
	} {
		xvfb.Copy(t, c.form, c.want.Data)
		got, err := Read(t.Context())
		if err != nil || got.IsPicture != c.want.IsPicture || !bytes.Equal(got.Data, c.want.Data) {
			t.Errorf("%s of %d bytes: got %d bytes, picture %v, error %v", c.form, len(c.want.Data), len(got.Data), got.IsPicture, err)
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
		if got, err := Read(t.Context()); err != nil || !bytes.Equal(got.Data, picture) {
			t.Errorf("Read got %d bytes of %d: %v", len(got.Data), size, err)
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
	if err := silent.own(); err != nil {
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

func TestPixelsComeBeforeFilesAndText(t *testing.T) {
	offered := []string{"text/html", "UTF8_STRING", "text/uri-list", "image/jpeg", "image/png"}
	for _, want := range []string{"image/png", "image/jpeg", "text/uri-list", "UTF8_STRING"} {
		got, err := readBest(offered, false, func(form string) ([]byte, error) { return []byte(form), nil })
		if err != nil || string(got.Data) != want {
			t.Errorf("of %v it took %s (%v), want %s", offered, got.Data, err, want)
		}
		offered = offered[:len(offered)-1]
	}
}

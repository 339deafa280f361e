//go:build !darwin

package clipboard

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"puzzle-arena/internal/xvfb"
)

func TestMain(m *testing.M) {
	maxSilence = time.Minute // a loaded machine must not pass for a hung owner
	os.Exit(m.Run())
}

// beImpatient makes a hung owner quick to test.
func beImpatient(t *testing.T) {
	usual := maxSilence
	maxSilence = 100 * time.Millisecond
	t.Cleanup(func() { maxSilence = usual })
}

// noise stands for a picture file, which this package never looks into.
func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

func expect(t *testing.T, want Content) {
	t.Helper()
	got, err := Read(t.Context())
	if err != nil || got.Text != want.Text || !bytes.Equal(got.Picture, want.Picture) {
		t.Errorf("got %d bytes and %q, want %d and %q: %v",
			len(got.Picture), got.Text, len(want.Picture), want.Text, err)
	}
}

func expectError(t *testing.T, want error) {
	t.Helper()
	if _, err := Read(t.Context()); !errors.Is(err, want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

// startWatch watches until the test ends, and returns the pictures found.
func startWatch(t *testing.T) <-chan []byte {
	found := make(chan []byte, 1000)
	ended := make(chan error)
	go func() { ended <- Watch(t.Context(), func(picture []byte) { found <- picture }) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Errorf("the watch ended with %v", err)
		}
	})
	return found
}

const probe = "probe "

// awaitWatch copies one probe after another, until the watch has found one.
func awaitWatch(t *testing.T, found <-chan []byte, copyPicture func([]byte)) {
	t.Helper()
	probes := 0
	xvfb.Await(t, "the watch to begin", func() bool {
		if len(found) > 0 {
			return true
		}
		probes++
		copyPicture([]byte(probe + strconv.Itoa(probes)))
		return false
	})
}

// expectNext checks the next picture that a watch finds, other than probes.
func expectNext(t *testing.T, found <-chan []byte, want string) {
	t.Helper()
	picture := []byte(probe)
	xvfb.Await(t, want, func() bool {
		for len(found) > 0 && bytes.HasPrefix(picture, []byte(probe)) {
			picture = <-found
		}
		return !bytes.HasPrefix(picture, []byte(probe))
	})
	if string(picture) != want {
		t.Errorf("the watch found %q, want %q", picture, want)
	}
}

func TestAPictureOutweighsTheFailureOfItsText(t *testing.T) {
	half := func(context.Context, request) (Content, error) {
		return Content{Picture: noise(9)}, errTooLarge
	}
	if got, err := readInTime(t.Context(), half, request{}); err != nil || len(got.Picture) != 9 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOnlyAnAddressAloneIsDroppedBesideAPicture(t *testing.T) {
	for text, want := range map[string]bool{
		"https://example.com/shot.png\n":  true,
		"file:///home/me/shot.png":        true,
		"see https://example.com/":        false,
		"data: 5 3 . . 7":                 false,
		"5\t3\t\t\t7\n6\t\t\t1\t9\t5\t\t": false,
	} {
		if webAddress.MatchString(text) != want {
			t.Errorf("%q counts as an address: %v", text, !want)
		}
	}
}

// Package clipboard reads and writes pictures, which Fyne's clipboard cannot.
// It uses no cgo. Every call may wait for another program: keep them off the UI thread.
package clipboard

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"sync/atomic"
	"time"
)

// ErrEmpty says that the clipboard holds no picture, file or text.
var ErrEmpty = errors.New("there is nothing to paste; copy a screenshot first")

var (
	errTooLarge = fmt.Errorf("the clipboard holds more than %d MB", maxBytes>>20)
	errSilent   = errors.New("the program that holds the clipboard does not answer; copy again")
)

// maxBytes holds the largest picture that is read, 64 megapixels, as a bitmap with room to spare.
const maxBytes = 512 << 20

// maxSilence is how long the clipboard's owner may send nothing. It may be encoding a
// large picture, so this is as long as it can be while the user still hears within five seconds.
var maxSilence = 4500 * time.Millisecond

// Content is what the clipboard held. Spreadsheets and word processors offer both parts.
type Content struct {
	Picture []byte // an image file
	Text    string // copied files are text too: a path or file URI a line
}

func (c Content) isEmpty() bool { return len(c.Picture) == 0 && c.Text == "" }

// A request is one reading of the clipboard.
type request struct {
	pictureOnly bool
	progress    func() // to be called whenever the owner has sent something
}

// A reader is one way to reach the clipboard. An empty clipboard is no error to it.
type reader func(context.Context, request) (Content, error)

// webAddress matches what browsers and screenshot tools put beside a picture to say where it is from.
var webAddress = regexp.MustCompile(`^\s*(https?|file|data|blob):\S+\s*$`)

// Read returns the clipboard's picture and its text. Without a picture, copied files come before text.
func Read(ctx context.Context) (Content, error) {
	content, err := readInTime(ctx, read, request{})
	if len(content.Picture) > 0 && webAddress.MatchString(content.Text) {
		content.Text = ""
	}
	return content, err
}

// readInTime gives up on an owner that falls silent.
func readInTime(ctx context.Context, read reader, r request) (Content, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	limit := maxSilence
	watchdog := time.AfterFunc(limit, func() { cancel(errSilent) })
	defer watchdog.Stop()
	r.progress = func() { watchdog.Reset(limit) }

	content, err := read(ctx, r)
	switch {
	case !content.isEmpty():
		return content, nil // one part is enough, even if the other failed
	case ctx.Err() != nil:
		return Content{}, context.Cause(ctx)
	case err != nil:
		return Content{}, err
	}
	return Content{}, ErrEmpty
}

// ownCopy is the hash of the last picture written.
var ownCopy atomic.Pointer[[sha256.Size]byte]

// writeTimeout is generous, since a write waits for the system alone, and may first convert the picture.
const writeTimeout = 15 * time.Second

// WritePicture puts a PNG file on the clipboard.
func WritePicture(ctx context.Context, png []byte) error {
	ownCopy.Store(new(sha256.Sum256(png)))
	ctx, cancel := context.WithTimeoutCause(ctx, writeTimeout, errSilent)
	defer cancel()
	return writePicture(ctx, png)
}

// persistTimeout is how long a clipboard manager may hold up the program's end.
const persistTimeout = 3 * time.Second

// Persist makes the last picture written outlive the program. That takes work on X11
// alone, where it takes a clipboard manager too.
func Persist() {
	ctx, cancel := context.WithTimeout(context.Background(), persistTimeout)
	defer cancel()
	persist(ctx)
}

// Watch calls found, on Watch's goroutine, with each picture that another
// program copies from now on. It reads nothing but pictures, and returns when
// ctx ends, with nil, or if the clipboard cannot be watched.
func Watch(ctx context.Context, found func(picture []byte)) error {
	var last [sha256.Size]byte // clipboard managers and Wayland's bridge to X11 announce one copy twice
	err := watch(ctx, func(read reader) {
		content, err := readInTime(ctx, read, request{pictureOnly: true})
		if err != nil {
			return
		}
		sum := sha256.Sum256(content.Picture)
		own := ownCopy.Load()
		if sum == last || own != nil && sum == *own {
			return
		}
		last = sum
		found(content.Picture)
	})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

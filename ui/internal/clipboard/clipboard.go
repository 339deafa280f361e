// Package clipboard reads and writes pictures, which Fyne's clipboard cannot.
// It uses no cgo. Every call may wait for another program: keep them off the UI thread.
package clipboard

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// ErrEmpty says that the clipboard holds no picture, file or text.
var ErrEmpty = errors.New("there is nothing to paste; copy a screenshot first")

var errTooLarge = fmt.Errorf("the clipboard holds more than %d MB", maxBytes>>20)

const (
	maxBytes = 512 << 20
	// patience is how long the clipboard's owner may take to hand it over.
	patience = 15 * time.Second
)

// Content is what the clipboard held.
type Content struct {
	// Data is an image file, or text. Copied files are text: a path or file URI a line.
	Data      []byte
	IsPicture bool
}

// Read returns the clipboard's picture, or else its copied files, or else its text.
func Read(ctx context.Context) (Content, error) { return readInTime(ctx, false) }

// ownCopy is the hash of the last picture written.
var ownCopy atomic.Pointer[[sha256.Size]byte]

// WritePicture puts a PNG file on the clipboard. On X11 it stays there until
// the program ends, unless a clipboard manager takes it over.
func WritePicture(ctx context.Context, png []byte) error {
	ownCopy.Store(new(sha256.Sum256(png)))
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return writePicture(ctx, png)
}

// Watch calls found, on Watch's goroutine, with each picture that another
// program copies from now on. It reads nothing but pictures, and returns when
// ctx ends, with nil, or if the clipboard cannot be watched.
func Watch(ctx context.Context, found func(picture []byte)) error {
	var last [sha256.Size]byte // clipboard managers announce one copy twice
	err := watch(ctx, func() {
		content, err := readInTime(ctx, true)
		if err != nil {
			return
		}
		sum := sha256.Sum256(content.Data)
		if own := ownCopy.Load(); sum != last && (own == nil || sum != *own) {
			last = sum
			found(content.Data)
		}
	})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func readInTime(ctx context.Context, pictureOnly bool) (Content, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errors.New("the program that holds the clipboard does not answer; copy again"))
	defer cancel()
	content, err := read(ctx, pictureOnly)
	switch {
	case err != nil && ctx.Err() != nil:
		return Content{}, context.Cause(ctx)
	case err == nil && len(content.Data) == 0:
		return Content{}, ErrEmpty
	}
	return content, err
}

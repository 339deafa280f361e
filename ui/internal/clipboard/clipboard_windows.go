package clipboard

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"strings"
	"time"

	"golang.org/x/image/bmp"
	"golang.org/x/text/encoding/unicode"
)

func read(ctx context.Context, r request) (Content, error) {
	return withClipboard(ctx, func() (Content, error) {
		picture, err := getPicture()
		if err != nil || r.pictureOnly {
			return Content{Picture: picture}, err
		}
		r.progress()
		if len(picture) == 0 {
			if paths := copiedFiles(); len(paths) > 0 {
				return Content{Text: strings.Join(paths, "\n")}, nil
			}
		}
		text, err := getText()
		return Content{Picture: picture, Text: text}, err
	})
}

func getPicture() ([]byte, error) {
	picture, err := get(formatPNG())
	if err != nil || len(picture) > 0 {
		return picture, err
	}
	bitmap, err := get(formatDIB)
	return bmpFromDIB(bitmap), err
}

func getText() (string, error) {
	wide, err := get(formatText)
	if err != nil {
		return "", err
	}
	padded, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(wide)
	text, _, _ := bytes.Cut(padded, []byte{0})
	return string(text), err
}

// writePicture offers a bitmap too, since many programs take no PNG.
func writePicture(ctx context.Context, file []byte) error {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return err
	}
	var bitmap bytes.Buffer
	if err := bmp.Encode(&bitmap, picture); err != nil {
		return err
	}
	dib := bitmap.Bytes()[bmpFileHeader:]
	return replace(ctx, item{format: formatPNG(), data: file}, item{format: formatDIB, data: dib})
}

// An item is the clipboard's content in one format.
type item struct {
	format uintptr
	data   []byte
}

func replace(ctx context.Context, items ...item) error {
	_, err := withClipboard(ctx, func() (Content, error) {
		emptied, _, err := emptyClipboard.Call()
		if emptied == 0 {
			return Content{}, fmt.Errorf("the clipboard cannot be emptied: %w", err)
		}
		var failures error
		for _, item := range items {
			failures = errors.Join(failures, set(item.format, item.data))
		}
		return Content{}, failures
	})
	return err
}

// persist has nothing to do, since the system stores the clipboard.
func persist(context.Context) {}

// watchInterval is short enough to feel immediate.
const watchInterval = 250 * time.Millisecond

// watch polls a counter, which costs next to nothing and needs no window.
func watch(ctx context.Context, changed func(reader)) error {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	last, _, _ := getSequenceNumber.Call()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		now, _, _ := getSequenceNumber.Call()
		if now != last {
			last = now
			changed(read)
		}
	}
}

package screentest

import (
	"context"

	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/vision"
)

// A Clipboard stands in for the system's. Settle before touching its fields.
type Clipboard struct {
	Data []byte // a picture or a text
	Text string // offered beside a picture
	Err  error  // why it cannot be read
	// Copies takes the pictures that other programs copy; closing it ends the watch.
	Copies chan []byte
}

// Read implements screen.Clipboard.
func (c *Clipboard) Read(context.Context) (clipboard.Content, error) {
	switch {
	case c.Err != nil:
		return clipboard.Content{}, c.Err
	case len(c.Data) == 0:
		return clipboard.Content{}, clipboard.ErrEmpty
	case vision.IsPicture(c.Data):
		return clipboard.Content{Picture: c.Data, Text: c.Text}, nil
	}
	return clipboard.Content{Text: string(c.Data)}, nil
}

// WritePicture implements screen.Clipboard.
func (c *Clipboard) WritePicture(_ context.Context, png []byte) error {
	c.Data = png
	return nil
}

// Watch implements screen.Clipboard.
func (c *Clipboard) Watch(ctx context.Context, found func([]byte)) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case picture, open := <-c.Copies:
			if !open {
				return nil
			}
			found(picture)
		}
	}
}

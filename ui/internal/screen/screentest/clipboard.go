package screentest

import (
	"context"

	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/vision"
)

// A Clipboard stands in for the system's. Settle before touching its fields.
type Clipboard struct {
	Data []byte
	// Copies takes the pictures that other programs copy; closing it ends the watch.
	Copies chan []byte
}

// Read implements screen.Clipboard.
func (c *Clipboard) Read(context.Context) (clipboard.Content, error) {
	if len(c.Data) == 0 {
		return clipboard.Content{}, clipboard.ErrEmpty
	}
	return clipboard.Content{Data: c.Data, IsPicture: vision.IsPicture(c.Data)}, nil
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

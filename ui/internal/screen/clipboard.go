package screen

import (
	"context"

	"puzzle-arena/ui/internal/clipboard"
)

// A Clipboard does what the functions of package clipboard do. It is for background jobs alone.
type Clipboard interface {
	Read(context.Context) (clipboard.Content, error)
	WritePicture(ctx context.Context, png []byte) error
	Watch(ctx context.Context, found func(picture []byte)) error
}

type systemClipboard struct{}

func (systemClipboard) Read(ctx context.Context) (clipboard.Content, error) {
	return clipboard.Read(ctx)
}

func (systemClipboard) WritePicture(ctx context.Context, png []byte) error {
	return clipboard.WritePicture(ctx, png)
}

func (systemClipboard) Watch(ctx context.Context, found func([]byte)) error {
	return clipboard.Watch(ctx, found)
}

package solver

import "context"

// A Watcher sees the board of an exact search as it goes, with the moves tried so far.
type Watcher func(fill Fill, states int)

type watcherKey struct{}

// WithWatcher returns a context in which Solve shows its first few thousand moves.
func WithWatcher(ctx context.Context, watch Watcher) context.Context {
	return context.WithValue(ctx, watcherKey{}, watch)
}

// WatcherOf returns what WithWatcher set, or nil.
func WatcherOf(ctx context.Context) Watcher {
	watch, _ := ctx.Value(watcherKey{}).(Watcher)
	return watch
}

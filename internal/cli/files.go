package cli

import (
	"context"
	"os"

	"puzzle-arena/internal/source"
)

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a) // nil is the same as nothing
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// sources returns the source of each file of a command line.
func (e *env) sources(ctx context.Context, files ...string) []source.Source {
	sources := make([]source.Source, len(files))
	for i, file := range files {
		if file == "-" {
			sources[i] = source.Stream(file, e.stdin(ctx))
		} else {
			sources[i] = source.File(file)
		}
	}
	return sources
}

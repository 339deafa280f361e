package cli

import (
	"fmt"
	"iter"

	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver/duel"
)

// recordsIn yields the games, positions and puzzles of a file, which may be compressed. An error names its line.
func recordsIn(rules *duel.Rules, path string) iter.Seq2[duel.Entry, error] {
	return func(yield func(duel.Entry, error) bool) {
		file, err := unpack.Open(path)
		if err != nil {
			yield(duel.Entry{}, err)
			return
		}
		defer file.Close()
		for entry := range rules.Read(file) {
			if entry.Err != nil {
				yield(entry, fmt.Errorf("%s:%d: %w", path, entry.Line, entry.Err))
				return
			}
			if !yield(entry, nil) {
				return
			}
		}
	}
}

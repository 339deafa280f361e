// Package source reads the dictionaries and the encyclopedias that the tables
// are made from. It knows their formats and nothing of their use.
package source

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"puzzle-arena/internal/unpack"
)

// longestLine has room for a whole article.
const longestLine = 16 << 20

// A Folder holds source files. Reading stops at the first error, which Err
// then reports, so a run of reads needs one check.
type Folder struct {
	path string
	err  error
}

// NewFolder returns a reader of the files in a folder.
func NewFolder(path string) *Folder { return &Folder{path: path} }

// Err is the first error met.
func (f *Folder) Err() error { return f.err }

// Require checks that the files exist, so that a long job fails at its start.
func (f *Folder) Require(names ...string) {
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(f.path, name)); err != nil && f.err == nil {
			f.err = err
		}
	}
}

// Lines streams the lines of a file, which is unpacked if it is packed with gzip.
func (f *Folder) Lines(ctx context.Context, name string, visit func(line string) error) {
	if f.err == nil {
		f.err = scan(ctx, filepath.Join(f.path, name), visit)
	}
}

// Rows streams lines of exactly so many tab-separated fields; the last takes the rest of its line.
func (f *Folder) Rows(ctx context.Context, name string, fields int, visit func(row []string)) {
	f.Lines(ctx, name, func(line string) error {
		row := strings.SplitN(line, "\t", fields)
		if len(row) < fields {
			return fmt.Errorf("%d tab-separated fields, %d needed", len(row), fields)
		}
		visit(row)
		return nil
	})
}

func scan(ctx context.Context, path string, visit func(line string) error) error {
	file, err := unpack.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, longestLine)
	for number := 1; lines.Scan(); number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if lines.Text() == "" {
			continue
		}
		if err := visit(lines.Text()); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

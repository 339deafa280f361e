// Package source opens files, streams and pasted bytes, and cuts them into pictures and typed problems.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
)

// A Source is a picture or a text, not yet opened.
type Source struct {
	name string
	open func() (io.ReadCloser, error)
	// live is set where waiting for a second problem could hold up the answer to the first.
	live bool
}

// Open returns the source's bytes as they are, packed or not.
func (s Source) Open() (io.ReadCloser, error) { return s.open() }

var tableName = regexp.MustCompile(`(?i)\.[ct]sv(\.gz)?$`)

func (s Source) isTable() bool { return tableName.MatchString(s.name) }

// File is the source at a path.
func File(path string) Source {
	return Source{name: path, open: func() (io.ReadCloser, error) { return openFile(path) }}
}

// Bytes is a source in memory, such as the clipboard's content.
func Bytes(name string, data []byte) Source {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return Source{name: name, open: open}
}

// Stream is a source that is answered as it arrives, such as standard input.
func Stream(name string, r io.Reader) Source {
	open := func() (io.ReadCloser, error) { return io.NopCloser(r), nil }
	return Source{name: name, open: open, live: true}
}

func openFile(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s cannot be opened: %w", path, failure.Err)
	}
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		return nil, errors.Join(fmt.Errorf("%s is a folder, not a file", path), file.Close())
	}
	return file, nil
}

package pipeline

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// A Source is a picture or a text, not yet opened.
type Source struct {
	name string
	open func() (io.ReadCloser, error)
	// live is set where waiting for a second puzzle could hold up the answer to the first.
	live bool
}

// File is the source at a path.
func File(path string) Source {
	return Source{name: path, open: func() (io.ReadCloser, error) {
		file, err := os.Open(path)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("%s cannot be opened: %w", path, failure.Err)
		}
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return nil, errors.Join(fmt.Errorf("%s is a folder, not a file", path), file.Close())
		}
		return file, err
	}}
}

// Bytes is a source in memory, such as the clipboard's content.
func Bytes(name string, data []byte) Source {
	return Source{name: name, open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}
}

// Stream is a source that is answered as it arrives, such as standard input.
func Stream(name string, r io.Reader) Source {
	return Source{name: name, live: true, open: func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}

// unpacked reads a gzip file as its content.
func unpacked(r io.Reader) (*bufio.Reader, error) {
	content := bufio.NewReader(r)
	if head, _ := content.Peek(2); string(head) != "\x1F\x8B" {
		return content, nil
	}
	inner, err := gzip.NewReader(content)
	if err != nil {
		return nil, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return bufio.NewReader(inner), nil
}

// Package unpack reads a file as its content, whether or not it is packed with gzip.
package unpack

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
)

const gzipMagic = "\x1F\x8B"

// Reader returns what r holds, unpacked if it is a gzip file.
func Reader(r io.Reader) (*bufio.Reader, error) {
	content := bufio.NewReader(r)
	head, _ := content.Peek(len(gzipMagic))
	if string(head) != gzipMagic {
		return content, nil
	}
	inner, err := gzip.NewReader(content)
	if err != nil {
		return nil, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return bufio.NewReader(inner), nil
}

// Open opens a file, and unpacks it as Reader does.
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := Reader(file)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return openFile{content, file}, nil
}

type openFile struct {
	io.Reader
	io.Closer
}

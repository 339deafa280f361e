// Package save writes a file so that a failure leaves the old one whole.
package save

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// File replaces a file only once all of its new content is written.
func File(path string, write func(io.Writer) error) error {
	err := replaceFile(path, write)
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("%s cannot be written: %w", path, failure.Err)
	}
	return err
}

// Bytes is File for content that is at hand.
func Bytes(path string, content []byte) error {
	return File(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func replaceFile(path string, write func(io.Writer) error) error {
	mode := os.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() { // a device or a pipe
			return writeTo(path, os.O_WRONLY, mode, write)
		}
		mode = info.Mode().Perm()
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}

	draft := target + "." + rand.Text()[:8] + ".part"
	defer os.Remove(draft)
	if err := writeTo(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode, write); err != nil {
		return err
	}
	return os.Rename(draft, target)
}

func writeTo(path string, flags int, mode os.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, mode)
	if err != nil {
		return err
	}
	err = write(file)
	_ = file.Sync() // pipes and devices have none
	return errors.Join(err, file.Close())
}

package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// writeFile replaces a file only once all of its new content is written.
func writeFile(path string, write func(io.Writer) error) (err error) {
	defer func() {
		if failure, ok := errors.AsType[*os.PathError](err); ok {
			err = fmt.Errorf("%s cannot be written: %w", path, failure.Err)
		}
	}()
	target, mode := path, os.FileMode(0o666)
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a device or a pipe
		return writeTo(path, os.O_WRONLY, mode, write)
	} else if err == nil {
		mode = info.Mode().Perm()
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

package train

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// readData hands over the lines of a file or, as one text, those of a folder's files that match a pattern, packed or not.
func readData(path, pattern string, read func(io.Reader) error) error {
	paths := []string{path}
	if entries, err := os.ReadDir(path); err == nil {
		paths = nil
		for _, entry := range entries {
			if fits, _ := filepath.Match(pattern, strings.TrimSuffix(entry.Name(), ".gz")); fits {
				paths = append(paths, filepath.Join(path, entry.Name()))
			}
		}
	}
	if len(paths) == 0 {
		return fmt.Errorf("%s holds no file named %s", path, pattern)
	}
	var parts []io.Reader
	for _, path := range paths {
		file, err := openData(path)
		if err != nil {
			return err
		}
		defer file.Close()
		parts = append(parts, file, strings.NewReader("\n"))
	}
	return read(io.MultiReader(parts...))
}

// openData opens a file, and unpacks it if its name ends in .gz.
func openData(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil || !strings.HasSuffix(path, ".gz") {
		return file, err
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{unpacked, file}, nil
}

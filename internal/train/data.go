package train

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"puzzle-arena/internal/unpack"
)

// readData hands over the lines of a file or, as one text, those of a folder's files that match a pattern.
func readData(path, pattern string, read func(io.Reader) error) error {
	paths := dataFiles(path, pattern)
	if len(paths) == 0 {
		return fmt.Errorf("%s holds no file named %s", path, pattern)
	}
	var parts []io.Reader
	for _, path := range paths {
		file, err := unpack.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		parts = append(parts, file, strings.NewReader("\n"))
	}
	return read(io.MultiReader(parts...))
}

// dataFiles lists the files of a folder that match a pattern, packed or not. Any other path stands for itself.
func dataFiles(path, pattern string) []string {
	entries, err := os.ReadDir(path)
	if err != nil {
		return []string{path}
	}
	var paths []string
	for _, entry := range entries {
		fits, _ := filepath.Match(pattern, unpackedName(entry.Name())) // the patterns are our own
		if fits {
			paths = append(paths, filepath.Join(path, entry.Name()))
		}
	}
	return paths
}

func unpackedName(name string) string { return strings.TrimSuffix(name, ".gz") }

package input

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	drivePath = regexp.MustCompile(`^(?:[A-Za-z]:[\\/]|\\\\\w)`)
	unixPath  = regexp.MustCompile(`^~?/[^/\s].*[^/]$`)
	pdnSetup  = regexp.MustCompile(`^/FEN\s*"`) // which starts as a path does
	webLink   = regexp.MustCompile(`(?i)^\s*["<]?(?:(?:blob:)?https?://|www\.|data:image/)\S*\s*$`)
)

// A CopiedFile is the error of a text that holds no puzzle but the name of a file, which the caller may open.
type CopiedFile struct {
	Path  string
	Notes []string
}

func (*CopiedFile) Error() string { return "this file holds no puzzle, only the name of another file" }

// listHeadings are the lines that file managers put above the files that were copied.
var listHeadings = []string{"copy", "cut", "x-special/nautilus-clipboard"}

// readPaths recognises the text of copied files: paths or file URIs, a line
// each, which some file managers put under a heading.
func readPaths(text string) (*CopiedFile, bool) {
	var paths []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || slices.Contains(listHeadings, line) {
			continue
		}
		path, ok := toPath(line)
		if !ok {
			return nil, false
		}
		paths = append(paths, path)
	}
	if len(paths) == 0 {
		return nil, false
	}

	file := &CopiedFile{Path: paths[0]}
	if len(paths) > 1 {
		note := fmt.Sprintf("%d files were copied; this is the first, %s.", len(paths), filepath.Base(file.Path))
		file.Notes = []string{note}
	}
	return file, true
}

func toPath(line string) (string, bool) {
	const scheme = "file:"
	line = unquote(line)
	if len(line) > len(scheme) && strings.EqualFold(line[:len(scheme)], scheme) {
		return fromURI(line[len(scheme):])
	}
	if rest, ok := strings.CutPrefix(line, "~/"); ok {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err == nil
	}
	return line, drivePath.MatchString(line) || unixPath.MatchString(line) && !pdnSetup.MatchString(line)
}

func unquote(line string) string {
	last := len(line) - 1
	if last > 0 && line[last] == line[0] && (line[0] == '"' || line[0] == '\'') {
		return line[1:last]
	}
	return line
}

// fromURI does without url.Parse, since some programs leave "#" and "%" in a name unescaped.
func fromURI(path string) (string, bool) {
	if unescaped, err := url.PathUnescape(path); err == nil {
		path = unescaped
	}
	if rest, ok := strings.CutPrefix(path, "//"); ok {
		path = strings.TrimPrefix(rest, "localhost")
		if !strings.HasPrefix(path, "/") && !drivePath.MatchString(path) {
			path = "//" + path // a network share
		}
	}
	bare := strings.TrimPrefix(path, "/")
	if drivePath.MatchString(bare) {
		return filepath.FromSlash(bare), true
	}
	return filepath.FromSlash(path), strings.HasPrefix(path, "/")
}

func isWebAddress(text string) bool { return webLink.MatchString(text) }

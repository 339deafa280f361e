package input

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	drivePath = regexp.MustCompile(`^(?:[A-Za-z]:[\\/]|\\\\\w)`)
	unixPath  = regexp.MustCompile(`^~?/[^/\s].*[^/]$`)
	webLink   = regexp.MustCompile(`(?i)^\s*["<]?(?:(?:blob:)?https?://|www\.|data:image/)\S*\s*$`)
)

// readPaths recognises the text of copied files: paths or file URIs, a line
// each, which some file managers put under a heading.
func readPaths(text string) (Item, bool) {
	var paths []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line == "copy" || line == "cut" || line == "x-special/nautilus-clipboard" || line[0] == '#' {
			continue
		}
		path, ok := toPath(line)
		if !ok {
			return Item{}, false
		}
		paths = append(paths, path)
	}
	if len(paths) == 0 {
		return Item{}, false
	}
	item := Item{Path: paths[0]}
	if len(paths) > 1 {
		item.Notes = []string{fmt.Sprintf("%d files were copied; this is the first, %s.", len(paths), filepath.Base(paths[0]))}
	}
	return item, true
}

func toPath(line string) (string, bool) {
	if last := len(line) - 1; last > 0 && (line[0] == '"' || line[0] == '\'') && line[last] == line[0] {
		line = line[1:last]
	}
	if len(line) > len("file:") && strings.EqualFold(line[:len("file:")], "file:") {
		return fromURI(line[len("file:"):])
	}
	if rest, ok := strings.CutPrefix(line, "~/"); ok {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err == nil
	}
	return line, drivePath.MatchString(line) || unixPath.MatchString(line)
}

// fromURI does without url.Parse, since some programs leave "#" and "%" in a name unescaped.
func fromURI(path string) (string, bool) {
	if unescaped, err := url.PathUnescape(path); err == nil {
		path = unescaped
	}
	if rest, ok := strings.CutPrefix(path, "//"); ok {
		if path = strings.TrimPrefix(rest, "localhost"); !strings.HasPrefix(path, "/") && !drivePath.MatchString(path) {
			path = "//" + path // a network share
		}
	}
	if bare := strings.TrimPrefix(path, "/"); drivePath.MatchString(bare) {
		return filepath.FromSlash(bare), true
	}
	return filepath.FromSlash(path), strings.HasPrefix(path, "/")
}

func isWebAddress(text string) bool { return webLink.MatchString(text) }

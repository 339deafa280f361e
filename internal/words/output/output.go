// Package output is where a word game's build leaves its files, and says how far it has come.
package output

import (
	"fmt"
	"io"
	"path/filepath"
	"time"

	"puzzle-arena/internal/save"
)

// An Output is the folder and the progress lines of one build.
type Output struct {
	folder   string
	progress io.Writer
	began    time.Time
}

// New starts the build's clock. Progress may be nil.
func New(folder string, progress io.Writer) Output {
	if progress == nil {
		progress = io.Discard
	}
	return Output{folder: folder, progress: progress, began: time.Now()}
}

// Stage prints a line with the time so far.
func (o Output) Stage(name string) {
	_, _ = fmt.Fprintf(o.progress, "%7v  %s\n", time.Since(o.began).Round(time.Second), name)
}

// Save never leaves half a file under the final name.
func (o Output) Save(name string, data []byte) error {
	return save.Bytes(filepath.Join(o.folder, name), data)
}

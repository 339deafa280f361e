// Package progress shows how far a long command has come, and how long it has left.
package progress

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	barWidth  = 24
	clearLine = "\r\x1b[K"

	terminalPause = 200 * time.Millisecond // between redrawings: lively, yet readable
	logPause      = 20 * time.Second       // between lines, so that hours of work leave a short log
)

// A Bar redraws one line of a terminal. To a file or a pipe it writes a line now and then.
type Bar struct {
	out          io.Writer
	terminal     bool
	label        string
	first, total int
	began, shown time.Time
}

// New returns a bar for work of which done parts out of total are done already. A nil writer shows nothing.
func New(out io.Writer, label string, done, total int) *Bar {
	if out == nil {
		out = io.Discard
	}
	file, isFile := out.(*os.File)
	now := time.Now()
	return &Bar{
		out:      out,
		terminal: isFile && term.IsTerminal(int(file.Fd())),
		label:    label,
		first:    done,
		total:    total,
		began:    now,
		shown:    now,
	}
}

// Show reports that so many parts are done.
func (b *Bar) Show(done int, note string) {
	pause := logPause
	if b.terminal {
		pause = terminalPause
	}
	if time.Since(b.shown) < pause || done <= b.first {
		return
	}
	b.shown = time.Now()
	line := b.line(done, time.Since(b.began)) + "  " + note
	if b.terminal {
		_, _ = io.WriteString(b.out, clearLine+line)
	} else {
		b.Print(line)
	}
}

func (b *Bar) line(done int, spent time.Duration) string {
	filled := min(done*barWidth/b.total, barWidth)
	left := spent / time.Duration(done-b.first) * time.Duration(b.total-done)
	bar := strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled)
	return fmt.Sprintf("%s %s %d/%d  %v left", b.label, bar, done, b.total, left.Round(time.Second))
}

// Print writes a line that stays.
func (b *Bar) Print(line string) {
	b.Close()
	_, _ = fmt.Fprintln(b.out, line)
}

// Close takes the bar off the terminal.
func (b *Bar) Close() {
	if b.terminal {
		_, _ = io.WriteString(b.out, clearLine)
	}
}

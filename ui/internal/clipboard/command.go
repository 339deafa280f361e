//go:build !windows

package clipboard

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// pipeGrace is how long a command's own children may keep its pipes open after it has ended.
// With maxSilence it stays under five seconds.
const pipeGrace = 400 * time.Millisecond

// output runs a command and returns what it printed, up to maxBytes. It calls progress as that arrives.
func output(command *exec.Cmd, progress func()) ([]byte, error) {
	printed := &limitedBuffer{progress: progress}
	command.Stdout = printed
	err := run(command)
	if printed.overflowed {
		return nil, errTooLarge
	}
	return printed.data.Bytes(), err
}

type limitedBuffer struct {
	data       bytes.Buffer
	progress   func()
	overflowed bool
}

func (b *limitedBuffer) Write(piece []byte) (int, error) {
	b.progress()
	if b.data.Len()+len(piece) > maxBytes {
		b.overflowed = true
		return 0, errTooLarge
	}
	return b.data.Write(piece)
}

// eachLine runs a command that should never end, and calls use with each line that it prints.
func eachLine(command *exec.Cmd, use func(line string)) error {
	printed, stdout := io.Pipe()
	command.Stdout = stdout
	ended := make(chan error, 1)
	go func() {
		ended <- run(command)
		_ = stdout.Close()
	}()

	lines := bufio.NewScanner(printed)
	for lines.Scan() {
		use(lines.Text())
	}
	if err := <-ended; err != nil {
		return fmt.Errorf("the clipboard cannot be watched here: %w", err)
	}
	return errors.New("the clipboard cannot be watched here")
}

// run runs a command. Its error has the command's own words for the cause.
func run(command *exec.Cmd) error {
	var stderr strings.Builder
	command.Stderr = &stderr
	command.WaitDelay = pipeGrace
	err := command.Run()
	if err == nil {
		return nil
	}
	name := filepath.Base(command.Path)
	if cause := strings.TrimSpace(stderr.String()); cause != "" {
		return fmt.Errorf("%s: %s", name, cause)
	}
	return fmt.Errorf("%s: %w", name, err)
}

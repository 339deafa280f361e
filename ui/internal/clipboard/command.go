//go:build !windows

package clipboard

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
)

// output runs a command and returns what it printed, up to maxBytes.
func output(command *exec.Cmd) ([]byte, error) {
	var data []byte
	err := consume(command, func(out io.Reader) (err error) {
		if data, err = io.ReadAll(io.LimitReader(out, maxBytes+1)); len(data) > maxBytes {
			return errTooLarge
		}
		return err
	})
	return data, err
}

// watchLines runs a command that prints a line at its start and another at each change.
func watchLines(command *exec.Cmd, changed func()) error {
	return consume(command, func(out io.Reader) error {
		lines := bufio.NewScanner(out)
		for lines.Scan(); lines.Scan(); {
			changed()
		}
		return errors.New("the clipboard cannot be watched here")
	})
}

func consume(command *exec.Cmd, use func(io.Reader) error) error {
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return err
	}
	useErr := use(out)
	_ = out.Close() // ends a command that has more to say
	if err := command.Wait(); useErr == nil && err != nil {
		return fmt.Errorf("%s: %w", command.Args[0], err)
	}
	return useErr
}

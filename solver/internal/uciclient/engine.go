// Package uciclient runs a chess engine in another process, and speaks to it in the Universal Chess Interface.
// Positions and moves are text here: the caller knows the rules.
package uciclient

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"puzzle-arena/internal/child"
)

const (
	// replyTimeout is for an answer that needs no search. It allows for an engine that loads large files.
	replyTimeout = 20 * time.Second
	// stopTimeout is for obeying stop and quit, which a person is waiting on.
	stopTimeout = 500 * time.Millisecond
	// lineBuffer lets an engine go on through a burst of output.
	lineBuffer = 64
)

// An Engine is a running process. It serves one goroutine at a time.
type Engine struct {
	name    string
	process *exec.Cmd
	input   io.WriteCloser
	lines   chan string // closed when the engine's output ends
}

// Start runs a command, which is a program and any arguments, and sets options of the form NAME=VALUE.
func Start(command string, options []string) (*Engine, error) {
	program, args := splitCommand(command)
	process := child.Command(context.Background(), program, args...) // Close ends it
	input, inputErr := process.StdinPipe()
	output, outputErr := process.StdoutPipe()
	startErr := process.Start()
	if err := errors.Join(inputErr, outputErr, startErr); err != nil {
		return nil, fmt.Errorf("cannot start the engine: %w", err)
	}

	e := &Engine{name: program, process: process, input: input, lines: make(chan string, lineBuffer)}
	go e.readLines(output)
	if err := e.handshake(options); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

func (e *Engine) readLines(output io.Reader) {
	defer close(e.lines)
	scanner := bufio.NewScanner(output)
	for scanner.Scan() {
		e.lines <- strings.TrimSpace(scanner.Text())
	}
}

func (e *Engine) handshake(options []string) error {
	var offered []string
	e.send("uci")
	_, err := e.await(context.Background(), replyTimeout, "uciok", func(line string) {
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			offered = append(offered, strings.ToLower(name))
		}
	})
	if err != nil {
		return err
	}

	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if !slices.Contains(offered, strings.ToLower(name)) {
			return fmt.Errorf("%s has no option %.40q", e.name, name)
		}
		e.send("setoption name " + name + " value " + value)
	}

	e.send("ucinewgame")
	e.send("isready")
	_, err = e.await(context.Background(), replyTimeout, "readyok", func(string) {})
	return err
}

// send drops the error of a dead engine: the next await reports that it has ended.
func (e *Engine) send(command string) { _, _ = io.WriteString(e.input, command+"\n") }

// await returns the first line that starts with a word, and hands those before it to read.
// When the context ends, it tells the engine to stop. A zero timeout is none.
func (e *Engine) await(ctx context.Context, timeout time.Duration, word string, read func(string)) (string, error) {
	var late <-chan time.Time
	if timeout > 0 {
		late = time.After(timeout)
	}
	cancelled := ctx.Done()
	for {
		select {
		case <-cancelled:
			e.send("stop")
			cancelled = nil
			late = time.After(stopTimeout)
		case <-late:
			e.kill() // a late answer would pass for that of the next question
			return "", fmt.Errorf("%s did not answer with %s in time", e.name, word)
		case line, open := <-e.lines:
			if !open {
				return "", fmt.Errorf("%s ended without sending %s", e.name, word)
			}
			if strings.HasPrefix(line, word) {
				return line, nil
			}
			read(line)
		}
	}
}

// kill drops the error of a process that has ended already.
func (e *Engine) kill() { _ = e.process.Process.Kill() }

// Close asks the engine to quit, and kills it if it does not.
func (e *Engine) Close() error {
	e.send("quit")
	_ = e.input.Close()
	deadline := time.AfterFunc(stopTimeout, e.kill)
	defer deadline.Stop()
	go func() {
		for range e.lines { // an engine blocked on its output could not quit
		}
	}()

	err := e.process.Wait()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return nil // its status says nothing of the games that it played
	}
	return err
}

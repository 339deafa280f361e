package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
)

// An env is what a command has of the world. Its context is the cobra command's, which Ctrl+C ends.
type env struct {
	in     io.Reader
	out    io.Writer
	errOut io.Writer // progress and warnings
	// json is the --json flag of every command: out then gets JSON Lines and nothing else.
	json bool
	// expandsWildcards is set where the shell leaves *.png as it was typed.
	expandsWildcards bool

	openWindow func(Launch) error
}

// printJSON writes one line of JSON to out.
func (e *env) printJSON(value any) error {
	line, err := jsonLine(value)
	if err == nil {
		_, err = e.out.Write(line)
	}
	return err
}

func jsonLine(value any) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return line.Bytes(), err
}

// stdin returns standard input as a reader that fails when ctx ends,
// so that Ctrl+C ends a command that waits for it.
func (e *env) stdin(ctx context.Context) io.Reader {
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(w, e.in)
		w.CloseWithError(err)
	}()
	return r
}

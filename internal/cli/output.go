package cli

import (
	"bufio"
	"io"
	"sync"
	"time"
)

const (
	outputBufferSize = 64 << 10 // as much as a pipe holds on Linux
	outputDelay      = 5 * time.Millisecond
)

// A promptWriter gathers many small writes into few, yet holds none back for
// longer than a reader would notice.
type promptWriter struct {
	mu     sync.Mutex
	buffer *bufio.Writer
	due    bool
}

func newPromptWriter(w io.Writer) *promptWriter {
	return &promptWriter{buffer: bufio.NewWriterSize(w, outputBufferSize)}
}

func (w *promptWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.due {
		w.due = true
		time.AfterFunc(outputDelay, func() { _ = w.Flush() }) // the buffer keeps an error for the next call
	}
	return w.buffer.Write(p)
}

func (w *promptWriter) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.due = false
	return w.buffer.Flush()
}

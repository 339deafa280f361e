// Package jobtest lets a test be the UI thread of a job.Runner.
package jobtest

import (
	"sync"
	"time"

	"puzzle-arena/ui/internal/job"
)

// A Thread holds what jobs post until the test asks for it. Fyne's test driver
// would run it at once on the job's goroutine, racing with the test.
type Thread struct {
	Runner *job.Runner

	mutex  sync.Mutex
	posted []func()
}

// New returns a thread with a runner of its own.
func New() *Thread {
	t := &Thread{}
	t.Runner = job.NewRunner(func(f func()) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.posted = append(t.posted, f)
	})
	return t
}

// Settle runs every job to its end, with those that their results start.
func (t *Thread) Settle() {
	t.Runner.Wait()
	for t.Deliver() {
		t.Runner.Wait()
	}
}

// Until delivers what is posted until a condition holds. It is for jobs that never end by themselves.
func (t *Thread) Until(holds func() bool) {
	for !holds() {
		time.Sleep(time.Millisecond)
		t.Deliver()
	}
}

// Deliver runs what has been posted so far, and reports whether there was anything.
func (t *Thread) Deliver() bool {
	t.mutex.Lock()
	posted := t.posted
	t.posted = nil
	t.mutex.Unlock()
	for _, f := range posted {
		f()
	}
	return len(posted) > 0
}

// Package job keeps slow work off the UI thread, and brings its result back there.
package job

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// A Runner runs a window's jobs. Its methods, and those of its lanes and queues, belong to the UI thread.
type Runner struct {
	// OnChange is told when a labelled job starts, moves on or ends.
	OnChange func()
	// OnPanic is told of a job that panicked, before the job's own done is.
	OnPanic func(*Panic)

	post     func(func())
	lifetime context.Context
	end      context.CancelFunc
	labelled []*Lane
	working  sync.WaitGroup
}

// NewRunner returns a runner that reaches the UI thread through post.
func NewRunner(post func(func())) *Runner {
	r := &Runner{post: post, OnChange: func() {}, OnPanic: func(*Panic) {}}
	r.lifetime, r.end = context.WithCancel(context.Background())
	return r
}

// Busy describes the newest labelled job. The label is empty if there is none,
// and the fraction is 0 until the job reports one.
func (r *Runner) Busy() (label string, fraction float64) {
	if len(r.labelled) == 0 {
		return "", 0
	}
	lane := r.labelled[len(r.labelled)-1]
	return lane.label, lane.fraction
}

// Interrupt stops every labelled job at the user's wish. Each one's done gets context.Canceled.
func (r *Runner) Interrupt() {
	for _, lane := range slices.Clone(r.labelled) {
		interrupted := lane.interrupted
		lane.Cancel()
		interrupted()
	}
}

// After runs f on the UI thread once some time has passed, unless stop is called first.
func (r *Runner) After(delay time.Duration, f func()) (stop func()) {
	ctx, cancel := context.WithCancel(r.lifetime)
	timer := time.AfterFunc(delay, func() {
		r.post(func() {
			defer cancel()
			if ctx.Err() == nil {
				f()
			}
		})
	})
	return func() {
		timer.Stop()
		cancel()
	}
}

// Close cancels every job in a lane. Queues go on to their end.
func (r *Runner) Close() { r.end() }

// Wait blocks until no work is running. Results may still be on their way to the UI thread.
func (r *Runner) Wait() { r.working.Wait() }

// A Lane runs one job at a time: a new one cancels the last, whose result never lands.
type Lane struct {
	runner      *Runner
	cancel      context.CancelFunc // nil when idle
	interrupted func()
	label       string
	fraction    float64
}

// NewLane returns an idle lane.
func (r *Runner) NewLane() *Lane { return &Lane{runner: r} }

// Running reports whether a result is still to land.
func (l *Lane) Running() bool { return l.cancel != nil }

// Cancel stops the lane's job, if it has one. Its done is never called.
func (l *Lane) Cancel() {
	if l.cancel == nil {
		return
	}
	l.cancel()
	l.cancel = nil
	l.interrupted = nil

	at := slices.Index(l.runner.labelled, l)
	if at >= 0 {
		l.runner.labelled = slices.Delete(l.runner.labelled, at, at+1)
		l.runner.OnChange()
	}
}

type laneKey struct{}

// Start runs work in the background, then done on the UI thread. A job with a
// label, such as "Reading the picture", is shown while it lasts and can be interrupted.
func Start[T any](lane *Lane, label string, work func(context.Context) (T, error), done func(T, error)) {
	lane.Cancel()
	r := lane.runner
	ctx, cancel := context.WithCancel(context.WithValue(r.lifetime, laneKey{}, lane))
	lane.cancel = cancel
	lane.label = label
	lane.fraction = 0
	lane.interrupted = func() {
		var nothing T
		done(nothing, context.Canceled)
	}
	if label != "" {
		r.labelled = append(r.labelled, lane)
		r.OnChange()
	}

	r.working.Go(func() {
		value, err := guard(r, func() (T, error) { return work(ctx) })
		Post(ctx, func() {
			lane.Cancel()
			done(value, err)
		})
	})
}

// Post lets the job that was given ctx run f on the UI thread, unless it is cancelled by then.
func Post(ctx context.Context, f func()) {
	laneOf(ctx).runner.post(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Report lets the job that was given ctx say how far it is, from 0 to 1.
func Report(ctx context.Context, fraction float64) {
	Post(ctx, func() {
		lane := laneOf(ctx)
		lane.fraction = fraction
		lane.runner.OnChange()
	})
}

func laneOf(ctx context.Context) *Lane { return ctx.Value(laneKey{}).(*Lane) }

// A Panic is the error of a job that panicked.
type Panic struct {
	Cause string
	Stack []byte
}

func (p *Panic) Error() string { return "something went wrong inside Puzzle Arena: " + p.Cause }

// guard runs work, and turns its panic into an error.
func guard[T any](r *Runner, work func() (T, error)) (value T, err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		caught := &Panic{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		r.post(func() { r.OnPanic(caught) })
		err = caught
	}()
	return work()
}

package job

// A Queue runs jobs one after another and cancels none: it is for writes, which must all happen, and in order.
type Queue struct {
	runner *Runner
	last   chan struct{} // closed when the newest job has ended
}

// NewQueue returns an empty queue.
func (r *Runner) NewQueue() *Queue {
	q := &Queue{runner: r, last: make(chan struct{})}
	close(q.last)
	return q
}

// Enqueue runs work in the background after the jobs before it, then done on the UI thread.
func Enqueue[T any](q *Queue, work func() (T, error), done func(T, error)) {
	previous := q.last
	ended := make(chan struct{})
	q.last = ended
	q.runner.working.Go(func() {
		defer close(ended)
		<-previous
		value, err := guard(q.runner, work)
		q.runner.post(func() {
			if q.runner.lifetime.Err() == nil {
				done(value, err)
			}
		})
	})
}

// Drain blocks until the queue is empty.
func (q *Queue) Drain() { <-q.last }

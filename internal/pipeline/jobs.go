package pipeline

import (
	"context"
	"iter"

	"golang.org/x/sync/semaphore"

	"puzzle-arena/internal/source"
)

const (
	// picturesPerWorker is how many may be in memory for each worker: one in hand, and one that waits.
	picturesPerWorker = 2
	// textsPerPicture is how many typed puzzles may wait in place of one picture.
	// Many must, or one hard puzzle would leave the other workers idle.
	textsPerPicture = 256
)

// A step is the work to be done on each item.
type step[T any] func(context.Context, source.Item) T

// inOrder works on the items with several goroutines, and yields their outcomes in the items' order.
func inOrder[T any](ctx context.Context, workers int, items iter.Seq[source.Item], do step[T]) iter.Seq[T] {
	if workers > 1 {
		return inParallel(ctx, workers, items, do)
	}
	return func(yield func(T) bool) {
		for item := range items {
			outcome := do(ctx, item)
			if ctx.Err() != nil || !yield(outcome) {
				return
			}
		}
	}
}

func inParallel[T any](ctx context.Context, workers int, items iter.Seq[source.Item], do step[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		q := newQueue[T](workers * picturesPerWorker * textsPerPicture)
		go q.feed(ctx, items)
		for range workers {
			go q.work(ctx, do)
		}
		for {
			outcome, ok := q.next(ctx)
			if !ok || !yield(outcome) {
				return
			}
		}
	}
}

type job[T any] struct {
	item    source.Item
	weight  int64
	outcome chan T
}

// A queue holds each job twice: for whichever worker is free, and in order for the caller.
type queue[T any] struct {
	room    *semaphore.Weighted // bounds what is read ahead
	todo    chan *job[T]
	ordered chan *job[T]
}

func newQueue[T any](capacity int) queue[T] {
	return queue[T]{
		room:    semaphore.NewWeighted(int64(capacity)),
		todo:    make(chan *job[T], capacity),
		ordered: make(chan *job[T], capacity),
	}
}

func (q queue[T]) feed(ctx context.Context, items iter.Seq[source.Item]) {
	defer close(q.todo)
	defer close(q.ordered)
	for item := range items {
		j := &job[T]{item: item, weight: 1, outcome: make(chan T, 1)}
		if item.PictureFile != nil {
			j.weight = textsPerPicture
		}
		if err := q.room.Acquire(ctx, j.weight); err != nil {
			return
		}
		q.todo <- j
		q.ordered <- j
	}
}

func (q queue[T]) work(ctx context.Context, do step[T]) {
	for j := range q.todo {
		if ctx.Err() == nil {
			j.outcome <- do(ctx, j.item)
		}
	}
}

// next waits for the outcome of the oldest job. It reports false at the end, or once ctx has ended.
func (q queue[T]) next(ctx context.Context) (outcome T, ok bool) {
	j, ok := receive(ctx, q.ordered)
	if !ok {
		return outcome, false
	}
	defer q.room.Release(j.weight)
	return receive(ctx, j.outcome)
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}

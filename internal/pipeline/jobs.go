package pipeline

import (
	"context"
	"iter"

	"golang.org/x/sync/semaphore"
)

// textsPerPicture is how many typed puzzles may wait in place of one picture.
// Many must, or one hard puzzle would leave the other jobs idle.
const textsPerPicture = 256

// inOrder does the tasks on several goroutines, and yields their outcomes in the tasks' order.
func inOrder[T any](ctx context.Context, jobs int, tasks iter.Seq[task], do func(context.Context, task) T) iter.Seq[T] {
	if jobs > 1 {
		return func(yield func(T) bool) { inParallel(ctx, jobs, tasks, do, yield) }
	}
	return func(yield func(T) bool) {
		for t := range tasks {
			if outcome := do(ctx, t); ctx.Err() != nil || !yield(outcome) {
				return
			}
		}
	}
}

type job[T any] struct {
	task    task
	weight  int64
	outcome chan T
}

func inParallel[T any](ctx context.Context, jobs int, tasks iter.Seq[task], do func(context.Context, task) T, yield func(T) bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	capacity := 2 * jobs * textsPerPicture
	room := semaphore.NewWeighted(int64(capacity))
	todo, ordered := make(chan *job[T], capacity), make(chan *job[T], capacity)

	go func() {
		defer close(todo)
		defer close(ordered)
		for t := range tasks {
			j := &job[T]{t, 1, make(chan T, 1)}
			if t.pictureFile != nil {
				j.weight = textsPerPicture
			}
			if room.Acquire(ctx, j.weight) != nil {
				return
			}
			todo <- j
			ordered <- j
		}
	}()
	for range jobs {
		go func() {
			for j := range todo {
				if ctx.Err() == nil {
					j.outcome <- do(ctx, j.task)
				}
			}
		}()
	}

	for {
		j, ok := receive(ctx, ordered)
		if !ok {
			return
		}
		if outcome, ok := receive(ctx, j.outcome); !ok || !yield(outcome) {
			return
		}
		room.Release(j.weight)
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}

package job_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/job/jobtest"
)

func returning(n int) func(context.Context) (int, error) {
	return func(context.Context) (int, error) { return n, nil }
}

func untilCancelled(ctx context.Context) (int, error) {
	<-ctx.Done()
	return 0, ctx.Err()
}

func TestALateResultNeverLands(t *testing.T) {
	thread := jobtest.New()
	lane := thread.Runner.NewLane()
	var landed []int
	land := func(n int, _ error) { landed = append(landed, n) }

	job.Start(lane, "", returning(1), land)
	thread.Runner.Wait() // its result is already on its way
	job.Start(lane, "", untilCancelled, land)
	job.Start(lane, "", returning(3), land)
	thread.Settle()

	if !slices.Equal(landed, []int{3}) || lane.Running() {
		t.Errorf("landed %v, running %v; want the last job alone", landed, lane.Running())
	}
}

func TestInterruptStopsLabelledJobsOnly(t *testing.T) {
	thread := jobtest.New()
	var told []error
	tell := func(_ int, err error) { told = append(told, err) }
	reported := make(chan struct{})
	job.Start(thread.Runner.NewLane(), "", returning(1), tell)
	job.Start(thread.Runner.NewLane(), "Solving", func(ctx context.Context) (int, error) {
		job.Report(ctx, 0.5)
		close(reported)
		return untilCancelled(ctx)
	}, tell)
	<-reported
	thread.Deliver()
	if label, fraction := thread.Runner.Busy(); label != "Solving" || fraction != 0.5 {
		t.Errorf("busy with %q at %v", label, fraction)
	}

	thread.Runner.Interrupt()
	thread.Settle()

	if len(told) != 2 || !slices.Contains(told, nil) || !slices.Contains(told, context.Canceled) {
		t.Errorf("told %v; want one result and one cancellation", told)
	}
	if label, _ := thread.Runner.Busy(); label != "" {
		t.Errorf("still busy with %q", label)
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	thread := jobtest.New()
	var reported *job.Panic
	var told error
	thread.Runner.OnPanic = func(p *job.Panic) { reported = p }
	failing := func(context.Context) (int, error) { panic("oops") }
	job.Start(thread.Runner.NewLane(), "", failing, func(_ int, err error) { told = err })
	thread.Settle()

	if reported == nil || reported.Cause != "oops" || len(reported.Stack) == 0 || !errors.Is(told, reported) {
		t.Errorf("reported %v, told %v", reported, told)
	}
}

func TestAQueueKeepsItsOrderAndOutlivesTheRunner(t *testing.T) {
	thread := jobtest.New()
	queue := thread.Runner.NewQueue()
	var order []int
	for n := range 50 {
		note := func() (int, error) {
			order = append(order, n)
			return n, nil
		}
		job.Enqueue(queue, note, func(int, error) {})
	}
	thread.Runner.Close()
	queue.Drain()

	if len(order) != 50 || !slices.IsSorted(order) {
		t.Errorf("ran %v", order)
	}
}

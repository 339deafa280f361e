package arena

import (
	"context"
	"time"

	"puzzle-arena/widgets"
)

// An entrant is a method that can run in a race.
type entrant struct {
	key   string // in the settings
	name  string // as a heading
	noun  string // within a sentence
	about string // short enough for the narrowest lane
	role  role
	usual bool // it runs until the user chooses otherwise
	// run may leave out the frames of a run that is not watched.
	run func(ctx context.Context, watched bool) (recording, error)
}

// A role is what an entrant's result says about the networks.
type role int

const (
	exact     role = iota
	control        // what a network must beat to have added anything
	untrained      // a network alone, with random weights
	trained        // a network alone
	searching      // it takes moves back, and so can succeed with any network
)

// The entrants that every game has.
var (
	untrainedEntrant = entrant{
		key: "untrained", name: "Untrained", noun: "the untrained network", about: "Has learned nothing",
		role: untrained,
	}
	untrainedSearchEntrant = entrant{
		key: "untrained-search", name: "Untrained search", noun: "the untrained search",
		about: "Guesses and backs up", role: searching,
	}
)

// A recording is all that one entrant did.
type recording struct {
	frames     []frame
	passed     bool
	impossible bool   // it proved that the puzzle has no solution
	ending     string // in a word or two
	elapsed    time.Duration
}

// A frame is a lane's board after one step.
type frame struct {
	scene             widgets.Scene
	states, takenBack int
}

// A result is an entrant with its recording.
type result struct {
	entrant
	recording
}

// timeOf returns when so many frames are done. They share the run's time evenly.
func (r recording) timeOf(frames int) time.Duration {
	return r.elapsed * time.Duration(frames) / time.Duration(len(r.frames))
}

// A quick run is timed again in batches, since watching slows it, caches start cold and some clocks are coarse.
const (
	timedBatches = 4
	batchTime    = 5 * time.Millisecond
	timingLimit  = 250 * time.Millisecond // for all the runs of one entrant
)

// record watches one run, and gives it the time of the fastest batch.
func (e entrant) record(ctx context.Context) (result, error) {
	start := time.Now()
	r, err := e.run(ctx, true)
	for batch := 0; batch < timedBatches && err == nil && time.Since(start) < timingLimit; batch++ {
		var mean time.Duration
		mean, err = e.meanTime(ctx)
		if r.elapsed == 0 || mean > 0 && mean < r.elapsed {
			r.elapsed = mean
		}
	}
	r.elapsed = max(r.elapsed, time.Duration(len(r.frames))) // each frame needs a moment of its own
	return result{entrant: e, recording: r}, err
}

// meanTime times one batch of unwatched runs.
func (e entrant) meanTime(ctx context.Context) (time.Duration, error) {
	start := time.Now()
	var total time.Duration
	for runs := 1; ; runs++ {
		r, err := e.run(ctx, false)
		total += r.elapsed
		if err != nil || time.Since(start) >= batchTime {
			return total / time.Duration(runs), err
		}
	}
}

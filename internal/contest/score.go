package contest

import (
	"slices"
	"time"
)

// A Score sums up one entrant's runs on a set of puzzles.
type Score struct {
	Runs      int     `json:"runs"`
	Solved    int     `json:"solved"`
	States    float64 `json:"mean_states"`
	TakenBack float64 `json:"mean_taken_back"`
	Millis    float64 `json:"median_ms"`
}

// ScoreOf sums up runs, of which there is at least one.
func ScoreOf(runs []Run) Score {
	score := Score{Runs: len(runs)}
	var times []time.Duration
	for _, run := range runs {
		if run.Verified {
			score.Solved++
		}
		score.States += float64(run.States)
		score.TakenBack += float64(run.TakenBack)
		times = append(times, run.Elapsed)
	}
	slices.Sort(times)
	score.States /= float64(len(runs))
	score.TakenBack /= float64(len(runs))
	score.Millis = Millis(times[len(times)/2])
	return score
}

// Millis returns a duration in milliseconds, to the microsecond.
func Millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

package arena

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"puzzle-arena/internal/say"
)

// levelRatio is the ratio of two times below which a busy machine could swap them.
const levelRatio = 1.5

// question says what a race compares.
func question(title string, runners []entrant) string {
	if len(runners) == 1 {
		return fmt.Sprintf("Can %s solve this %s, and how fast?", runners[0].noun, title)
	}
	var nouns []string
	for _, e := range runners {
		nouns = append(nouns, e.noun)
	}
	return fmt.Sprintf("Who solves this %s, and how fast: %s?", title, say.List(nouns, "or"))
}

// An outcome is how a race ended. The control is tried even if it has no lane, so that no network is flattered.
type outcome struct {
	results []result
	control result
}

// headline says who won, and who failed. It leaves the control's failure to the lesson, if there is one.
func (o outcome) headline() string {
	solvers := o.where(func(r result) bool { return r.passed })
	controlTold := o.lesson() != ""
	failed := o.where(func(r result) bool { return !r.passed && (r.role != control || !controlTold) })
	slices.SortStableFunc(solvers, func(a, b result) int { return cmp.Compare(a.elapsed, b.elapsed) })
	switch {
	case slices.ContainsFunc(failed, func(r result) bool { return r.impossible }):
		return "The exact solver proved that this puzzle has no solution."
	case len(solvers) == 0:
		return "No runner solved it."
	case len(failed) == 0:
		return winner(solvers)
	}
	return winner(solvers) + " " + say.Capital(nounsOf(failed)) + " did not solve it."
}

// winner sets the first of some solvers, which are in order of time, against the last.
func winner(solvers []result) string {
	first, last := solvers[0], solvers[len(solvers)-1]
	took := formatDuration(first.elapsed)
	if len(solvers) == 1 {
		return fmt.Sprintf("%s solved it in %s.", say.Capital(first.noun), took)
	}
	ratio := func(r result) float64 { return float64(r.elapsed) / float64(first.elapsed) }
	level := slices.DeleteFunc(slices.Clone(solvers), func(r result) bool { return ratio(r) >= levelRatio })
	words := fmt.Sprintf("%s won in %s", first.noun, took)
	if len(level) > 1 {
		words = fmt.Sprintf("%s tied at about %s", nounsOf(level), took)
	}
	if len(level) < len(solvers) {
		words += fmt.Sprintf(", %s times as fast as %s", twoFigures(ratio(last)), last.noun)
	}
	return say.Sentence(words)
}

// lesson says what the trained networks added to the control, if any of them ran.
func (o outcome) lesson() string {
	learners := o.where(func(r result) bool { return r.role == trained || r.role == searching })
	alone := o.where(func(r result) bool { return r.role == trained && r.passed })
	lucky := o.where(func(r result) bool { return r.role == untrained && r.passed })
	searches := o.where(func(r result) bool { return r.role == searching && r.passed })
	baseline := say.Capital(o.control.noun)
	if len(o.where(func(r result) bool { return r.role == control })) == 0 {
		baseline += ", tried off screen,"
	}
	switch {
	case len(learners) == 0:
		return ""
	case o.control.passed:
		return baseline + " solved it, so this puzzle needs no network."
	case len(alone) > 0 && len(lucky) > 0:
		return baseline + " failed, but even the untrained network solved it, so this shows nothing about training."
	case len(alone) > 0:
		return fmt.Sprintf("%s failed where %s succeeded, so here a network adds something.", baseline, nounsOf(alone))
	case len(searches) > 0:
		return baseline + " failed. A search got there, but it may try many moves, so the credit is not a network's alone."
	}
	return fmt.Sprintf("No network did better here than %s.", o.control.noun)
}

func (o outcome) where(wanted func(result) bool) []result {
	return slices.DeleteFunc(slices.Clone(o.results), func(r result) bool { return !wanted(r) })
}

func nounsOf(results []result) string {
	var nouns []string
	for _, r := range results {
		nouns = append(nouns, r.noun)
	}
	return say.List(nouns, "and")
}

// twoFigures rounds a number to the two figures that a timing can claim.
func twoFigures(x float64) string {
	if x == 0 {
		return "0"
	}
	power := int(math.Floor(math.Log10(x))) - 1
	unit := math.Pow10(power)
	return strconv.FormatFloat(math.Round(x/unit)*unit, 'f', max(-power, 0), 64)
}

// formatDuration writes a time that may be well under a millisecond, as an exact solver's is.
func formatDuration(d time.Duration) string {
	if d >= time.Second {
		return twoFigures(d.Seconds()) + " s"
	}
	return twoFigures(d.Seconds()*1000) + " ms"
}

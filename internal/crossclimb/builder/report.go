package builder

import (
	"fmt"
	"strings"

	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/words/rank"
)

// A report holds the cross-validated figures.
type report struct {
	FirstAlone      tally                  `json:"first_by_its_clue_alone"`
	WithinTwenty    tally                  `json:"within_twenty_by_its_clue_alone"`
	WordsByClues    [crossclimb.Rows]tally `json:"words_by_clues_shown"`
	Five            tally                  `json:"all_five"`
	Seven           tally                  `json:"all_seven"`
	FiveAfterOneFix tally                  `json:"all_five_after_one_fix"`
	WordConfidence  bands                  `json:"words_by_confidence"`
	EndConfidence   bands                  `json:"ends_by_confidence"`
}

type tally struct {
	Right int `json:"right"`
	Of    int `json:"of"`
}

func (t *tally) add(right bool) {
	t.Of++
	if right {
		t.Right++
	}
}

func (t tally) String() string {
	return fmt.Sprintf("%5.1f%%  %d of %d", 100*float64(t.Right)/float64(max(t.Of, 1)), t.Right, t.Of)
}

// bandStarts are the confidences at which the bands begin.
var bandStarts = [...]float64{crossclimb.Sure, 0.7, 0.5, 0.25, 0}

type bands [len(bandStarts)]tally

func (b *bands) add(calibration rank.Calibration, outcomes []rank.Outcome) {
	for _, outcome := range outcomes {
		for i, start := range bandStarts {
			if calibration.Chance(outcome.Share) >= start {
				b[i].add(outcome.Right)
				break
			}
		}
	}
}

func (r report) String() string {
	var text strings.Builder
	line := func(name string, t tally) { fmt.Fprintf(&text, "%-42s %v\n", name, t) }
	line("A word is first by its clue alone", r.FirstAlone)
	line("A word is within 20 by its clue alone", r.WithinTwenty)
	for i, t := range r.WordsByClues {
		line(fmt.Sprintf("A word is right, with %d of 5 clues", i+1), t)
	}
	line("All five", r.Five)
	line("All seven", r.Seven)
	line("All five, once a wrong word is put right", r.FiveAfterOneFix)
	for i, start := range bandStarts {
		line(fmt.Sprintf("Words shown from %.0f%%", 100*start), r.WordConfidence[i])
	}
	for i, start := range bandStarts {
		line(fmt.Sprintf("Ends shown from %.0f%%", 100*start), r.EndConfidence[i])
	}
	return text.String()
}

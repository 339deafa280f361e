package arena

import (
	"testing"
	"time"
)

func TestTheVerdictSaysWhatHappened(t *testing.T) {
	solved := func(e entrant, micros time.Duration) result {
		return result{e, recording{passed: true, elapsed: micros * time.Microsecond}}
	}
	failed := func(e entrant) result { return result{e, recording{elapsed: time.Microsecond}} }
	for _, c := range []struct {
		outcome          outcome
		headline, lesson string
	}{
		{
			outcome{[]result{solved(loopedEntrant, 4123), solved(exactEntrant, 20), solved(rulesEntrant, 90)}, solved(rulesEntrant, 90)},
			"The exact solver won in 0.020 ms, 210 times as fast as the looped network.",
			"The rules alone solved it, so this puzzle needs no network.",
		},
		{
			outcome{[]result{failed(rulesEntrant), solved(loopedEntrant, 2000)}, failed(rulesEntrant)},
			"The looped network solved it in 2.0 ms.",
			"The rules alone failed where the looped network succeeded, so here a network adds something.",
		},
		{
			outcome{[]result{solved(untrainedEntrant, 2000), solved(loopedEntrant, 2100)}, failed(rulesEntrant)},
			"The untrained network and the looped network tied at about 2.0 ms.",
			"The rules alone, tried off screen, failed, but even the untrained network solved it, so this shows nothing about training.",
		},
		{
			outcome{[]result{failed(rulesEntrant), failed(loopedEntrant), solved(searchEntrant, 1_500_000)}, failed(rulesEntrant)},
			"The search solved it in 1.5 s. The looped network did not solve it.",
			"The rules alone failed. A search got there, but it may try many moves, so the credit is not a network's alone.",
		},
		{
			outcome{[]result{solved(exactEntrant, 300), failed(rulesEntrant), failed(untrainedEntrant)}, failed(rulesEntrant)},
			"The exact solver solved it in 0.30 ms. The rules alone and the untrained network did not solve it.",
			"",
		},
		{
			outcome{[]result{failed(loopedEntrant)}, failed(rulesEntrant)},
			"No runner solved it.",
			"No network did better here than the rules alone.",
		},
		{
			outcome{[]result{{exactEntrant, recording{impossible: true}}}, failed(rulesEntrant)},
			"The exact solver proved that this puzzle has no solution.",
			"",
		},
	} {
		if got := c.outcome.headline(); got != c.headline {
			t.Errorf("got %q, want %q", got, c.headline)
		}
		if got := c.outcome.lesson(); got != c.lesson {
			t.Errorf("got %q, want %q", got, c.lesson)
		}
	}
}

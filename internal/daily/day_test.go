package daily

import (
	"testing"
	"time"
)

func TestNumbersFitAKnownDay(t *testing.T) {
	want := []int{932, 772, 611, 246, 163, 464, 932, 932, 1}
	for i, game := range Games {
		if got := game.Number(Date(2026, time.November, 18)); got != want[i] {
			t.Errorf("%s has #%d, want #%d", game.Name, got, want[i])
		}
	}
}

func TestTheDayTurnsAtMidnightInLosAngeles(t *testing.T) {
	for _, turn := range []time.Time{
		time.Date(2026, time.March, 8, 8, 0, 0, 0, time.UTC), // summer time begins two hours later
		time.Date(2026, time.March, 9, 7, 0, 0, 0, time.UTC),
		time.Date(2026, time.November, 2, 8, 0, 0, 0, time.UTC),
	} {
		day := DateOf(turn)
		before := turn.Add(-time.Second)
		if Today(turn) != day || Today(before) != day-1 || !day.Start().Equal(turn) {
			t.Errorf("the day does not turn at %v", turn)
		}
		result := Result{Game: Games[0], Number: Games[0].Number(day)}
		if result.CheckDay(turn) != nil || result.CheckDay(before) == nil {
			t.Errorf("%s does not come out at %v", result.Title(), turn)
		}
	}
}

func TestAResultIsFiledUnderItsPuzzlesDayInEveryZone(t *testing.T) {
	day := Date(2026, time.December, 5)
	result := Result{Game: Games[0], Number: Games[0].Number(day)}
	for offset := -12; offset <= 14; offset++ {
		for hours := range 50 {
			now := day.Start().Add(time.Duration(hours) * time.Hour).In(time.FixedZone("", offset*3600))
			if when := result.When(now); Today(when) != day || DateOf(when) != day {
				t.Fatalf("given at %v, it is filed under %v", now, when)
			}
		}
	}
}

func TestStreaks(t *testing.T) {
	days := Days{1: true, 2: true, 3: true, 4: false, 5: true, 6: true}
	for today, want := range map[Day]int{3: 3, 6: 2, 7: 2, 8: 0} {
		if got := days.Streak(today); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
	if got := days.LongestStreak(); got != 3 {
		t.Errorf("the longest streak is %d", got)
	}
}

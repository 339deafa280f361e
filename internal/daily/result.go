package daily

import (
	"fmt"
	"time"
)

// MostGuesses is how many guesses a game of guesses allows.
const MostGuesses = 5

// A Result is how a player did on one daily puzzle.
type Result struct {
	Game   Game
	Number int

	Time    time.Duration // in a timed game
	Guesses int           // in a game of guesses
	Lost    bool          // every guess was wrong
	Remarks string        // "no hints · 2 backtracks"
}

// Day returns the day of the puzzle.
func (r Result) Day() Day { return r.Game.Day(r.Number) }

// Title names the puzzle: "Queens #940".
func (r Result) Title() string { return fmt.Sprintf("%s #%d", r.Game.Name, r.Number) }

// Score says how the player did: "1:07", "2 guesses" or "missed".
func (r Result) Score() string {
	switch {
	case r.Lost:
		return "missed"
	case r.Guesses == 1:
		return "1 guess"
	case r.Game.Guessed:
		return fmt.Sprintf("%d guesses", r.Guesses)
	}
	seconds := int(r.Time / time.Second)
	if r.Time >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// CheckDay returns an error if the puzzle has not come out by a time.
func (r Result) CheckDay(now time.Time) error {
	today := Today(now)
	if r.Day() <= today {
		return nil
	}
	const advice = "%s has not come out yet: today's is #%d. Check the number, and this computer's date"
	return fmt.Errorf(advice, r.Title(), r.Game.Number(today))
}

// When returns the time under which a result that is given now is filed. It lies in LinkedIn's day of the
// puzzle, and on the same date in now's zone.
func (r Result) When(now time.Time) time.Time {
	day := r.Day()
	if Today(now) == day && DateOf(now) == day {
		return now
	}
	noon := day.Noon(now.Location())
	if noon.Before(day.Start()) { // in the Far East the puzzles come out after noon
		return day.Start().In(now.Location())
	}
	return noon
}

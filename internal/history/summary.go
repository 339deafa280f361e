package history

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/games"
)

// IsOwn reports whether an entry is of the player's own play. The others are what the app was given to do:
// solves, pasted games, and games between two programs.
func IsOwn(entry db.Entry) bool {
	if entry.Activity != db.Game {
		return entry.Activity != db.Solve
	}
	d := gameDetailOf(entry)
	if d.Replay != "" {
		return strings.HasSuffix(entry.Title, " puzzle") // nothing else tells the two apart in a stored entry
	}
	return slices.Contains(d.Players[:], "")
}

// DayOf returns the day of an entry: that of a result's puzzle, or else the date in a zone on which it began.
func DayOf(entry db.Entry, zone *time.Location) daily.Day {
	if result, ok := ResultOf(entry); ok {
		return result.Day()
	}
	return daily.DateOf(entry.Time.In(zone))
}

// A Summary sums a history up. All but Solved is of the player's own play.
type Summary struct {
	Played map[daily.Day]int // the puzzles and games of each day that has any
	// Streak counts the days in a row with any, up to today or yesterday.
	Streak, LongestStreak int

	Results  []daily.Result   // newest first
	Practice []Timing         // of the puzzles that were finished without help, newest first
	Games    map[string]Score // against the program, by kind
	Solved   map[string]int   // the different puzzles that the app has answered, by kind
}

// A Timing is how long one practice puzzle took.
type Timing struct {
	Title   string // the game, its size and its level, if it has one
	Day     daily.Day
	Elapsed time.Duration
}

// A Score counts games by how they ended for the player.
type Score struct{ Won, Drawn, Lost int }

// Summarise sums up the entries of one game, or of all if kind is empty. Days are those of now's zone.
func Summarise(ctx context.Context, store *db.Store, kind string, now time.Time) (Summary, error) {
	s := Summary{Played: map[daily.Day]int{}, Games: map[string]Score{}, Solved: map[string]int{}}
	answered := map[Identity]bool{}
	for entry, err := range store.All(ctx, db.Filter{Kind: kind}) {
		if err != nil {
			return Summary{}, err
		}
		if IsOwn(entry) {
			s.addOwn(entry, DayOf(entry, now.Location()))
			continue
		}
		identity := IdentityOf(entry)
		if games.Status(entry.Status).HasAnswer() && !answered[identity] {
			answered[identity] = true
			s.Solved[entry.Kind]++
		}
	}
	s.countStreaks(now)
	return s, nil
}

func (s *Summary) addOwn(entry db.Entry, day daily.Day) {
	s.Played[day]++
	result, isResult := ResultOf(entry)
	switch {
	case isResult:
		s.Results = append(s.Results, result)
	case entry.Activity == db.Practice && entry.Status == db.Finished:
		s.addPractice(entry, day)
	case entry.Activity == db.Game:
		s.Games[entry.Kind] = s.Games[entry.Kind].with(entry.Status)
	}
}

// addPractice leaves out a time that a hint or the answer has shortened, as Practice does for its best times.
func (s *Summary) addPractice(entry db.Entry, day daily.Day) {
	var d struct {
		Level  string `json:"level"`
		Hints  int    `json:"hints"`
		Peeked bool   `json:"peeked"`
	}
	_ = json.Unmarshal(entry.Detail, &d) // without a detail there is no level, and was no help
	if d.Hints > 0 || d.Peeked {
		return
	}
	title := entry.Title
	if d.Level != "" {
		title += " · " + d.Level
	}
	s.Practice = append(s.Practice, Timing{Title: title, Day: day, Elapsed: entry.Elapsed})
}

func (s Score) with(status string) Score {
	switch status {
	case db.Won:
		s.Won++
	case db.Drawn:
		s.Drawn++
	case db.Lost:
		s.Lost++
	}
	return s
}

// Total counts the games that have ended.
func (s Score) Total() int { return s.Won + s.Drawn + s.Lost }

func (s *Summary) countStreaks(now time.Time) {
	days := daily.Days{}
	for day := range s.Played {
		days[day] = true
	}
	// A result counts for LinkedIn's day, which may be the one before or after the player's own.
	s.Streak = max(days.Streak(daily.DateOf(now)), days.Streak(daily.Today(now)))
	s.LongestStreak = days.LongestStreak()
}

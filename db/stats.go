package db

import (
	"context"
	"database/sql"
	"time"
)

// Stats sums up a history.
type Stats struct {
	Days []Day // those with entries, oldest first
	// Streak counts the days in a row with an entry, up to today or yesterday.
	Streak, LongestStreak int
	Practice              []Timing // finished practice, oldest first
	Tallies               []Tally  // by kind, activity and status
}

// A Day is a date, as its midnight, and how many entries began on it.
type Day struct {
	Date    time.Time
	Entries int
}

// A Timing is how long one practice puzzle took.
type Timing struct {
	Kind    string
	Time    time.Time
	Elapsed time.Duration
}

// A Tally counts the entries that ended one way, such as the chess games won.
type Tally struct {
	Kind     string
	Activity Activity
	Status   string
	Count    int
}

// Stats sums up the entries of one game, or of all if kind is empty. Days are those of now's time zone.
func (s *Store) Stats(ctx context.Context, kind string, now time.Time) (stats Stats, err error) {
	err = s.use(ctx, func(conn *sql.DB) error {
		stats = Stats{}
		if err := stats.readDays(ctx, conn, kind, now.Location()); err != nil {
			return err
		}
		return stats.readTallies(ctx, conn, kind)
	})
	stats.countStreaks(now)
	return stats, err
}

func (s *Stats) readDays(ctx context.Context, q querier, kind string, zone *time.Location) error {
	const statement = "SELECT id, kind, activity, status, elapsed FROM entries WHERE ?1 IN ('', kind) ORDER BY id"
	return each(ctx, q, func(rows *sql.Rows) error {
		var e Entry
		err := rows.Scan(&e.ID, &e.Kind, &e.Activity, &e.Status, &e.Elapsed)
		e.Time = time.UnixMicro(e.ID).In(zone)
		s.add(e)
		return err
	}, statement, kind)
}

func (s *Stats) readTallies(ctx context.Context, q querier, kind string) error {
	const statement = `SELECT kind, activity, status, count(*) FROM entries WHERE ?1 IN ('', kind)
		GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`
	return each(ctx, q, func(rows *sql.Rows) error {
		var t Tally
		err := rows.Scan(&t.Kind, &t.Activity, &t.Status, &t.Count)
		s.Tallies = append(s.Tallies, t)
		return err
	}, statement, kind)
}

// add counts an entry that is newer than those before it.
func (s *Stats) add(e Entry) {
	if last := len(s.Days) - 1; last >= 0 && dayNumber(s.Days[last].Date) == dayNumber(e.Time) {
		s.Days[last].Entries++
	} else {
		s.Days = append(s.Days, Day{Date: startOfDay(e.Time), Entries: 1})
	}
	if e.Activity == Practice && e.Status == Finished {
		s.Practice = append(s.Practice, Timing{Kind: e.Kind, Time: e.Time, Elapsed: e.Elapsed})
	}
}

func (s *Stats) countStreaks(now time.Time) {
	today := dayNumber(now)
	run := 0
	for i, day := range s.Days {
		number := dayNumber(day.Date)
		if i > 0 && number != dayNumber(s.Days[i-1].Date)+1 {
			run = 0
		}
		run++
		s.LongestStreak = max(s.LongestStreak, run)
		if number == today || number == today-1 {
			s.Streak = run
		}
	}
}

func startOfDay(t time.Time) time.Time {
	start := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, t.Location())
	if start.Day() != t.Day() { // summer time skipped this midnight
		return start.Add(time.Hour)
	}
	return start
}

// dayNumber counts calendar days, whose lengths vary with summer time.
func dayNumber(t time.Time) int64 {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
}

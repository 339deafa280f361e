package daily

import (
	"sync"
	"time"
	_ "time/tzdata" // Windows has no zone files
)

// A Day is a date in no time zone, counted from 1 January 1970.
type Day int

const secondsPerDay = 24 * 60 * 60

// pacific is where LinkedIn's day turns at midnight. Its first use may read the system's zone file.
var pacific = sync.OnceValue(func() *time.Location {
	zone, _ := time.LoadLocation("America/Los_Angeles") // the embedded data has it
	return zone
})

// Date returns the day of a date.
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// DateOf returns the date that a time has in its own zone.
func DateOf(t time.Time) Day { return Date(t.Date()) }

// Today returns the day whose puzzles LinkedIn offers at a time.
func Today(now time.Time) Day { return DateOf(now.In(pacific())) }

// Start returns when LinkedIn begins to offer the day's puzzles.
func (d Day) Start() time.Time { return d.at(0, pacific()) }

// Noon returns the middle of the day in a zone.
func (d Day) Noon(zone *time.Location) time.Time { return d.at(12, zone) }

// Format writes the date by a layout of package time.
func (d Day) Format(layout string) string { return d.Noon(time.UTC).Format(layout) }

// Monday returns the first day of the day's week.
func (d Day) Monday() Day {
	sinceMonday := (d.Noon(time.UTC).Weekday() + 6) % 7
	return d - Day(sinceMonday)
}

func (d Day) at(hour int, zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), hour, 0, 0, 0, zone)
}

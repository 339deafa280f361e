package kit

import (
	"strings"
	"time"
)

// SameDay reports whether two times fall on one date in the second one's zone.
func SameDay(a, b time.Time) bool {
	a = a.In(b.Location())
	return a.Year() == b.Year() && a.YearDay() == b.YearDay()
}

// When names a past time as briefly as is clear: "Today 09:14", "3 Dec 09:14", "3 Dec 2019".
func When(then, now time.Time) string {
	then = then.In(now.Location())
	switch {
	case SameDay(then, now):
		return then.Format("Today 15:04")
	case SameDay(then, now.AddDate(0, 0, -1)):
		return then.Format("Yesterday 15:04")
	case then.Year() == now.Year():
		return then.Format("2 Jan 15:04")
	}
	return then.Format("2 Jan 2006")
}

// Clock writes a duration as a timer shows it: "1:07", "1:02:33".
func Clock(d time.Duration) string {
	face := time.Time{}.Add(d)
	if d >= time.Hour {
		return strings.TrimPrefix(face.Format("15:04:05"), "0")
	}
	return face.Format("4:05")
}

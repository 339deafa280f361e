package daily

// Days is a set of days, such as those on which a game was won.
type Days map[Day]bool

// Streak counts the days in a row up to today, or up to yesterday while today is still to be played.
func (d Days) Streak(today Day) int {
	if d[today] {
		return d.runUpTo(today)
	}
	return d.runUpTo(today - 1)
}

// LongestStreak returns the most days that there ever were in a row.
func (d Days) LongestStreak() int {
	longest := 0
	for day := range d {
		if !d[day+1] {
			longest = max(longest, d.runUpTo(day))
		}
	}
	return longest
}

func (d Days) runUpTo(last Day) int {
	run := 0
	for d[last-Day(run)] {
		run++
	}
	return run
}

package history

import (
	"cmp"
	"slices"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
)

// A group is the entries of one day that are the player's own, or those that are not.
type group struct {
	day daily.Day
	own bool
}

// A line of the list is the heading of a group, or one of its entries.
type line struct {
	group
	entry     *db.Entry // nil in a heading
	startsDay bool      // the heading is its day's first
}

// A lineMaker turns pages of entries, newest first, into the lines of the list.
type lineMaker struct {
	zone *time.Location
	rows []line
	seen map[history.Identity]bool
}

func newLineMaker(zone *time.Location) *lineMaker {
	return &lineMaker{zone: zone, seen: map[history.Identity]bool{}}
}

// add gives each entry a row, but for the older copies of a puzzle.
func (m *lineMaker) add(page []db.Entry) {
	for _, entry := range page {
		identity := history.IdentityOf(entry)
		if m.seen[identity] {
			continue
		}
		m.seen[identity] = true
		where := group{day: history.DayOf(entry, m.zone), own: history.IsOwn(entry)}
		m.rows = append(m.rows, line{group: where, entry: &entry})
	}
	slices.SortStableFunc(m.rows, func(a, b line) int {
		return cmp.Or(cmp.Compare(b.day, a.day), cmp.Compare(a.rank(), b.rank()))
	})
}

func (m *lineMaker) drop(id int64) {
	m.rows = slices.DeleteFunc(m.rows, func(row line) bool { return row.entry.ID == id })
}

// lines returns the rows, with a heading before each group.
func (m *lineMaker) lines() []line {
	var lines []line
	for i, row := range m.rows {
		if i == 0 || m.rows[i-1].group != row.group {
			lines = append(lines, line{group: row.group, startsDay: i == 0 || m.rows[i-1].day != row.day})
		}
		lines = append(lines, row)
	}
	return lines
}

// rank puts a day's own play first.
func (g group) rank() int {
	if g.own {
		return 0
	}
	return 1
}

package history

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
)

// A span is a choice of dates: some days, the last of which is today unless it is given.
type span struct {
	name string
	days int // 0 for all time
	last time.Time
}

var spans = []span{
	{name: "Any time"},
	{name: "Today", days: 1},
	{name: "Last 7 days", days: 7},
	{name: "Last 30 days", days: 30},
	{name: "Last year", days: 365},
}

func (s span) label() string { return s.name }

type activityChoice struct {
	name     string
	activity db.Activity
}

func (c activityChoice) label() string { return c.name }

var activities = []activityChoice{
	{name: "Everything"},
	{name: "Results", activity: db.Result},
	{name: "Practice", activity: db.Practice},
	{name: "Games", activity: db.Game},
	{name: "App's solves", activity: db.Solve},
}

// filtersNarrowBelow is the width under which the filters take two rows.
const filtersNarrowBelow = 560

// kinds lists what an entry can be of, after "" for any.
func kinds() []string { return append([]string{""}, history.Kinds()...) }

type filters struct {
	content              fyne.CanvasObject
	text                 *widget.Entry
	game, activity, date *widget.Select
	spans                []span
	now                  func() time.Time
}

func newFilters(changed func()) *filters {
	f := &filters{text: widget.NewEntry(), spans: spans, now: time.Now}
	f.text.SetPlaceHolder("Search")
	f.text.OnChanged = func(string) { changed() }
	f.game = choice(names(kinds(), nameOf), changed)
	f.date = choice(names(f.spans, span.label), changed)
	f.activity = choice(names(activities, activityChoice.label), changed)

	body := kit.Column(kit.Gap)
	search := kit.Grow(f.text)
	game := kit.Fixed(140, 0, f.game)
	arrange := func(narrow bool) {
		if narrow {
			body.Objects = []fyne.CanvasObject{
				kit.Row(kit.Gap, game, search),
				kit.Row(kit.Gap, kit.Fixed(140, 0, f.activity), kit.Grow(f.date)),
			}
			return
		}
		body.Objects = []fyne.CanvasObject{
			kit.Row(kit.Gap, game, kit.Fixed(130, 0, f.activity), kit.Fixed(140, 0, f.date), search),
		}
	}
	arrange(false)
	f.content = kit.Responsive(filtersNarrowBelow, arrange, body)
	return f
}

func names[T any](options []T, name func(T) string) []string {
	list := make([]string, len(options))
	for i, option := range options {
		list[i] = name(option)
	}
	return list
}

func choice(options []string, changed func()) *widget.Select {
	picker := widget.NewSelect(options, func(string) { changed() })
	picker.Selected = options[0]
	return picker
}

// showAll shows every filter, or only the game, which is all that the statistics heed.
func (f *filters) showAll(all bool) {
	kit.ShowIf(all, f.text, f.activity, f.date)
	f.content.Refresh()
}

// pickDay adds one day to the choice of dates, and chooses it alone.
func (f *filters) pickDay(day time.Time) {
	f.spans = append(slices.Clone(spans), span{name: day.Format("2 Jan 2006"), days: 1, last: day})
	f.date.Options = names(f.spans, span.label)
	f.text.SetText("")
	f.activity.SetSelectedIndex(0)
	f.date.SetSelectedIndex(len(spans))
}

func (f *filters) chosen() db.Filter {
	filter := db.Filter{
		Kind:     kinds()[f.game.SelectedIndex()],
		Activity: activities[f.activity.SelectedIndex()].activity,
		Text:     f.text.Text,
	}
	span := f.spans[max(f.date.SelectedIndex(), 0)]
	if span.days == 0 {
		return filter
	}
	if span.last.IsZero() {
		span.last = f.now()
	}
	filter.From = midnight(span.last, 1-span.days)
	filter.To = midnight(span.last, 1)
	return filter
}

// midnight returns the start of the day that is some days after t's.
func midnight(t time.Time, days int) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()+days, 0, 0, 0, 0, t.Location())
}

package history

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/ui/internal/kit"
)

// A span is a choice of dates: some days, the last of which is today unless it is given.
type span struct {
	name string
	days int // 0 for all time
	last time.Time
}

var spans = []span{{name: "Any time"}, {name: "Today", days: 1}, {name: "Last 7 days", days: 7}, {name: "Last 30 days", days: 30}, {name: "Last year", days: 365}}

var activities = []struct {
	name     string
	activity db.Activity
}{{"Everything", ""}, {"Solves", db.Solve}, {"Practice", db.Practice}, {"Games", db.Game}}

// kinds lists what an entry can be of, after "" for any.
func kinds() []string {
	all := []string{""}
	for _, game := range games.All {
		all = append(all, string(game.Kind))
	}
	return append(all, "pinpoint", "chess", "checkers")
}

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
	f.date = choice(names(f.spans, func(s span) string { return s.name }), changed)
	var activityNames []string
	for _, option := range activities {
		activityNames = append(activityNames, option.name)
	}
	f.activity = choice(activityNames, changed)

	body := kit.Column(kit.Gap)
	search, game := kit.Grow(f.text), kit.Fixed(140, 0, f.game)
	arrange := func(narrow bool) {
		body.Objects = []fyne.CanvasObject{kit.Row(kit.Gap, game, kit.Fixed(130, 0, f.activity), kit.Fixed(140, 0, f.date), search)}
		if narrow {
			body.Objects = []fyne.CanvasObject{kit.Row(kit.Gap, game, search), kit.Row(kit.Gap, kit.Fixed(140, 0, f.activity), kit.Grow(f.date))}
		}
	}
	arrange(false)
	f.content = kit.Responsive(560, arrange, body)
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
	f.spans = append(slices.Clone(spans), span{day.Format("2 Jan 2006"), 1, day})
	f.date.Options = names(f.spans, func(s span) string { return s.name })
	f.text.SetText("")
	f.activity.SetSelectedIndex(0)
	f.date.SetSelectedIndex(len(spans))
}

func (f *filters) chosen() db.Filter {
	filter := db.Filter{Kind: kinds()[f.game.SelectedIndex()], Activity: activities[f.activity.SelectedIndex()].activity, Text: f.text.Text}
	if span := f.spans[max(f.date.SelectedIndex(), 0)]; span.days > 0 {
		if span.last.IsZero() {
			span.last = f.now()
		}
		filter.From, filter.To = midnight(span.last, 1-span.days), midnight(span.last, 1)
	}
	return filter
}

// midnight returns the start of the day that is some days after t's.
func midnight(t time.Time, days int) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()+days, 0, 0, 0, 0, t.Location())
}

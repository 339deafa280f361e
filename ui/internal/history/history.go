// Package history is the screen that lists results, solves, practice and games, and sums them up.
package history

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// Spec puts the screen on the rail.
var Spec = screen.Spec{
	Name: screen.History,
	Icon: kit.Stock(theme.IconNameHistory),
	New:  func(host *screen.Host) screen.Screen { return newScreen(host) },
}

// pageSize entries are fetched at a time, so that the history's length costs nothing until it is scrolled.
const pageSize = 60

// mostReloaded bounds what is fetched again on coming back to a list that was scrolled far.
const mostReloaded = 20 * pageSize

// headerNarrowBelow is the width under which the header drops its title and its buttons' labels.
const headerNarrowBelow = 470

type historyScreen struct {
	host    *screen.Host
	content fyne.CanvasObject
	tabs    *kit.Segments
	filters *filters
	trouble *kit.Banner
	list    *entryList
	empty   *kit.Text
	stats   *statsView

	showsStats bool // whether the statistics are on show
	asked      int  // counts the questions put to the history; only the last one's answer is shown
	fetching   bool
	complete   bool         // whether the list holds all that the filter picks
	deleted    [][]db.Entry // by row
	isShown    bool

	preparing      *job.Lane
	searchPrepared bool
}

func newScreen(host *screen.Host) *historyScreen {
	s := &historyScreen{host: host, trouble: kit.NewBanner(), empty: kit.Muted("").Centered().Wrapped()}
	s.tabs = kit.NewSegments([]string{"List", "Statistics"}, func(index int) {
		s.showsStats = index == 1
		s.reload()
	})
	s.filters = newFilters(s.refilter)
	s.preparing = host.Jobs.NewLane()
	actions := listActions{open: s.open, remove: s.remove, more: s.fetchMore}
	s.list = newEntryList(host, actions, func() time.Time { return s.filters.now() })
	s.stats = newStatsView(s.showDay)
	host.OnChange(s.list.Refresh)
	host.OnResults(s.followResults)

	emptiness := kit.Column(0, kit.Grow(), s.empty, kit.Grow(), kit.Grow())
	body := container.NewStack(s.list, emptiness, s.stats.content)
	column := kit.Column(kit.Gap, s.newHeader(), s.filters.content, s.trouble, kit.Grow(body))
	s.content = kit.Page(920, kit.Inset(kit.Margin, 12, column))
	return s
}

func (s *historyScreen) newHeader() fyne.CanvasObject {
	title := kit.Title("History")
	importing := kit.Quiet("Import", theme.DownloadIcon(), s.chooseImport)
	exporting := kit.Quiet("Export", theme.UploadIcon(), s.chooseExport)
	arrange := func(narrow bool) {
		kit.ShowIf(!narrow, title)
		if narrow {
			importing.SetText("")
			exporting.SetText("")
		} else {
			importing.SetText("Import")
			exporting.SetText("Export")
		}
	}
	row := kit.Row(kit.Margin, title, s.tabs, kit.Grow(), kit.Row(0, importing, exporting))
	return kit.Responsive(headerNarrowBelow, arrange, row)
}

func (s *historyScreen) Content() fyne.CanvasObject { return s.content }

func (s *historyScreen) Shown() {
	s.isShown = true
	s.searchPrepared = false
	s.reload()
}

func (s *historyScreen) Hidden() {
	s.isShown = false
	s.preparing.Cancel()
}

func (s *historyScreen) followResults() {
	if s.isShown {
		s.reload()
	}
}

// TypedKey takes the arrow keys into the list.
func (s *historyScreen) TypedKey(event *fyne.KeyEvent) {
	if !s.showsStats && (event.Name == fyne.KeyDown || event.Name == fyne.KeyUp) {
		s.host.Window.Canvas().Focus(s.list)
	}
}

// ask puts a question to the history, after every write that came before it.
func ask[T any](s *historyScreen, question func(context.Context, *db.Store) (T, error), answer func(T)) {
	s.asked++
	s.fetching = true
	asked := s.asked
	screen.WithHistory(s.host, question, func(value T, err error) {
		if asked != s.asked {
			return
		}
		s.fetching = false
		s.trouble.Hide()
		answer(value)
		if err != nil {
			s.empty.Hide()
			s.trouble.Say(kit.Alarm, say.Sentence(err.Error()), widget.NewButton("Try again", s.reload))
		}
	})
}

func (s *historyScreen) reload() {
	s.filters.showAll(!s.showsStats)
	kit.ShowIf(!s.showsStats, s.list)
	kit.ShowIf(s.showsStats, s.stats.content)
	if !s.showsStats {
		s.fetch(0, min(max(s.list.fetched, pageSize), mostReloaded)) // as far as it was scrolled
		s.prepareSearch()
		return
	}
	s.empty.Hide()
	kind := s.filters.chosen().Kind
	now := s.filters.now()
	ask(s, func(ctx context.Context, store *db.Store) (history.Summary, error) {
		return history.Summarise(ctx, store, kind, now)
	}, func(summary history.Summary) { s.stats.show(summary, now) })
}

func (s *historyScreen) refilter() {
	s.list.rewind()
	s.reload()
}

func (s *historyScreen) fetchMore() {
	hasMore := s.list.fetched > 0 && !s.complete
	if hasMore && !s.fetching && !s.showsStats {
		s.fetch(s.list.last, pageSize)
	}
}

// fetch lists the entries that come after one, or with 0 the newest in place of all.
func (s *historyScreen) fetch(after int64, limit int) {
	filter := s.filters.chosen()
	ask(s, func(ctx context.Context, store *db.Store) ([]db.Entry, error) {
		return store.List(ctx, filter, after, limit)
	}, func(page []db.Entry) {
		s.complete = len(page) < limit
		if after == 0 {
			s.list.replace(page)
		} else {
			s.list.extend(page)
		}
		s.explainEmptiness()
	})
}

func (s *historyScreen) explainEmptiness() {
	s.empty.SetText("Nothing here yet. What you paste, practise and play will be listed here.")
	if s.filters.chosen() != (db.Filter{}) {
		s.empty.SetText("Nothing matches these filters.")
	}
	kit.ShowIf(len(s.list.lines) == 0 && !s.showsStats, s.empty)
}

func (s *historyScreen) showDay(day db.Day) {
	s.showsStats = false
	s.tabs.Select(0)
	s.filters.pickDay(day.Date)
}

func (s *historyScreen) open(entry db.Entry) {
	if entry.Activity == db.Result {
		s.host.Toast.Say(kit.Info, "A share text holds no board, so "+entry.Title+" cannot be opened.")
		return
	}
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (db.Entry, error) {
		return store.Get(ctx, entry.ID)
	}, func(whole db.Entry, err error) {
		if err != nil {
			s.host.Warn(fmt.Errorf("%s cannot be opened: %w", entry.Title, err))
			return
		}
		s.host.Route(screen.Parcel{Entry: &whole})
	})
}

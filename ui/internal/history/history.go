// Package history is the screen that lists past solves, practice and games, and sums them up.
package history

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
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
	complete   bool // whether the list holds all that the filter picks
	deleted    []db.Entry
}

func newScreen(host *screen.Host) *historyScreen {
	s := &historyScreen{host: host, trouble: kit.NewBanner(), empty: kit.Muted("").Centered().Wrapped()}
	s.tabs = kit.NewSegments([]string{"List", "Statistics"}, func(index int) {
		s.showsStats = index == 1
		s.reload()
	})
	s.filters = newFilters(s.refilter)
	s.list = newEntryList(host, listActions{open: s.open, remove: s.remove, more: s.fetchMore})
	s.stats = newStatsView(s.showDay)
	host.OnChange(s.list.Refresh)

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

func (s *historyScreen) Shown() { s.reload() }

func (s *historyScreen) Hidden() {}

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
			s.trouble.Say(kit.Alarm, kit.Sentence(err.Error()), widget.NewButton("Try again", s.reload))
		}
	})
}

func (s *historyScreen) reload() {
	s.filters.showAll(!s.showsStats)
	kit.ShowIf(!s.showsStats, s.list)
	kit.ShowIf(s.showsStats, s.stats.content)
	if !s.showsStats {
		s.fetch(0, min(max(len(s.list.entries), pageSize), mostReloaded)) // as far as it was scrolled
		return
	}
	s.empty.Hide()
	kind := s.filters.chosen().Kind
	now := s.filters.now()
	ask(s, func(ctx context.Context, store *db.Store) (db.Stats, error) { return store.Stats(ctx, kind, now) },
		func(stats db.Stats) { s.stats.show(stats, now) })
}

func (s *historyScreen) refilter() {
	s.list.rewind()
	s.reload()
}

func (s *historyScreen) fetchMore() {
	if !s.fetching && !s.complete && !s.showsStats && len(s.list.entries) > 0 {
		s.fetch(s.list.entries[len(s.list.entries)-1].ID, pageSize)
	}
}

// fetch lists the entries that come after one, or with 0 the newest in place of all.
func (s *historyScreen) fetch(after int64, limit int) {
	filter := s.filters.chosen()
	ask(s, func(ctx context.Context, store *db.Store) ([]db.Entry, error) {
		return store.List(ctx, filter, after, limit)
	}, func(page []db.Entry) {
		s.complete = len(page) < limit
		if after != 0 {
			page = append(s.list.entries, page...)
		}
		s.list.show(page)
		s.explainEmptiness()
	})
}

func (s *historyScreen) explainEmptiness() {
	s.empty.SetText("Nothing here yet. What you paste, practise and play will be listed here.")
	if s.filters.chosen() != (db.Filter{}) {
		s.empty.SetText("Nothing matches these filters.")
	}
	kit.ShowIf(len(s.list.entries) == 0 && !s.showsStats, s.empty)
}

func (s *historyScreen) showDay(day db.Day) {
	s.showsStats = false
	s.tabs.Select(0)
	s.filters.pickDay(day.Date)
}

func (s *historyScreen) open(entry db.Entry) {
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

func (s *historyScreen) remove(entry db.Entry) {
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (db.Entry, error) {
		return store.Delete(ctx, entry.ID)
	}, func(whole db.Entry, err error) {
		if err != nil && !errors.Is(err, db.ErrNotFound) {
			s.host.Warn(fmt.Errorf("%s was not deleted: %w", entry.Title, err))
			return
		}
		s.list.drop(entry.ID)
		s.explainEmptiness()
		if err == nil {
			s.deleted = append(s.deleted, whole)
			s.host.Toast.Offer("Deleted "+entry.Title+".", "Undo", s.Undo)
		}
	})
}

// Undo brings back the entry that was deleted last.
func (s *historyScreen) Undo() {
	last := len(s.deleted) - 1
	if last < 0 {
		return
	}
	entry := s.deleted[last]
	s.deleted = s.deleted[:last]
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (int64, error) {
		return store.Save(ctx, entry)
	}, func(_ int64, err error) {
		if err != nil {
			s.deleted = append(s.deleted, entry)
			s.host.Warn(fmt.Errorf("%s could not be brought back: %w", entry.Title, err))
			return
		}
		s.host.Toast.Say(kit.Good, "Brought back "+entry.Title+".")
		s.reload()
	})
}

// Redo does nothing: no deletion should be a key's repeat away.
func (s *historyScreen) Redo() {}

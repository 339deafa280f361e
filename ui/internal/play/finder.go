package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/kit"
)

// A listing is how a collection's game or puzzle is listed.
type listing struct {
	index         int
	title, detail string
}

// matching returns the listings that have every word of a query. A number alone puts the one of that number first.
func matching(all []listing, query string) []listing {
	words := strings.Fields(strings.ToLower(query))
	number, _ := strconv.Atoi(strings.TrimSpace(query)) // 0 is none
	var found []listing
	for _, l := range all {
		text := strings.ToLower(l.title + " " + l.detail)
		lacks := func(word string) bool { return !strings.Contains(text, word) }
		if l.index+1 == number {
			found = slices.Insert(found, 0, l)
		} else if !slices.ContainsFunc(words, lacks) {
			found = append(found, l)
		}
	}
	return found
}

// showFinder lists a collection to be searched.
func (s *playScreen) showFinder(from *collection) {
	all := from.listings()
	found := all
	box := newPrompt(s.host.Window, "Find a "+from.noun())
	open := func(row int) {
		if row < len(found) {
			box.close()
			s.openItem(from, found[row].index)
		}
	}
	box.accept = func() { open(0) }

	list := widget.NewList(
		func() int { return len(found) },
		func() fyne.CanvasObject { return newListingRow() },
		func(row int, object fyne.CanvasObject) { object.(*listingRow).show(found[row]) })
	list.OnSelected = open
	count := kit.Caption(say.Count(len(all), from.noun()))
	box.entry.PlaceHolder = "Player, event, date, result or number"
	if from.puzzles != nil {
		box.entry.PlaceHolder = "Number, rating or theme"
	}
	box.entry.OnChanged = func(query string) {
		found = matching(all, query)
		count.SetText(fmt.Sprintf("%d of %d", len(found), len(all)))
		list.ScrollToTop()
		list.Refresh()
	}
	box.show(kit.Column(kit.Gap, box.entry, count, kit.Grow(list)), 560)
}

type listingRow struct {
	widget.BaseWidget
	title, detail *kit.Text
}

func newListingRow() *listingRow {
	r := &listingRow{title: kit.NewText("").Truncated(), detail: kit.Caption("").Truncated()}
	r.ExtendBaseWidget(r)
	return r
}

func (r *listingRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Inset(kit.Gap, 4, kit.Column(0, r.title, r.detail)))
}

func (r *listingRow) show(l listing) {
	r.title.SetText(fmt.Sprintf("%d. %s", l.index+1, l.title))
	r.detail.SetText(l.detail)
}

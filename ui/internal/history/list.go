package history

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/ui/internal/screen"
)

const (
	fetchAhead = pageSize / 3       // rows before the end, so that the next page is there when it is reached
	rowPitch   = thumbnailSide + 12 // with the padding round it
)

type listActions struct {
	open, remove func(db.Entry)
	more         func() // the end of the list is near
}

// An entryList is a list whose selection is the keyboard's cursor: Enter opens, and Delete deletes.
type entryList struct {
	widget.List
	actions listActions
	entries []db.Entry
	cursor  int
}

func newEntryList(host *screen.Host, actions listActions) *entryList {
	l := &entryList{actions: actions}
	l.HideSeparators = true
	l.Length = func() int { return len(l.entries) }
	l.CreateItem = func() fyne.CanvasObject { return newRow(host, actions) }
	l.UpdateItem = func(index int, item fyne.CanvasObject) {
		if index >= len(l.entries) {
			return
		}
		item.(*row).show(l.entries[index])
		if index > len(l.entries)-fetchAhead {
			actions.more()
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// rewind goes back to the top, and forgets all but the first page.
func (l *entryList) rewind() {
	l.entries = l.entries[:min(len(l.entries), pageSize)]
	l.cursor = 0
	l.UnselectAll()
	l.ScrollToTop()
}

func (l *entryList) show(entries []db.Entry) {
	l.entries = entries
	if l.cursor > 0 && l.cursor >= len(entries) {
		l.moveTo(l.cursor)
	}
	l.Refresh()
}

func (l *entryList) drop(id int64) {
	l.show(slices.DeleteFunc(l.entries, func(entry db.Entry) bool { return entry.ID == id }))
}

func (l *entryList) moveTo(index int) {
	l.cursor = max(min(index, len(l.entries)-1), 0)
	l.Select(l.cursor)
}

func (l *entryList) FocusGained() { l.moveTo(l.cursor) }

func (l *entryList) FocusLost() { l.UnselectAll() }

func (l *entryList) TypedKey(event *fyne.KeyEvent) {
	if l.cursor >= len(l.entries) {
		return
	}
	screenful := max(int(l.Size().Height/rowPitch), 1)
	steps := map[fyne.KeyName]int{
		fyne.KeyDown: 1, fyne.KeyPageDown: screenful, fyne.KeyEnd: len(l.entries),
		fyne.KeyUp: -1, fyne.KeyPageUp: -screenful, fyne.KeyHome: -len(l.entries),
	}
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		l.actions.open(l.entries[l.cursor])
	case fyne.KeyDelete:
		l.actions.remove(l.entries[l.cursor])
	default:
		l.moveTo(l.cursor + steps[event.Name])
	}
}

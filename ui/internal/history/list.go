package history

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

const (
	fetchAhead = pageSize / 3      // lines before the end, so that the next page is there when it is reached
	rowHeight  = thumbnailSide + 8 // with the room round it
)

type listActions struct {
	open, remove func(db.Entry)
	more         func() // the end of the list is near
}

// An entryList is a list whose selection is the keyboard's cursor: Enter opens, and Delete deletes.
type entryList struct {
	widget.List
	actions listActions
	now     func() time.Time

	maker   *lineMaker
	lines   []line
	fetched int   // how many entries the lines were made of
	last    int64 // the ID of the oldest of those

	cursor   int   // never a heading's line
	cursorID int64 // of its entry
	focused  bool
}

func newEntryList(host *screen.Host, actions listActions, now func() time.Time) *entryList {
	l := &entryList{actions: actions, now: now}
	l.HideSeparators = true
	l.Length = func() int { return len(l.lines) }
	l.CreateItem = func() fyne.CanvasObject { return container.NewStack(newRow(host, actions), newHeading()) }
	l.UpdateItem = l.update
	l.ExtendBaseWidget(l)
	return l
}

func (l *entryList) update(index int, item fyne.CanvasObject) {
	if index >= len(l.lines) {
		return
	}
	faces := item.(*fyne.Container)
	row := faces.Objects[0].(*row)
	heading := faces.Objects[1].(*heading)
	shown := l.lines[index]
	kit.ShowIf(shown.entry != nil, row)
	kit.ShowIf(shown.entry == nil, heading)
	if shown.entry != nil {
		row.show(*shown.entry)
	} else {
		heading.show(shown, l.now())
	}

	if index > len(l.lines)-fetchAhead {
		l.actions.more()
	}
}

// rewind goes back to the top, and forgets how far the list was scrolled.
func (l *entryList) rewind() {
	l.fetched = 0
	l.cursor = 0
	l.cursorID = 0
	l.UnselectAll()
	l.ScrollToTop()
}

// replace shows the newest entries in place of all.
func (l *entryList) replace(page []db.Entry) {
	l.maker = newLineMaker(l.now().Location())
	l.fetched = 0
	l.extend(page)
}

// extend adds the entries that follow those on show.
func (l *entryList) extend(page []db.Entry) {
	l.maker.add(page)
	l.fetched += len(page)
	if len(page) > 0 {
		l.last = page[len(page)-1].ID
	}
	l.redraw()
}

func (l *entryList) drop(id int64) {
	l.maker.drop(id)
	l.redraw()
}

// redraw keeps the cursor on its entry, since a later page can bring rows that stand above it.
func (l *entryList) redraw() {
	before := l.cursor
	l.lines = l.maker.lines()
	for i, line := range l.lines {
		l.SetItemHeight(i, line.height())
		if l.focused && line.entry != nil && line.entry.ID == l.cursorID {
			l.cursor = i
		}
	}
	l.placeCursor(l.cursor, 1)
	if l.focused && l.cursor != before {
		l.Select(l.cursor)
	}
	l.Refresh()
}

func (l line) height() float32 {
	switch {
	case l.entry != nil:
		return rowHeight
	case l.startsDay:
		return dayHeadingHeight
	}
	return groupHeadingHeight
}

// placeCursor puts the cursor on the entry that is nearest to a line, in a direction of 1 or -1.
func (l *entryList) placeCursor(index, direction int) {
	if len(l.lines) == 0 {
		return
	}
	index = min(max(index, 1), len(l.lines)-1) // the first line is a heading, and the last is none
	if l.lines[index].entry == nil {
		index += direction // and no heading stands next to another
	}
	l.cursor = index
	l.cursorID = l.lines[index].entry.ID
}

func (l *entryList) moveTo(index, direction int) {
	l.placeCursor(index, direction)
	if l.cursor == 1 {
		l.ScrollToTop() // with its heading
	}
	l.Select(l.cursor)
}

func (l *entryList) FocusGained() {
	l.focused = true
	l.moveTo(l.cursor, 1)
}

func (l *entryList) FocusLost() {
	l.focused = false
	l.UnselectAll()
}

func (l *entryList) TypedKey(event *fyne.KeyEvent) {
	if len(l.lines) == 0 {
		return
	}
	l.placeCursor(l.cursor, 1) // a rewind leaves it on the first heading
	screenful := max(int(l.Size().Height/rowHeight), 1)
	steps := map[fyne.KeyName]int{
		fyne.KeyDown: 1, fyne.KeyPageDown: screenful, fyne.KeyEnd: len(l.lines),
		fyne.KeyUp: -1, fyne.KeyPageUp: -screenful, fyne.KeyHome: -len(l.lines),
	}
	step := steps[event.Name]
	switch {
	case slices.Contains([]fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace}, event.Name):
		l.actions.open(*l.lines[l.cursor].entry)
	case event.Name == fyne.KeyDelete:
		l.actions.remove(*l.lines[l.cursor].entry)
	case step < 0:
		l.moveTo(l.cursor+step, -1)
	default:
		l.moveTo(l.cursor+step, 1)
	}
}

package history

import (
	"image/color"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/ui/internal/kit"
)

const (
	calendarWeeks = 53
	dayPitch      = 16 // a square and the gap after it
	calendarLeft  = 30 // room for the names of days
	calendarTop   = 18 // room for the names of months
	noDay         = -1
	daySide       = dayPitch - 3
	fewestWeeks   = 10 // that the calendar asks room for
)

// A day's shade runs from palestShade by a step for each entry, and is opaque with one for each daily game.
const (
	palestShade    = 80
	shadeStep      = 25
	deepestEntries = 7
)

// A calendar has a column for each of as many past weeks as fit, and shades each day by what was played.
// The pointer or the arrow keys pick a day.
type calendar struct {
	widget.BaseWidget
	days    []db.Day // from a Monday to today
	chosen  func(db.Day)
	cursor  int
	caption *kit.Text
	squares []*canvas.Rectangle
	months  map[int]*kit.Text // by week
}

func newCalendar(played map[daily.Day]int, now time.Time, chosen func(db.Day)) *calendar {
	c := &calendar{chosen: chosen, cursor: noDay, caption: kit.Caption(""), months: map[int]*kit.Text{}}
	sinceMonday := (int(now.Weekday()) + 6) % 7
	for ago := 7*(calendarWeeks-1) + sinceMonday; ago >= 0; ago-- {
		noon := time.Date(now.Year(), now.Month(), now.Day()-ago, 12, 0, 0, 0, now.Location())
		if noon.Day() == 1 {
			week := min(len(c.days)/7, calendarWeeks-2) // a name is two weeks wide
			c.months[week] = kit.Caption(noon.Format("Jan"))
		}
		c.days = append(c.days, db.Day{Date: noon, Entries: played[daily.DateOf(noon)]})
		c.squares = append(c.squares, &canvas.Rectangle{CornerRadius: 3})
	}
	c.ExtendBaseWidget(c)
	return c
}

// firstWeek returns the earliest week that fits.
func (c *calendar) firstWeek() int {
	return max(calendarWeeks-int((c.Size().Width-calendarLeft)/dayPitch), 0)
}

func (c *calendar) dayAt(position fyne.Position) int {
	x, y := position.X-calendarLeft, position.Y-calendarTop
	day := 7*(c.firstWeek()+int(x/dayPitch)) + int(y/dayPitch)
	isOutside := x < 0 || y < 0 || y >= 7*dayPitch
	if isOutside || day >= len(c.days) {
		return noDay
	}
	return day
}

func (c *calendar) point(day int) {
	if day != c.cursor {
		c.cursor = day
		c.Refresh()
	}
}

func (c *calendar) choose(day int) {
	if day != noDay {
		c.chosen(c.days[day])
	}
}

func (c *calendar) Tapped(event *fyne.PointEvent)        { c.choose(c.dayAt(event.Position)) }
func (c *calendar) MouseIn(event *desktop.MouseEvent)    { c.MouseMoved(event) }
func (c *calendar) MouseMoved(event *desktop.MouseEvent) { c.point(c.dayAt(event.Position)) }
func (c *calendar) MouseOut()                            { c.point(noDay) }
func (c *calendar) FocusGained()                         { c.point(len(c.days) - 1) }
func (c *calendar) FocusLost()                           { c.point(noDay) }
func (c *calendar) TypedRune(rune)                       {}

func (c *calendar) TypedKey(event *fyne.KeyEvent) {
	steps := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyLeft: -7, fyne.KeyRight: 7}
	if step, moves := steps[event.Name]; moves {
		c.point(min(max(c.cursor+step, 7*c.firstWeek()), len(c.days)-1))
	} else if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter || event.Name == fyne.KeySpace {
		c.choose(c.cursor)
	}
}

func (c *calendar) CreateRenderer() fyne.WidgetRenderer {
	sheet := container.NewWithoutLayout(c.caption)
	for _, square := range c.squares {
		sheet.Add(square)
	}
	for _, month := range c.months {
		sheet.Add(month)
	}
	for i, name := range []string{"Mon", "Wed", "Fri"} {
		label := kit.Caption(name)
		kit.Place(label, 0, float32(calendarTop+2*i*dayPitch-1), calendarLeft, dayPitch)
		sheet.Add(label)
	}
	renderer := calendarRenderer{widget.NewSimpleRenderer(sheet), c}
	renderer.Refresh()
	return renderer
}

type calendarRenderer struct {
	fyne.WidgetRenderer
	*calendar
}

func (r calendarRenderer) MinSize() fyne.Size {
	return fyne.NewSize(calendarLeft+fewestWeeks*dayPitch, calendarTop+7*dayPitch+20)
}

func (r calendarRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	first := r.firstWeek()
	left := func(week int) float32 { return float32(calendarLeft + (week-first)*dayPitch) }
	for day, square := range r.squares {
		square.Hidden = day/7 < first
		kit.Place(square, left(day/7), float32(calendarTop+day%7*dayPitch), daySide, daySide)
	}
	for week, month := range r.months {
		kit.ShowIf(week >= first, month)
		kit.Place(month, left(week), 0, 2*dayPitch, calendarTop)
	}
	kit.Place(r.caption, calendarLeft, calendarTop+7*dayPitch+4, size.Width-calendarLeft, 16)
}

func (r calendarRenderer) Refresh() {
	for day, square := range r.squares {
		square.FillColor = shade(r.days[day].Entries)
		square.StrokeColor = theme.Color(theme.ColorNameForeground)
		square.StrokeWidth = 0
		if day == r.cursor {
			square.StrokeWidth = 1.5
		}
	}
	r.caption.SetText("More colour, more play. Click a day to list it.")
	if r.cursor != noDay {
		day := r.days[r.cursor]
		date := day.Date.Format("Mon 2 Jan 2006")
		r.caption.SetText(date + ": " + strconv.Itoa(day.Entries) + " played")
	}
	r.WidgetRenderer.Refresh()
}

func shade(entries int) color.Color {
	if entries == 0 {
		return theme.Color(theme.ColorNameButton)
	}
	ink := color.NRGBAModel.Convert(theme.Color(theme.ColorNamePrimary)).(color.NRGBA)
	ink.A = uint8(palestShade + shadeStep*min(entries, deepestEntries))
	return ink
}

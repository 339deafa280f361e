// Package today is the card that shows which of LinkedIn's daily games are done, with times and streaks.
package today

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

const (
	// longestWait passes between two looks at the history. One timer for midnight would be late
	// after the computer has slept, and would miss what "history add" records meanwhile.
	longestWait = time.Minute

	// narrowBelow is the width under which the games no longer fit in one row, and narrowColumns how many then do.
	narrowBelow   = 650
	narrowColumns = 3
	tileGap       = 2
)

// A Card shows today's games. It reads the history in the background, and keeps itself up to date.
type Card struct {
	Content fyne.CanvasObject

	host              *screen.Host
	now               func() time.Time
	date, turn, count *kit.Text
	tiles             []*tile

	shown    history.Today
	stopWait func()
}

// NewCard returns a card that fills itself in once the history has been read.
func NewCard(host *screen.Host) *Card { return newCard(host, time.Now) }

func newCard(host *screen.Host, now func() time.Time) *Card {
	c := &Card{
		host:     host,
		now:      now,
		date:     kit.Muted(""),
		turn:     kit.Muted(""),
		count:    kit.Muted(""),
		stopWait: func() {},
	}
	for _, game := range daily.Games {
		c.tiles = append(c.tiles, newTile(game))
	}
	title := kit.NewText("Today").Bold()
	header := kit.Row(kit.Gap, title, c.date, c.turn, kit.Grow(), c.count)
	grid := kit.Column(tileGap)
	arrange := func(narrow bool) {
		title.SetText("Today on LinkedIn")
		if narrow {
			title.SetText("Today")
		}
		kit.ShowIf(!narrow, c.turn)
		grid.Objects = c.rows(narrow)
	}
	arrange(false)
	body := kit.Column(6, header, grid, kit.Caption(screen.ShareAdvice).Wrapped())
	c.Content = kit.Card(kit.Responsive(narrowBelow, arrange, body))

	host.OnResults(c.reload)
	c.reload()
	return c
}

func (c *Card) rows(narrow bool) []fyne.CanvasObject {
	var tiles, rows []fyne.CanvasObject
	for _, tile := range c.tiles {
		tiles = append(tiles, tile.panel)
	}
	columns := len(tiles)
	if narrow {
		columns = narrowColumns
	}
	for row := range slices.Chunk(tiles, columns) {
		rows = append(rows, kit.Even(tileGap, row...))
	}
	return rows
}

func (c *Card) reload() {
	now := c.now()
	screen.WithHistory(c.host, func(ctx context.Context, store *db.Store) (history.Today, error) {
		return history.ReadToday(ctx, store, now)
	}, func(today history.Today, err error) {
		wait := longestWait
		if err != nil {
			c.showTrouble()
		} else {
			c.show(today)
			wait = min(wait, today.Ends.Sub(c.now()))
		}
		c.stopWait()
		c.stopWait = c.host.Jobs.After(wait, c.reload)
	})
}

// showTrouble leaves the cause to History, which has the room for it.
func (c *Card) showTrouble() {
	c.shown = history.Today{}
	c.date.SetText("Not known: History says why")
	c.turn.SetText("")
	c.count.SetText("")
	for _, tile := range c.tiles {
		tile.show(history.Standing{})
	}
	c.Content.Refresh()
}

func (c *Card) show(today history.Today) {
	if today.Day == c.shown.Day && slices.Equal(today.Standings, c.shown.Standings) {
		return
	}
	c.shown = today
	done := 0
	for i, standing := range today.Standings {
		c.tiles[i].show(standing)
		if standing.Played {
			done++
		}
	}
	c.date.SetText(today.Day.Format("Mon 2 Jan"))
	c.turn.SetText("·  new games at " + today.Ends.In(c.now().Location()).Format("15:04"))
	c.count.SetText(fmt.Sprintf("%d of %d done", done, len(c.tiles)))
	c.Content.Refresh()
}

package practice

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// choices are what the chooser remembers.
type choices struct {
	Game  solver.Kind         `json:"game"`
	Level solver.Level        `json:"level"`
	Sizes map[solver.Kind]int `json:"sizes"`
}

// A chooser offers a new puzzle of any game, size and level, and the latest unfinished ones.
type chooser struct {
	content  fyne.CanvasObject
	host     *screen.Host
	generate func(solver.Kind, solver.Order)
	reopen   func(db.Entry)

	choices    choices
	tiles      []*kit.Tile
	size       *widget.Select
	sizes      []int // of its options; 0 is any
	starter    *widget.Button
	unfinished *fyne.Container
}

func newChooser(host *screen.Host, generate func(solver.Kind, solver.Order), reopen func(db.Entry)) *chooser {
	c := &chooser{host: host, generate: generate, reopen: reopen, unfinished: kit.Column(2)}
	c.choices = screen.Recall(host, screen.Practice, choices{})
	if c.choices.Sizes == nil {
		c.choices.Sizes = map[solver.Kind]int{}
	}

	gallery := kit.CenteredFlow(4)
	for _, game := range games.All {
		face := kit.Column(6, container.NewCenter(screen.NewPreview(host, game)), kit.Caption(game.Name).Centered())
		tile := kit.NewTile(kit.Fixed(86, 0, kit.Inset(0, 8, face)), func() { c.pick(game) })
		c.tiles = append(c.tiles, tile)
		gallery.Add(tile)
	}

	levels, names := append([]solver.Level{""}, solver.Levels...), []string{"Any"}
	for _, level := range solver.Levels {
		names = append(names, kit.Capital(string(level)))
	}
	level := kit.NewSegments(names, func(i int) { c.choices.Level = levels[i] })
	known := max(slices.Index(levels, c.choices.Level), 0)
	c.choices.Level = levels[known]
	level.Select(known)
	c.size = widget.NewSelect(nil, func(string) { c.choices.Sizes[c.choices.Game] = c.sizes[c.size.SelectedIndex()] })
	c.size.PlaceHolder = "Any size"
	c.starter = kit.Primary("", theme.MediaPlayIcon(), c.start)

	c.content = kit.Inset(kit.Margin, kit.Margin, kit.Page(690, kit.Column(12,
		kit.Grow(),
		kit.Heading("Play a puzzle").Centered(),
		kit.Muted("Each one is new and has a single solution. To play today's, paste a screenshot of it.").Centered().Wrapped(),
		kit.Card(kit.Column(12, gallery, kit.CenteredFlow(kit.Gap, level, c.size, kit.Fixed(170, 0, c.starter)))),
		c.unfinished, kit.Grow())))
	c.pick(games.All[max(slices.IndexFunc(games.All, func(g solver.Game) bool { return g.Kind == c.choices.Game }), 0)])
	return c
}

func (c *chooser) pick(game solver.Game) {
	c.choices.Game = game.Kind
	for i, tile := range c.tiles {
		if tile.Fill = kit.ColorNone; games.All[i].Kind == game.Kind {
			tile.Fill = kit.ColorPrimaryWash
		}
		tile.Refresh()
	}
	c.sizes, c.size.Options = []int{0}, []string{c.size.PlaceHolder}
	if len(game.Sizes) == 1 {
		c.sizes, c.size.Options = nil, nil
	}
	for _, side := range game.Sizes {
		c.sizes, c.size.Options = append(c.sizes, side), append(c.size.Options, fmt.Sprintf("%d×%[1]d", side))
	}
	c.size.SetSelectedIndex(max(slices.Index(c.sizes, c.choices.Sizes[game.Kind]), 0))
	kit.EnableIf(len(game.Sizes) > 1, c.size)
	c.starter.SetText("Start " + game.Name)
}

func (c *chooser) start() {
	screen.Keep(c.host, screen.Practice, c.choices)
	c.generate(c.choices.Game, solver.Order{Size: c.choices.Sizes[c.choices.Game], Level: c.choices.Level})
}

// update lists the unfinished puzzles, and tells of the one last played, if any was.
func (c *chooser) update(lastPlayed func(db.Entry)) {
	const recent, listed = 50, 3
	screen.WithHistory(c.host, func(ctx context.Context, store *db.Store) ([]db.Entry, error) {
		return store.List(ctx, db.Filter{Activity: db.Practice}, 0, recent)
	}, func(entries []db.Entry, _ error) { // new puzzles need no history, and saving one tells of its faults
		slices.SortFunc(entries, func(a, b db.Entry) int { return b.Updated.Compare(a.Updated) })
		if len(entries) > 0 {
			lastPlayed(entries[0])
		}
		entries = slices.DeleteFunc(entries, func(entry db.Entry) bool { return entry.Status != db.Playing })
		c.unfinished.RemoveAll()
		for i, entry := range entries[:min(len(entries), listed)] {
			if i == 0 {
				c.unfinished.Add(kit.Inset(12, 4, kit.Muted("Or go on with")))
			}
			c.unfinished.Add(c.row(entry))
		}
		c.content.Refresh()
	})
}

func (c *chooser) row(entry db.Entry) fyne.CanvasObject {
	line := kit.Row(12,
		kit.NewText(entry.Title).Bold(), kit.Grow(kit.Muted(kit.When(entry.Updated, time.Now())).Truncated()),
		kit.Muted(kit.Clock(entry.Elapsed)), widget.NewIcon(theme.NavigateNextIcon()))
	return kit.NewTile(kit.Inset(12, 8, line), func() { c.reopen(entry) })
}

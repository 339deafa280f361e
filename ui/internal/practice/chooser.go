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
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A chooser offers a new puzzle of any game, size and level, and the latest unfinished ones.
type chooser struct {
	content  fyne.CanvasObject
	host     *screen.Host
	generate func(solver.Kind, solver.Order)
	reopen   func(db.Entry)

	choices     *choices
	level       *widget.Select
	levels      []solver.Level // of its options; "" is any
	errorBanner *kit.Banner
	tiles       []*kit.Tile
	size        *widget.Select
	sizes       []int // of its options; 0 is any
	startButton *widget.Button
	unfinished  *fyne.Container
}

// Widths on the chooser, in the window's units.
const (
	chooserWidth = 780
	tileWidth    = 76
	startWidth   = 170 // fixed, so that the button stays put when the game's name changes
)

func newChooser(
	host *screen.Host, choices *choices, generate func(solver.Kind, solver.Order), reopen func(db.Entry),
) *chooser {
	c := &chooser{
		host:        host,
		choices:     choices,
		generate:    generate,
		reopen:      reopen,
		errorBanner: kit.NewBanner(),
		unfinished:  kit.Column(2),
	}
	c.level = widget.NewSelect(nil, func(string) { c.choices.Level = c.levels[c.level.SelectedIndex()] })
	c.level.PlaceHolder = "Any level"
	c.size = widget.NewSelect(nil, func(string) {
		c.choices.Sizes[c.choices.Game] = c.sizes[c.size.SelectedIndex()]
	})
	c.size.PlaceHolder = "Any size"
	c.startButton = kit.Primary("", theme.MediaPlayIcon(), c.start)
	options := kit.CenteredFlow(kit.Gap, c.level, c.size, kit.Fixed(startWidth, 0, c.startButton))

	const subheading = "Each one is new, and can be solved. To play today's, paste a screenshot of it."
	page := kit.Column(12,
		kit.Grow(),
		kit.Heading("Play a puzzle").Centered(),
		kit.Muted(subheading).Centered().Wrapped(),
		kit.Card(kit.Column(12, c.buildGallery(), options)),
		c.errorBanner,
		c.unfinished,
		kit.Grow())
	c.content = kit.Inset(kit.Margin, kit.Margin, kit.Page(chooserWidth, page))

	remembered := slices.IndexFunc(games.Grids, func(g solver.Game) bool { return g.Kind == c.choices.Game })
	c.pick(games.Grids[max(remembered, 0)])
	return c
}

func (c *chooser) buildGallery() fyne.CanvasObject {
	gallery := kit.CenteredFlow(4)
	for _, game := range games.Grids {
		preview := container.NewCenter(screen.NewPreview(c.host, game))
		face := kit.Column(6, preview, kit.Caption(game.Name).Centered())
		tile := kit.NewTile(kit.Fixed(tileWidth, 0, kit.Inset(0, 8, face)), func() { c.pick(game) })
		c.tiles = append(c.tiles, tile)
		gallery.Add(tile)
	}
	return gallery
}

func (c *chooser) offerLevels(game solver.Game) {
	c.levels = append([]solver.Level{""}, game.Levels...)
	c.level.Options = []string{c.level.PlaceHolder}
	for _, level := range game.Levels {
		c.level.Options = append(c.level.Options, say.Capital(string(level)))
	}
	c.level.SetSelectedIndex(slices.Index(c.levels, nearestLevel(game, c.choices.Level)))
}

// showError says why there is no puzzle, or with "" takes that away.
func (c *chooser) showError(message string) {
	c.errorBanner.Say(kit.Alarm, message)
	c.content.Refresh()
}

func (c *chooser) pick(game solver.Game) {
	c.choices.Game = game.Kind
	for i, tile := range c.tiles {
		tile.Fill = kit.ColorNone
		if games.Grids[i].Kind == game.Kind {
			tile.Fill = kit.ColorPrimaryWash
		}
		tile.Refresh()
	}

	c.offerLevels(game)
	c.sizes = nil
	c.size.Options = nil
	if len(game.Sizes) != 1 {
		c.sizes = []int{0}
		c.size.Options = []string{c.size.PlaceHolder}
	}
	for _, side := range game.Sizes {
		c.sizes = append(c.sizes, side)
		c.size.Options = append(c.size.Options, fmt.Sprintf("%d×%[1]d", side))
	}
	c.size.SetSelectedIndex(max(slices.Index(c.sizes, c.choices.Sizes[game.Kind]), 0))
	kit.EnableIf(len(game.Sizes) > 1, c.size)
	c.startButton.SetText("Start " + game.Name)
}

func (c *chooser) start() {
	c.choices.keep(c.host)
	c.generate(c.choices.Game, solver.Order{Size: c.choices.Sizes[c.choices.Game], Level: c.choices.Level})
}

// update lists the unfinished puzzles, and tells of the one last played, if any was.
func (c *chooser) update(lastPlayed func(db.Entry)) {
	const (
		recent = 50 // the newest entries, among which the last played are looked for
		listed = 3
	)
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
		kit.NewText(entry.Title).Bold(),
		kit.Grow(kit.Muted(kit.When(entry.Updated, time.Now())).Truncated()),
		kit.Muted(kit.Clock(entry.Elapsed)),
		widget.NewIcon(theme.NavigateNextIcon()))
	return kit.NewTile(kit.Inset(12, 8, line), func() { c.reopen(entry) })
}

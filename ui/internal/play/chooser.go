package play

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A chooser sets a new game up, and lists the latest unfinished ones.
type chooser struct {
	content    fyne.CanvasObject
	host       *screen.Host
	choices    *choices
	navigation navigation
	reopen     func(db.Entry)
	from       *duel.Game // what to play on from; nil for a game's usual start
	side       int        // the user's; past the last one is either

	heading     *kit.Text
	subheading  *kit.Text
	gallery     *fyne.Container
	sidePicker  *fyne.Container
	strength    *widget.Select
	rows        map[mode][]fyne.CanvasObject
	rivals      [2]*widget.SelectEntry
	rivalNames  [2]*kit.Text
	clock       *clockPicker
	errorBanner *kit.Banner
	leave       *widget.Button
	newGame     *widget.Button
	unfinished  *fyne.Container
}

// Sizes on the chooser, in the window's units.
const (
	labelWidth    = 58
	galleryWidth  = 250
	narrowCard    = 580 // below this the gallery goes above the form
	chooserWidth  = 640
	tileBoard     = 106 // a game's picture in the gallery
	positionBoard = 184 // the position to play on from
)

func newChooser(host *screen.Host, choices *choices, nav navigation, reopen func(db.Entry), leave func()) *chooser {
	c := &chooser{
		host:        host,
		choices:     choices,
		navigation:  nav,
		reopen:      reopen,
		heading:     kit.Heading("").Centered(),
		subheading:  kit.Muted("Or paste a " + notationNames() + " game to look through it.").Centered().Wrapped(),
		gallery:     kit.CenteredFlow(4),
		sidePicker:  kit.Row(0),
		errorBanner: kit.NewBanner(),
		leave:       kit.Quiet("Back to the board", theme.NavigateBackIcon(), leave),
		newGame:     kit.Quiet("New game", theme.ContentAddIcon(), nav.choose),
		unfinished:  kit.Column(2),
	}
	others := kit.CenteredFlow(4, c.leave, c.newGame,
		kit.Quiet("Analyse", theme.SearchIcon(), func() { nav.analyse(c.beginning()) }))
	for _, rules := range games.Duels {
		if rules.PuzzleTable != "" {
			others.Add(kit.Quiet(rules.Name+" puzzles", kit.IconHint, func() { nav.openTable(builtInTable(rules)) }))
		}
	}
	others.Add(kit.Quiet("Open games or puzzles…", theme.FolderOpenIcon(), nav.openFile))
	page := kit.Column(12, kit.Grow(), c.heading, c.subheading, c.buildCard(), others, c.unfinished, kit.Grow())
	c.content = kit.Inset(kit.Margin, kit.Margin, kit.Page(chooserWidth, page))
	return c
}

// buildCard puts the gallery of games beside the form, or above it in a narrow window.
func (c *chooser) buildCard() fyne.CanvasObject {
	caption := kit.Fixed(labelWidth, 0, kit.Muted("Players"))
	form := c.buildForm(caption)
	body := kit.Column(0, kit.Column(12, c.gallery, form))
	arrange := func(narrow bool) {
		kit.ShowIf(!narrow, caption)
		if narrow {
			body.Objects = []fyne.CanvasObject{kit.Column(12, c.gallery, form)}
		} else {
			gallery := kit.Fixed(galleryWidth, 0, c.gallery)
			body.Objects = []fyne.CanvasObject{kit.Row(kit.Margin, gallery, kit.Grow(form))}
		}
	}
	return kit.Card(kit.Responsive(narrowCard, arrange, body))
}

func (c *chooser) buildForm(caption fyne.CanvasObject) fyne.CanvasObject {
	opponent := kit.NewSegments([]string{"Computer", "Two people", "Watch"}, func(i int) {
		c.choices.Mode = modes[i]
		c.refresh()
	})
	opponent.Select(slices.Index(modes, c.choices.Mode))

	c.clock = newClockPicker(&c.choices.Clock, func() { c.content.Refresh() })

	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, caption, opponent),
		c.buildPlayers(),
		c.clock.content,
		c.errorBanner,
		kit.Primary("Start", theme.MediaPlayIcon(), c.start))
}

// buildPlayers makes the rows that change with the mode. They keep one height, so that nothing moves under the pointer.
func (c *chooser) buildPlayers() fyne.CanvasObject {
	c.strength = widget.NewSelect(nil, func(string) { c.choices.Level = c.strength.SelectedIndex() + 1 })

	c.rows = map[mode][]fyne.CanvasObject{
		againstComputer: {
			formRow(kit.Muted("You play"), c.sidePicker),
			formRow(kit.Muted("Level"), kit.Grow(c.strength)),
		},
		twoPeople: {kit.Grow(container.NewCenter(kit.Muted("Take turns at this board.")))},
	}
	for _, side := range sides {
		c.rivalNames[side] = kit.Muted("")
		c.rivals[side] = widget.NewSelectEntry(rivalOptions())
		c.rivals[side].Text = c.choices.Rivals[side].name()
		c.rows[watching] = append(c.rows[watching], formRow(c.rivalNames[side], kit.Grow(c.rivals[side])))
	}
	rows := slices.Concat(c.rows[againstComputer], c.rows[twoPeople], c.rows[watching])
	return kit.Fixed(0, 2*c.strength.MinSize().Height+kit.Gap, kit.Column(kit.Gap, rows...))
}

func formRow(label *kit.Text, input fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Gap, kit.Fixed(labelWidth, 0, label), input)
}

// offer shows the choices for a new game, or for playing on from one.
func (c *chooser) offer(from *duel.Game, canLeave bool) {
	c.from = from
	c.side = c.choices.Side
	if from != nil {
		c.side = int(from.Position().Turn())
	}
	kit.ShowIf(canLeave, c.leave)
	kit.ShowIf(from != nil, c.newGame)
	kit.ShowIf(from == nil, c.subheading)
	c.refresh()
}

func (c *chooser) beginning() duel.Game {
	if c.from != nil {
		return *c.from
	}
	return duel.NewGame(c.choices.rules().Start())
}

func (c *chooser) refresh() {
	position := c.beginning().Position()
	rules := position.Rules()
	c.errorBanner.Hide()
	c.gallery.Objects = nil
	if c.from != nil {
		c.heading.SetText("Play on from here")
		c.gallery.Add(thumbnail(position, positionBoard, rules.Sides[position.Turn()]+" to move"))
	} else {
		c.heading.SetText("Play " + gameNames())
		for _, game := range games.Duels {
			tile := kit.NewTile(thumbnail(game.Start(), tileBoard, game.Name), func() {
				c.choices.Game = game.Kind
				c.refresh()
			})
			if game == rules {
				tile.Fill = kit.ColorPrimaryWash
			}
			c.gallery.Add(tile)
		}
	}

	c.strength.SetOptions(ratedLevels(rules))
	c.strength.SetSelectedIndex(c.choices.Level - 1)

	sideNames := []string{rules.Sides[duel.First], rules.Sides[duel.Second], "Either"}
	picker := kit.NewSegments(sideNames, func(i int) { c.side = i })
	picker.Select(c.side)
	c.sidePicker.Objects = []fyne.CanvasObject{picker}
	for _, side := range sides {
		c.rivalNames[side].SetText(rules.Sides[side])
	}
	for mode, rows := range c.rows {
		kit.ShowIf(mode == c.choices.Mode, rows...)
	}
	c.content.Refresh()
}

func thumbnail(position duel.Position, side float32, caption string) fyne.CanvasObject {
	var picture *image.RGBA
	board := canvas.NewRaster(func(pixels, _ int) image.Image {
		if picture == nil || picture.Rect.Dx() != pixels {
			picture = marks.Thumbnail(position.Board(), solver.Fill{}, pixels, false)
		}
		return picture
	})
	label := kit.NewText(caption).Bold().Centered()
	return kit.Inset(kit.Gap, kit.Gap, kit.Column(6, kit.Fixed(side, side, board), label))
}

func (c *chooser) start() {
	if c.clock.isOwn() {
		control, err := c.clock.own()
		if err != nil {
			c.complain(err)
			return
		}
		c.choices.Clock = control
	}
	var players [2]player
	switch c.choices.Mode {
	case againstComputer:
		user := duel.Side(c.side)
		if c.side >= len(sides) {
			user = sides[rand.N(len(sides))]
		}
		players[user.Other()] = level(c.choices.Level)
	case watching:
		for _, side := range sides {
			var err error
			players[side], err = parsePlayer(c.rivals[side].Text)
			if err != nil {
				c.complain(fmt.Errorf("%s: %w", c.rivalNames[side], err))
				return
			}
		}
		c.choices.Rivals = players
	}
	if c.from == nil {
		c.choices.Side = c.side
	}
	c.choices.keep(c.host)
	c.navigation.setMatch(newMatch(c.beginning(), players, c.choices.Clock.clock()))
}

func (c *chooser) complain(err error) {
	c.errorBanner.Say(kit.Alarm, say.Sentence(err.Error()))
	c.content.Refresh()
}

// update lists the unfinished games, and tells of the one last played, if any was.
func (c *chooser) update(lastPlayed func(db.Entry)) {
	const (
		recent = 50 // the newest entries, among which the last played are looked for
		listed = 3
	)
	screen.WithHistory(c.host, func(ctx context.Context, store *db.Store) ([]db.Entry, error) {
		return store.List(ctx, db.Filter{Activity: db.Game, Status: db.Playing}, 0, recent)
	}, func(entries []db.Entry, _ error) { // a new game needs no history, and saving it tells of any fault
		slices.SortFunc(entries, func(a, b db.Entry) int { return b.Updated.Compare(a.Updated) })
		c.unfinished.RemoveAll()
		for i, entry := range entries[:min(len(entries), listed)] {
			if i == 0 {
				c.unfinished.Add(kit.Inset(12, 4, kit.Muted("Or go on with")))
				lastPlayed(entry)
			}
			c.unfinished.Add(c.entryRow(entry))
		}
		c.content.Refresh()
	})
}

func (c *chooser) entryRow(entry db.Entry) fyne.CanvasObject {
	line := kit.Row(12,
		kit.NewText(entry.Title).Bold(),
		kit.Grow(kit.Muted(entry.Text).Truncated()),
		kit.Caption(kit.When(entry.Updated, time.Now())),
		widget.NewIcon(theme.NavigateNextIcon()))
	return kit.NewTile(kit.Inset(12, 6, line), func() { c.reopen(entry) })
}

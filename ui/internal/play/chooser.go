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
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A chooser sets a new game up, and lists the latest unfinished ones.
type chooser struct {
	content fyne.CanvasObject
	host    *screen.Host
	choices *choices
	doors   doors
	reopen  func(db.Entry)
	from    *duel.Game // what to play on from; nil for a game's usual start
	side    int        // the user's; past the last one is either

	heading    *kit.Text
	lede       *kit.Text
	gallery    *fyne.Container
	sidePicker *fyne.Container
	rows       map[mode][]fyne.CanvasObject
	rivals     [2]*widget.SelectEntry
	rivalNames [2]*kit.Text
	fault      *kit.Banner
	leave      *widget.Button
	afresh     *widget.Button
	unfinished *fyne.Container
}

func newChooser(host *screen.Host, choices *choices, doors doors, reopen func(db.Entry), leave func()) *chooser {
	c := &chooser{host: host, choices: choices, doors: doors, reopen: reopen, heading: kit.Heading("").Centered()}
	c.gallery, c.sidePicker, c.fault, c.unfinished = kit.CenteredFlow(4), kit.Row(0), kit.NewBanner(), kit.Column(2)
	c.lede = kit.Muted("Or paste a PGN or PDN game to look through it.").Centered().Wrapped()
	c.leave = kit.Quiet("Back to the board", theme.NavigateBackIcon(), leave)
	c.afresh = kit.Quiet("New game", theme.ContentAddIcon(), doors.choose)

	opponent := kit.NewSegments([]string{"Computer", "Two people", "Watch"}, func(i int) { choices.Mode = modes[i]; c.refresh() })
	opponent.Select(slices.Index(modes, choices.Mode))
	strength := widget.NewSelect(namesOf(levels()), nil)
	strength.SetSelectedIndex(choices.Level - 1)
	strength.OnChanged = func(string) { choices.Level = strength.SelectedIndex() + 1 }
	clock := widget.NewSelect(controlNames(), nil)
	clock.SetSelectedIndex(slices.Index(timeControls, choices.Clock))
	clock.OnChanged = func(string) { choices.Clock = timeControls[clock.SelectedIndex()] }

	const labelWidth = 58
	field := func(label *kit.Text, input fyne.CanvasObject) fyne.CanvasObject {
		return kit.Row(kit.Gap, kit.Fixed(labelWidth, 0, label), input)
	}
	c.rows = map[mode][]fyne.CanvasObject{
		againstComputer: {field(kit.Muted("You play"), c.sidePicker), field(kit.Muted("Level"), kit.Grow(strength))},
		twoPeople:       {kit.Grow(container.NewCenter(kit.Muted("Take turns at this board.")))},
	}
	for _, side := range sides {
		c.rivals[side], c.rivalNames[side] = widget.NewSelectEntry(rivalOptions()), kit.Muted("")
		c.rivals[side].Text = choices.Rivals[side].name()
		c.rows[watching] = append(c.rows[watching], field(c.rivalNames[side], kit.Grow(c.rivals[side])))
	}
	// The part that changes with the mode keeps its height, so that nothing moves under the pointer.
	players := kit.Column(kit.Gap, slices.Concat(c.rows[againstComputer], c.rows[twoPeople], c.rows[watching])...)
	caption := kit.Fixed(labelWidth, 0, kit.Muted("Players"))
	form := kit.Column(kit.Gap,
		kit.Row(kit.Gap, caption, opponent), kit.Fixed(0, 2*strength.MinSize().Height+kit.Gap, players),
		field(kit.Muted("Clock"), kit.Grow(clock)), c.fault, kit.Primary("Start", theme.MediaPlayIcon(), c.start))

	body := kit.Column(0)
	card := kit.Card(kit.Responsive(580, func(narrow bool) {
		kit.ShowIf(!narrow, caption)
		if body.Objects = []fyne.CanvasObject{kit.Row(kit.Margin, kit.Fixed(250, 0, c.gallery), kit.Grow(form))}; narrow {
			body.Objects = []fyne.CanvasObject{kit.Column(12, c.gallery, form)}
		}
	}, body))
	body.Add(kit.Column(12, c.gallery, form))
	others := kit.CenteredFlow(4, c.leave, c.afresh,
		kit.Quiet("Chess puzzles", kit.IconHint, doors.builtInPuzzles), kit.Quiet("Open games or puzzles…", theme.FolderOpenIcon(), doors.openFile))
	c.content = kit.Inset(kit.Margin, kit.Margin, kit.Page(640, kit.Column(12, kit.Grow(), c.heading, c.lede, card, others, c.unfinished, kit.Grow())))
	return c
}

// offer shows the choices for a new game, or for playing on from one.
func (c *chooser) offer(from *duel.Game, canLeave bool) {
	if c.from, c.side = from, c.choices.Side; from != nil {
		c.side = int(from.Position().Turn())
	}
	kit.ShowIf(canLeave, c.leave)
	kit.ShowIf(from != nil, c.afresh)
	kit.ShowIf(from == nil, c.lede)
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
	c.fault.Hide()
	c.gallery.Objects = nil
	if c.from != nil {
		c.heading.SetText("Play on from here")
		c.gallery.Add(portrait(position, 184, rules.Sides[position.Turn()]+" to move"))
	} else {
		c.heading.SetText("Play chess or checkers")
		for _, game := range games.Duels {
			tile := kit.NewTile(portrait(game.Start(), 106, game.Name), func() { c.choices.Game = game.Kind; c.refresh() })
			if game == rules {
				tile.Fill = kit.ColorPrimaryWash
			}
			c.gallery.Add(tile)
		}
	}
	picker := kit.NewSegments([]string{rules.Sides[duel.First], rules.Sides[duel.Second], "Either"}, func(i int) { c.side = i })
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

func portrait(position duel.Position, side float32, caption string) fyne.CanvasObject {
	var picture *image.RGBA
	board := canvas.NewRaster(func(pixels, _ int) image.Image {
		if picture == nil || picture.Rect.Dx() != pixels {
			picture = marks.Thumbnail(position.Board(), solver.Fill{}, pixels, false)
		}
		return picture
	})
	return kit.Inset(kit.Gap, kit.Gap, kit.Column(6, kit.Fixed(side, side, board), kit.NewText(caption).Bold().Centered()))
}

func (c *chooser) start() {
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
			if players[side], err = parsePlayer(c.rivals[side].Text); err != nil {
				c.fault.Say(kit.Alarm, kit.Sentence(fmt.Sprintf("%s: %v", c.rivalNames[side], err)))
				c.content.Refresh()
				return
			}
		}
		c.choices.Rivals = players
	}
	if c.from == nil {
		c.choices.Side = c.side
	}
	c.choices.keep(c.host)
	c.doors.lay(newMatch(c.beginning(), players, c.choices.Clock.clock()))
}

// update lists the unfinished games, and tells of the one last played, if any was.
func (c *chooser) update(lastPlayed func(db.Entry)) {
	const recent, listed = 50, 3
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
			line := kit.Row(12, kit.NewText(entry.Title).Bold(), kit.Grow(kit.Muted(entry.Text).Truncated()),
				kit.Caption(kit.When(entry.Updated, time.Now())), widget.NewIcon(theme.NavigateNextIcon()))
			c.unfinished.Add(kit.NewTile(kit.Inset(12, 6, line), func() { c.reopen(entry) }))
		}
		c.content.Refresh()
	})
}

package history

import (
	"context"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

const (
	thumbnailSide = 56
	plateRadius   = 6
)

// A row shows one entry after another as the list scrolls.
type row struct {
	widget.BaseWidget
	host    *screen.Host
	open    func(db.Entry)
	lane    *job.Lane
	content fyne.CanvasObject

	thumbnail          *canvas.Image
	emblem             *widget.Icon // stands for what has no board to draw
	plate              *kit.Panel
	badge              *badge // in place of either, for a result
	title, about, when *kit.Text

	entry db.Entry
	drawn drawing
}

// A drawing is all that a thumbnail depends on.
type drawing struct {
	id             int64
	updated        time.Time
	dark, spoilers bool
}

func newRow(host *screen.Host, actions listActions) *row {
	r := &row{host: host, open: actions.open, lane: host.Jobs.NewLane(), emblem: widget.NewIcon(nil)}
	r.thumbnail = &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}
	r.plate = kit.NewPanel(kit.ColorPrimaryWash, kit.Inset(14, 14, r.emblem))
	r.plate.Radius = plateRadius
	r.badge = newBadge()
	r.title = kit.NewText("").Bold().Truncated()
	r.about = kit.Muted("").Truncated()
	r.when = kit.Caption("")

	picture := kit.Fixed(thumbnailSide, thumbnailSide, container.NewStack(r.plate, r.thumbnail, r.badge.panel))
	words := kit.Column(2, kit.Row(kit.Gap, kit.Grow(r.title), r.when), r.about)
	bin := theme.NewColoredResource(theme.DeleteIcon(), kit.ColorMuted)
	remove := kit.Quiet("", bin, func() { actions.remove(r.entry) })
	r.content = kit.Inset(6, 4, kit.Row(12, picture, kit.Grow(words), remove))
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *row) Tapped(*fyne.PointEvent) { r.open(r.entry) }

func (r *row) show(entry db.Entry) {
	r.entry = entry
	wanted := drawing{id: entry.ID, updated: entry.Updated, dark: kit.IsDark(), spoilers: !r.host.Settings().NoSpoilers}
	if wanted == r.drawn {
		return
	}
	r.drawn = wanted
	r.title.SetText(entry.Title)
	r.about.SetText(describe(entry))
	r.when.SetText(timeOf(entry))
	r.thumbnail.Image = nil
	r.plate.Hide()
	isResult := r.badge.show(entry)
	r.content.Refresh()
	if isResult {
		r.lane.Cancel() // it may be drawing the row's last entry
		return
	}

	side := int(thumbnailSide * kit.PixelsPerUnit(r.host.Window.Canvas()))
	job.Start(r.lane, "", func(context.Context) (image.Image, error) {
		board, fill := pictured(entry, wanted.spoilers)
		if board == nil {
			return nil, nil
		}
		return marks.Thumbnail(board, fill, side, wanted.dark), nil
	}, func(thumbnail image.Image, _ error) {
		r.thumbnail.Image = thumbnail
		r.thumbnail.Refresh()
		if thumbnail == nil {
			r.emblem.SetResource(theme.NewColoredResource(emblemOf(entry), theme.ColorNamePrimary))
			r.plate.Show()
			r.content.Refresh()
		}
	})
}

// emblems holds the icons of the games without a board. Such a game's own file adds to it.
var emblems = map[solver.Kind]fyne.Resource{}

func emblemOf(entry db.Entry) fyne.Resource {
	if emblem, ok := emblems[solver.Kind(entry.Kind)]; ok {
		return emblem
	}
	return kit.IconPlay
}

// pictured returns what an entry's thumbnail shows; no board if it has none that can be drawn.
func pictured(entry db.Entry, spoilers bool) (solver.Board, solver.Fill) {
	result, err := history.Restore(entry)
	switch {
	case err != nil:
		return nil, solver.Fill{}
	case entry.Activity == db.Game:
		return lastPosition(result, entry.Moves), solver.Fill{}
	case entry.Status == db.Playing || (spoilers && result.Fill().IsEmpty()):
		return result.Board(), result.Entries()
	case spoilers:
		return result.Board(), result.Fill()
	}
	return result.Board(), solver.Fill{}
}

// lastPosition returns the board after a game's moves, or before them if they cannot be played.
func lastPosition(start pipeline.Result, moves []string) solver.Board {
	position, ok := games.PositionOf(start.Problem)
	if !ok {
		return start.Board()
	}
	game, err := position.Game()
	if err == nil {
		game, err = game.Play(moves...)
	}
	if err != nil {
		return start.Board()
	}
	return game.Position().Board()
}

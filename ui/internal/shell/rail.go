package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

const (
	railWidth = 80
	// A window narrower than minWidthForRail has none; the View menu does its work.
	minWidthForRail = 560
)

// frame lays out the rail and the stage beside it.
type frame struct{}

// MinSize leaves a margin under the 360 px from which every screen is usable.
func (frame) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(340, 420) }

func (frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rail, stage := objects[0], objects[1]
	var left float32
	if size.Width >= minWidthForRail {
		left = railWidth
	}
	kit.ShowIf(left > 0, rail)
	kit.Place(rail, 0, 0, railWidth, size.Height)
	kit.Place(stage, left, 0, size.Width-left, size.Height)
}

// A rail is the column of screens at the window's left.
type rail struct {
	content fyne.CanvasObject
	items   []railItem
}

type railItem struct {
	spec  screen.Spec
	tile  *kit.Tile
	icon  *widget.Icon
	label *kit.Text
}

func newRail(specs []screen.Spec, chosen func(screen.Name)) *rail {
	r := &rail{}
	column := kit.Column(2)
	for i, spec := range specs {
		item := railItem{
			spec:  spec,
			icon:  widget.NewIcon(spec.Icon),
			label: kit.Caption(string(spec.Name)).Centered(),
		}
		face := kit.Column(2, container.NewCenter(kit.Fixed(22, 22, item.icon)), item.label)
		item.tile = kit.NewTile(kit.Inset(0, 4, face), func() { chosen(spec.Name) })
		if i == len(specs)-1 {
			column.Add(kit.Grow()) // the last stands at the foot
		}
		column.Add(item.tile)
		r.items = append(r.items, item)
	}

	background := kit.NewPanel(kit.ColorRail, kit.Inset(6, kit.Gap, column))
	background.Radius = 0
	r.content = background
	return r
}

func (r *rail) mark(current screen.Name) {
	for _, item := range r.items {
		ink, fill := kit.ColorMuted, kit.ColorNone
		if item.spec.Name == current {
			ink, fill = theme.ColorNamePrimary, kit.ColorPrimaryWash
		}
		item.icon.Resource = theme.NewColoredResource(item.spec.Icon, ink)
		item.label.Colored(ink)
		item.tile.Fill = fill
		item.tile.Refresh()
	}
}

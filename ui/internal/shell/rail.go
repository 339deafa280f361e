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
	railFrom  = 560 // a narrower window has no rail; the View menu does its work
)

// frame lays out the rail and the stage beside it.
type frame struct{}

func (frame) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(340, 420) }

func (frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rail, stage := objects[0], objects[1]
	var left float32
	if size.Width >= railFrom {
		left = railWidth
	}
	kit.ShowIf(left > 0, rail)
	kit.Place(rail, 0, 0, railWidth, size.Height)
	kit.Place(stage, left, 0, size.Width-left, size.Height)
}

type rail struct {
	content fyne.CanvasObject
	stops   []railStop
}

type railStop struct {
	spec  screen.Spec
	tile  *kit.Tile
	icon  *widget.Icon
	label *kit.Text
}

func newRail(specs []screen.Spec, chosen func(screen.Name)) *rail {
	r := &rail{}
	column := kit.Column(2)
	for i, spec := range specs {
		stop := railStop{spec: spec, icon: widget.NewIcon(spec.Icon), label: kit.Caption(string(spec.Name)).Centered()}
		face := kit.Column(2, container.NewCenter(kit.Fixed(22, 22, stop.icon)), stop.label)
		stop.tile = kit.NewTile(kit.Inset(0, 7, face), func() { chosen(spec.Name) })
		if i == len(specs)-1 {
			column.Add(kit.Grow())
		}
		column.Add(stop.tile)
		r.stops = append(r.stops, stop)
	}
	ground := kit.NewPanel(kit.ColorRail, kit.Inset(6, kit.Gap, column))
	ground.Radius = 0
	r.content = ground
	return r
}

func (r *rail) mark(current screen.Name) {
	for _, stop := range r.stops {
		ink, fill := kit.ColorMuted, kit.ColorNone
		if stop.spec.Name == current {
			ink, fill = theme.ColorNamePrimary, kit.ColorPrimaryWash
		}
		stop.icon.Resource = theme.NewColoredResource(stop.spec.Icon, ink)
		stop.label.Colored(ink)
		stop.tile.Fill = fill
		stop.tile.Refresh()
	}
}

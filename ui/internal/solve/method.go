package solve

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

var methods = []struct {
	method games.Method
	name   string
}{
	{games.Exact, "Exact solver"},
	{games.Search, "Search, guided by the network"},
	{games.Network, "The network alone"},
}

// chooseMethod offers, under a button, the ways to solve a grid puzzle.
func (v *resultView) chooseMethod(button fyne.CanvasObject) {
	result := v.session.result
	var items []*fyne.MenuItem
	for _, option := range methods {
		item := fyne.NewMenuItem(option.name, func() { v.solveBy(option.method) })
		item.Checked = option.method == result.Method
		items = append(items, item)
	}
	if v.host.Has(screen.Arena) {
		watch := fyne.NewMenuItem("Watch them in the Arena", func() {
			v.host.Send(screen.Arena, screen.Parcel{Result: &result})
		})
		items = append(items, fyne.NewMenuItemSeparator(), watch)
	}
	kit.DropDown(button, items...)
}

// solveBy solves the board again. A correction goes back to the exact solver, which alone proves an answer unique.
func (v *resultView) solveBy(method games.Method) {
	again := v.session.result.Pending()
	again.Method = method
	v.session.advance(again)
	v.screen.changed()
}

package solve

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// newWaysIn returns the first screen's buttons, and under them the choice of what a puzzle is met with.
func newWaysIn(host *screen.Host, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	buttons = append(buttons, widget.NewButtonWithIcon(screen.ReadScreen, theme.ComputerIcon(), host.ReadScreen))
	choice := kit.CenteredFlow(kit.Gap, kit.Muted("Show me"), screen.NewHintsOnlySwitch(host))
	return kit.Column(10, kit.CenteredFlow(kit.Gap, buttons...), choice)
}

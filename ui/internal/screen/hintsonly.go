package screen

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/settings"
)

// HintsOnly is the name of the setting that holds answers back, wherever it is offered.
const HintsOnly = "Hints only"

// NewHintsOnlySwitch returns the choice between the answer and hints, which keeps in step with the setting.
func NewHintsOnlySwitch(host *Host) fyne.CanvasObject {
	const answer, hints = 0, 1
	choice := kit.NewSegments([]string{answer: "Answer", hints: HintsOnly}, func(index int) {
		host.Change(func(values *settings.Values) { values.NoSpoilers = index == hints })
	})
	update := func() {
		if host.Settings().NoSpoilers {
			choice.Select(hints)
		} else {
			choice.Select(answer)
		}
	}
	update()
	host.OnChange(update)
	return choice
}

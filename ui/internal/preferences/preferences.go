// Package preferences is the Settings screen.
package preferences

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

// Spec puts the screen on the rail.
var Spec = screen.Spec{Name: screen.Settings, Icon: kit.Stock(theme.IconNameSettings), New: newScreen}

const (
	pageWidth  = 720
	narrowCard = 440 // below this a control goes under its explanation
)

// The explanations of the settings.
const (
	aboutAppearance = "Light or dark, or whichever your system is."
	aboutSpoilers   = screen.HintsOnly + " holds the answer back everywhere, " +
		"in thumbnails and in copied pictures too, and offers Hint, Check and Reveal."
	aboutOnTop    = "Keeps this window over other programs, so that a hint stays in sight while you play."
	aboutWatching = "Solves each screenshot that you copy, with no key pressed. " +
		"Anything else is ignored and never stored."
)

type preferences struct{ content fyne.CanvasObject }

func (p preferences) Content() fyne.CanvasObject { return p.content }

func newScreen(host *screen.Host) screen.Screen {
	copyPath := widget.NewButtonWithIcon("Copy path", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(host.Folder)
		host.Toast.Say(kit.Good, "Copied the folder's path.")
	})
	aboutData := "History and settings stay on this computer, in " + host.Folder +
		". Of a screenshot only the board is kept."
	onTop := toggle(host, func(v *settings.Values) *bool { return &v.StayOnTop })
	watch := toggle(host, func(v *settings.Values) *bool { return &v.WatchClipboard })

	cards := kit.Column(kit.Gap,
		kit.Title("Settings"),
		card("Appearance", aboutAppearance, appearance(host)),
		card("Show me", aboutSpoilers, screen.NewHintsOnlySwitch(host)),
		card(screen.StayOnTop, aboutOnTop, onTop),
		card("Watch the clipboard", aboutWatching, watch),
		card("Your data", aboutData, copyPath),
	)
	return preferences{content: kit.Page(pageWidth, kit.Inset(kit.Margin, kit.Margin, cards))}
}

// card puts a control beside its explanation, or under it where there is no room.
func card(name, explanation string, control fyne.CanvasObject) fyne.CanvasObject {
	words := kit.Column(2, kit.NewText(name).Bold(), kit.Muted(explanation).Wrapped())
	body := kit.Column(kit.Gap)
	arrange := func(narrow bool) {
		if narrow {
			body.Objects = []fyne.CanvasObject{words, kit.Row(0, control)}
		} else {
			body.Objects = []fyne.CanvasObject{kit.Row(2*kit.Margin, kit.Grow(words), control)}
		}
	}
	arrange(false)
	return kit.Card(kit.Responsive(narrowCard, arrange, body))
}

func appearance(host *screen.Host) fyne.CanvasObject {
	looks := []settings.Appearance{settings.System, settings.Light, settings.Dark}
	choice := kit.NewSegments([]string{"System", "Light", "Dark"}, func(index int) {
		host.Change(func(v *settings.Values) { v.Appearance = looks[index] })
	})
	choice.Select(slices.Index(looks, host.Settings().Appearance))
	return choice
}

func toggle(host *screen.Host, field func(*settings.Values) *bool) fyne.CanvasObject {
	choice := kit.NewSegments([]string{"Off", "On"}, func(index int) {
		host.Change(func(v *settings.Values) { *field(v) = index == 1 })
	})
	follow := func() { // the View menu changes these too
		current := host.Settings()
		index := 0
		if *field(&current) {
			index = 1
		}
		choice.Select(index)
	}
	follow()
	host.OnChange(follow)
	return choice
}

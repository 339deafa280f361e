// Package arena is the screen on which the methods race on one puzzle, and the models show their training.
package arena

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// Spec is the screen's entry on the rail.
var Spec = screen.Spec{
	Name: screen.Arena,
	Icon: kit.IconArena,
	New:  func(host *screen.Host) screen.Screen { return newScreen(host) },
}

const (
	raceTab = iota
	modelsTab
)

type arenaScreen struct {
	content fyne.CanvasObject
	tabs    *kit.Segments
	race    *raceView
	models  *modelsView
}

func newScreen(host *screen.Host) *arenaScreen {
	s := &arenaScreen{race: newRaceView(host), models: newModelsView(host)}
	s.tabs = kit.NewSegments([]string{raceTab: "Race", modelsTab: "Models"}, s.showTab)
	s.content = kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Title("Arena"), kit.Grow(), s.tabs),
		kit.Grow(container.NewStack(s.race.content, s.models.content)),
	))
	s.models.content.Hide()
	return s
}

func (s *arenaScreen) showTab(tab int) {
	s.tabs.Select(tab)
	kit.ShowIf(tab == raceTab, s.race.content)
	kit.ShowIf(tab == modelsTab, s.models.content)
	if tab == modelsTab {
		s.race.player.pause()
		s.models.show(string(s.race.kind))
	}
	s.content.Refresh()
}

func (s *arenaScreen) Content() fyne.CanvasObject { return s.content }

func (s *arenaScreen) Shown() { s.race.shown() }

func (s *arenaScreen) Hidden() { s.race.player.pause() }

func (s *arenaScreen) Receive(parcel screen.Parcel) {
	s.showTab(raceTab)
	if parcel.Result != nil {
		s.race.takeFromSolve(*parcel.Result)
	}
}

func (s *arenaScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){screen.Another: s.race.generate}
}

func (s *arenaScreen) TypedKey(event *fyne.KeyEvent) {
	if s.race.content.Visible() {
		s.race.player.typedKey(event.Name)
	}
}

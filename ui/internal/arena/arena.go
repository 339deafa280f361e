// Package arena is the screen on which the methods race, a network learns, and the models are explained.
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
	trainTab
	modelsTab
)

type arenaScreen struct {
	content  fyne.CanvasObject
	tabs     *kit.Segments
	race     *raceView
	training *trainingView
	models   *modelsView
}

func newScreen(host *screen.Host) *arenaScreen {
	s := &arenaScreen{race: newRaceView(host), training: newTrainingView(host.Jobs), models: newModelsView(host)}
	s.tabs = kit.NewSegments([]string{raceTab: "Race", trainTab: "Train", modelsTab: "Models"}, s.showTab)
	s.content = kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Title("Arena"), kit.Grow(), s.tabs),
		kit.Grow(container.NewStack(s.race.content, s.training.content, s.models.content)),
	))
	kit.ShowIf(false, s.training.content, s.models.content)
	return s
}

func (s *arenaScreen) showTab(tab int) {
	s.tabs.Select(tab)
	kit.ShowIf(tab == raceTab, s.race.content)
	kit.ShowIf(tab == modelsTab, s.models.content)
	kit.ShowIf(tab == trainTab, s.training.content)
	switch tab {
	case trainTab:
		s.race.player.pause()
		s.training.shown()
	case modelsTab:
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
	return map[screen.Command]func(){screen.Another: s.raceAnother}
}

func (s *arenaScreen) raceAnother() {
	s.showTab(raceTab)
	s.race.generate()
}

func (s *arenaScreen) TypedKey(event *fyne.KeyEvent) {
	switch {
	case s.race.content.Visible():
		s.race.pane.TypedKey(event)
	case s.training.content.Visible():
		s.training.pane.TypedKey(event)
	default:
		s.models.pane.TypedKey(event)
	}
}

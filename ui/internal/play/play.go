// Package play is the screen on which the user plays, watches and studies two-player games, and tries their puzzles.
package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/db"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// Spec is the Play screen. It takes games; a position alone is for Solve.
var Spec = screen.Spec{
	Name: screen.Play,
	Icon: kit.IconPlay,
	New:  func(host *screen.Host) screen.Screen { return newScreen(host) },
	Takes: func(parcel screen.Parcel) bool {
		isSavedGame := parcel.Entry != nil && parcel.Entry.Activity == db.Game
		isPastedGame := parcel.Result != nil && recordOf(*parcel.Result) != ""
		isPastedBook := parcel.Result != nil && parcel.Result.Several != nil && textOf(*parcel.Result) != ""
		return isSavedGame || isPastedGame || isPastedBook
	},
}

// A playScreen shows the chooser or the game view.
type playScreen struct {
	host     *screen.Host
	choices  *choices
	chooser  *chooser
	gameView *gameView
	content  fyne.CanvasObject

	collection *collection // that the match in the game view came from, if any
	inProgress *match      // the user's game, while a replay or a puzzle has the game view
	loading    *job.Lane
	opening    *match // the replay that the history is being searched for
	shown      bool
	requested  bool // for something, so the last game is not to be resumed unasked
}

func newScreen(host *screen.Host) *playScreen {
	s := &playScreen{host: host, choices: recallChoices(host), loading: host.Jobs.NewLane()}
	navigation := navigation{
		choose:         func() { s.choose(nil) },
		playOn:         func(from duel.Game) { s.choose(&from) },
		setMatch:       func(m *match) { s.setMatch(m, nil) },
		openFile:       func() { host.ChooseFile(s.openFile) },
		analyse:        s.analyse,
		openCollection: s.openCollection,
		openTable:      s.openTable,
		nextPuzzle:     s.openNext,
	}
	s.gameView = newGameView(host, s.choices, navigation)
	s.chooser = newChooser(host, s.choices, navigation, s.reopen, func() { s.showGameView(true) })
	s.content = container.NewStack(s.chooser.content, s.gameView.content)
	s.gameView.content.Hide()
	s.chooser.offer(nil, false)
	return s
}

func (s *playScreen) Content() fyne.CanvasObject { return s.content }

// Shown goes on with the match in the game view. After a restart that is the unfinished game last played.
func (s *playScreen) Shown() {
	s.shown = true
	s.gameView.setVisible(s.inGameView())
	if !s.inGameView() {
		s.chooser.update(func(latest db.Entry) {
			if !s.requested {
				s.reopen(latest)
			}
		})
	}
}

func (s *playScreen) Hidden() {
	s.shown = false
	s.gameView.setVisible(false)
}

func (s *playScreen) inGameView() bool { return s.gameView.content.Visible() }

// ifInGameView runs f if the game view is on show.
func (s *playScreen) ifInGameView(f func()) {
	if s.inGameView() {
		f()
	}
}

func (s *playScreen) Undo() { s.ifInGameView(s.gameView.undo) }
func (s *playScreen) Redo() { s.ifInGameView(s.gameView.redo) }
func (s *playScreen) Copy() { s.ifInGameView(s.gameView.copyGame) }
func (s *playScreen) Save() { s.ifInGameView(s.gameView.saveGame) }
func (s *playScreen) Hint() { s.ifInGameView(s.gameView.hint) }

func (s *playScreen) TypedKey(event *fyne.KeyEvent) {
	if s.inGameView() {
		s.gameView.typedKey(event)
	} else if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		s.chooser.start()
	}
}

func (s *playScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){
		screen.Reveal: func() { s.ifInGameView(s.gameView.giveUp) },
		screen.PlayIt: func() { s.ifInGameView(s.gameView.playOn) },
		screen.Another: func() {
			if s.inGameView() && s.collection != nil {
				s.openNext()
			} else {
				s.choose(nil)
			}
		},
	}
}

func (s *playScreen) showGameView(wanted bool) {
	s.requested = true
	kit.ShowIf(wanted, s.gameView.content)
	kit.ShowIf(!wanted, s.chooser.content)
	if s.shown {
		s.host.Window.Canvas().Unfocus()
	}
	s.content.Refresh()
	s.gameView.setVisible(wanted && s.shown)
}

// choose leaves the game view for the chooser. The match there waits.
func (s *playScreen) choose(from *duel.Game) {
	s.loading.Cancel()
	s.opening = nil
	s.chooser.offer(from, s.gameView.match != nil)
	s.showGameView(false)
	s.chooser.update(func(db.Entry) {})
}

// setMatch puts a match in the game view. The one that was there is in the history, if a move was made in it.
func (s *playScreen) setMatch(m *match, from *collection) {
	s.loading.Cancel()
	s.opening = nil
	s.gameView.setVisible(false)
	old := s.gameView.match
	if m.casual() && m.open() {
		s.inProgress = nil
	} else if old != nil && old.casual() && old.open() {
		s.inProgress = old
	}
	s.collection = from
	s.gameView.setMatch(m)
	used, unused := s.gameView.context, s.gameView.training
	if m.try != nil {
		used, unused = unused, used
	}
	used.Objects = s.context()
	used.Show()
	unused.Hide()
	s.showGameView(true)
}

// context returns the buttons that lead back to the user's own game, and through the collection.
func (s *playScreen) context() []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	if game := s.inProgress; game != nil {
		resume := func() { s.setMatch(game, nil) }
		objects = append(objects, widget.NewButtonWithIcon("Back to your game", theme.NavigateBackIcon(), resume))
	}
	if from := s.collection; from != nil && from.reviewed != nil {
		resume := func() { s.setMatch(from.reviewed, nil) }
		objects = append(objects, widget.NewButtonWithIcon("Back to the review", theme.NavigateBackIcon(), resume))
	}
	if from := s.collection; from != nil && (from.size() > 1 || from.table != nil) {
		caption := kit.Inset(kit.Gap, 6, kit.Row(0,
			kit.Grow(kit.Muted(from.caption()).Centered().Truncated()), widget.NewIcon(theme.SearchIcon())))
		objects = append(objects, kit.Row(0,
			kit.Quiet("", theme.NavigateBackIcon(), func() { s.openItem(from, from.at-1) }),
			kit.Grow(kit.NewTile(caption, func() { s.showFinder(from) })),
			kit.Quiet("", theme.NavigateNextIcon(), func() { s.openItem(from, from.at+1) })))
	}
	if from := s.collection; from != nil && from.table != nil {
		objects = append(objects, s.ratingRow(from))
	}
	return objects
}

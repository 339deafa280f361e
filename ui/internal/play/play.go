// Package play is the screen on which the user plays, watches and reviews chess and checkers, and tries chess puzzles.
package play

import (
	"errors"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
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
		return parcel.Entry != nil && parcel.Entry.Activity == db.Game || parcel.Result != nil && parcel.Result.Game != ""
	},
}

// A playScreen shows the chooser or the table.
type playScreen struct {
	host    *screen.Host
	choices *choices
	chooser *chooser
	table   *table
	content fyne.CanvasObject

	shelf      *shelf // that the match on the table came from, if any
	inProgress *match // the user's game, while a replay or a puzzle has the table
	loading    *job.Lane
	shown      bool
	asked      bool // for something, so the last game is not to be resumed unasked
}

func newScreen(host *screen.Host) *playScreen {
	s := &playScreen{host: host, choices: recallChoices(host), loading: host.Jobs.NewLane()}
	doors := doors{
		choose:         func() { s.choose(nil) },
		playOn:         func(from duel.Game) { s.choose(&from) },
		lay:            func(m *match) { s.lay(m, nil) },
		openFile:       func() { host.ChooseFile(s.openFile) },
		builtInPuzzles: s.openBuiltInPuzzles,
		nextPuzzle:     func() { s.turnTo(s.shelf, s.shelf.at+1) },
	}
	s.table = newTable(host, s.choices, doors)
	s.chooser = newChooser(host, s.choices, doors, s.reopen, func() { s.showTable(true) })
	s.content = container.NewStack(s.chooser.content, s.table.content)
	s.table.content.Hide()
	s.chooser.offer(nil, false)
	return s
}

func (s *playScreen) Content() fyne.CanvasObject { return s.content }

// Shown goes on with the match on the table. After a restart that is the unfinished game last played.
func (s *playScreen) Shown() {
	s.shown = true
	if s.table.attend(s.atTable()); !s.atTable() {
		s.chooser.update(func(latest db.Entry) {
			if !s.asked {
				s.reopen(latest)
			}
		})
	}
}

func (s *playScreen) Hidden() {
	s.shown = false
	s.table.attend(false)
}

func (s *playScreen) atTable() bool { return s.table.content.Visible() }

// atTableDo runs f if the table is on show.
func (s *playScreen) atTableDo(f func()) {
	if s.atTable() {
		f()
	}
}

func (s *playScreen) Undo() { s.atTableDo(s.table.takeBack) }
func (s *playScreen) Redo() { s.atTableDo(s.table.playAgain) }
func (s *playScreen) Copy() { s.atTableDo(s.table.copyGame) }
func (s *playScreen) Save() { s.atTableDo(s.table.saveGame) }
func (s *playScreen) Hint() { s.atTableDo(s.table.hint) }

func (s *playScreen) TypedKey(event *fyne.KeyEvent) {
	if s.atTable() {
		s.table.typedKey(event)
	} else if event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter {
		s.chooser.start()
	}
}

func (s *playScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){
		screen.Reveal: func() { s.atTableDo(s.table.giveUp) },
		screen.PlayIt: func() { s.atTableDo(s.table.playOn) },
		screen.Another: func() {
			if s.atTable() && s.shelf != nil {
				s.turnTo(s.shelf, s.shelf.at+1)
			} else {
				s.choose(nil)
			}
		},
	}
}

func (s *playScreen) showTable(wanted bool) {
	s.asked = true
	kit.ShowIf(wanted, s.table.content)
	kit.ShowIf(!wanted, s.chooser.content)
	if s.shown {
		s.host.Window.Canvas().Unfocus()
	}
	s.content.Refresh()
	s.table.attend(wanted && s.shown)
}

// choose leaves the table for the chooser. The match there waits.
func (s *playScreen) choose(from *duel.Game) {
	s.loading.Cancel()
	s.chooser.offer(from, s.table.match != nil)
	s.showTable(false)
	s.chooser.update(func(db.Entry) {})
}

// lay puts a match on the table. The one that was there is in the history, if a move was made in it.
func (s *playScreen) lay(m *match, from *shelf) {
	s.loading.Cancel()
	s.table.attend(false)
	if old := s.table.match; m.casual() && m.open() {
		s.inProgress = nil
	} else if old != nil && old.casual() && old.open() {
		s.inProgress = old
	}
	s.shelf = from
	s.table.lay(m)
	s.table.context.Objects = s.context()
	s.showTable(true)
}

// context returns the ways to the user's own game and along the shelf.
func (s *playScreen) context() (objects []fyne.CanvasObject) {
	if game := s.inProgress; game != nil {
		objects = append(objects, widget.NewButtonWithIcon("Back to your game", theme.NavigateBackIcon(), func() { s.lay(game, nil) }))
	}
	if from := s.shelf; from != nil && from.size() > 1 {
		objects = append(objects, kit.Row(0,
			kit.Quiet("", theme.NavigateBackIcon(), func() { s.turnTo(from, from.at-1) }),
			kit.Grow(kit.NewTile(kit.Inset(0, 6, kit.Muted(from.caption()).Centered().Truncated()), func() { s.askPlace(from) })),
			kit.Quiet("", theme.NavigateNextIcon(), func() { s.turnTo(from, from.at+1) })))
	}
	return objects
}

// askPlace asks for the number of a game or puzzle on the shelf.
func (s *playScreen) askPlace(from *shelf) {
	number := widget.NewEntry()
	number.PlaceHolder = fmt.Sprintf("1 to %d", from.size())
	number.Validator = func(text string) error {
		if n, err := strconv.Atoi(text); err != nil || n < 1 || n > from.size() {
			return errors.New("a number from " + number.PlaceHolder)
		}
		return nil
	}
	form := dialog.NewForm("Go to", "Go", "Cancel", []*widget.FormItem{{Text: "Number", Widget: number}}, func(confirmed bool) {
		if n, _ := strconv.Atoi(number.Text); confirmed {
			s.turnTo(from, n-1)
		}
	}, s.host.Window)
	number.OnSubmitted = func(string) { form.Submit() }
	form.Resize(fyne.NewSize(320, 0))
	form.Show()
	s.host.Window.Canvas().Focus(number)
}

// Package practice is the screen on which the user plays a generated or pasted puzzle.
package practice

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// Spec is the Practice screen.
var Spec = screen.Spec{
	Name: screen.Practice,
	Icon: kit.IconPractice,
	New:  func(host *screen.Host) screen.Screen { return newScreen(host) },
	Takes: func(parcel screen.Parcel) bool {
		return parcel.Entry != nil && parcel.Entry.Activity == db.Practice
	},
}

// A practiceScreen shows the chooser, or the table while there is a puzzle on it.
type practiceScreen struct {
	*table
	chooser *chooser
	content fyne.CanvasObject
	lane    *job.Lane // making or reopening a puzzle
	asked   bool      // for some puzzle, so the last one is not to be resumed unasked
}

func newScreen(host *screen.Host) *practiceScreen {
	s := &practiceScreen{lane: host.Jobs.NewLane()}
	s.table = newTable(host, s.choose, s.another)
	s.chooser = newChooser(host, s.generate, s.reopen)
	s.content = container.NewStack(s.chooser.content, s.table.content)
	s.table.content.Hide()
	return s
}

func (s *practiceScreen) Content() fyne.CanvasObject { return s.content }

func (s *practiceScreen) Receive(parcel screen.Parcel) {
	switch {
	case parcel.Entry != nil:
		s.reopen(*parcel.Entry)
	case parcel.Result != nil:
		result := *parcel.Result
		s.open("", func(context.Context) (*attempt, error) { return attemptAt(result) })
	default:
		s.generate(parcel.Game, parcel.Order)
	}
}

// Shown goes on with the puzzle on the table. After a restart that is the last one played, if it is unfinished.
func (s *practiceScreen) Shown() {
	if s.attempt != nil {
		s.attend(true)
		return
	}
	s.present = true
	s.chooser.update(func(latest db.Entry) {
		if !s.asked && latest.Status == db.Playing {
			s.reopen(latest)
		}
	})
}

func (s *practiceScreen) Hidden() { s.attend(false) }

func (s *practiceScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){
		screen.Check: s.check, screen.Reveal: s.toggleAnswer, screen.StepThrough: s.stepThrough, screen.Another: s.another,
	}
}

// choose leaves the table for the chooser, which lists the puzzle if it is unfinished.
func (s *practiceScreen) choose() {
	s.lane.Cancel()
	s.lay(nil)
	s.chooser.update(func(db.Entry) {})
}

// another makes a puzzle like the one on the table, or else the one that is chosen.
func (s *practiceScreen) another() {
	if s.attempt == nil {
		s.chooser.start()
		return
	}
	s.generate(s.attempt.puzzle.Kind(), s.attempt.order())
}

func (s *practiceScreen) generate(kind solver.Kind, order solver.Order) {
	s.open("Making a puzzle", func(ctx context.Context) (*attempt, error) {
		game, err := games.Find(kind)
		if err != nil {
			return nil, err
		}
		puzzle, answer, err := game.Generate(ctx, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), order)
		if err != nil {
			return nil, fmt.Errorf("no puzzle could be made: %w", err)
		}
		return newAttempt(puzzle, answer, order.Level)
	})
}

func (s *practiceScreen) reopen(entry db.Entry) {
	if s.attempt != nil && s.attempt.isIn(entry) {
		return // which is at least as far on
	}
	s.open("", func(context.Context) (*attempt, error) { return restore(entry) })
}

// open lays a puzzle on the table once it is ready. If it fails, what is there stays.
func (s *practiceScreen) open(label string, prepare func(context.Context) (*attempt, error)) {
	s.asked = true
	job.Start(s.lane, label, prepare, func(a *attempt, err error) {
		if err == nil {
			s.lay(a)
		} else if !errors.Is(err, context.Canceled) {
			s.host.Warn(err)
		}
	})
}

func (s *practiceScreen) lay(a *attempt) {
	kit.ShowIf(a == nil, s.chooser.content)
	kit.ShowIf(a != nil, s.table.content)
	if s.present {
		s.host.Window.Canvas().Unfocus()
	}
	s.table.lay(a)
	s.content.Refresh()
}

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
	"puzzle-arena/internal/say"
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

// A practiceScreen shows the chooser, or the puzzle view while there is a puzzle in it.
type practiceScreen struct {
	*puzzleView
	chooser   *chooser
	content   fyne.CanvasObject
	lane      *job.Lane // making or reopening a puzzle
	requested bool      // for some puzzle, so the last one is not to be resumed unasked
}

func newScreen(host *screen.Host) *practiceScreen {
	s := &practiceScreen{lane: host.Jobs.NewLane()}
	choices := recallChoices(host)
	s.puzzleView = newPuzzleView(host, choices, s.choose, s.another)
	s.chooser = newChooser(host, choices, s.generate, s.reopen)
	s.content = container.NewStack(s.chooser.content, s.puzzleView.content)
	s.puzzleView.content.Hide()
	return s
}

func (s *practiceScreen) Content() fyne.CanvasObject { return s.content }

func (s *practiceScreen) Receive(parcel screen.Parcel) {
	switch {
	case parcel.Entry != nil:
		s.reopen(*parcel.Entry)
	case parcel.Result != nil:
		result := *parcel.Result
		s.open("", func(context.Context) (*attempt, error) { return attemptAt(result, parcel.AnswerSeen) })
	default:
		s.generate(parcel.Game, parcel.Order)
	}
}

// Shown goes on with the puzzle in the puzzle view. After a restart that is the last one played, if unfinished.
func (s *practiceScreen) Shown() {
	if s.attempt != nil {
		s.setVisible(true)
		return
	}
	s.visible = true
	s.chooser.update(func(latest db.Entry) {
		if !s.requested && latest.Status == db.Playing {
			s.reopen(latest)
		}
	})
}

func (s *practiceScreen) Hidden() { s.setVisible(false) }

func (s *practiceScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){
		screen.Check:       s.check,
		screen.Reveal:      s.toggleAnswer,
		screen.StepThrough: s.stepThrough,
		screen.Another:     s.another,
	}
}

// choose leaves the puzzle view for the chooser, which lists the puzzle if it is unfinished.
func (s *practiceScreen) choose() {
	s.lane.Cancel()
	s.setAttempt(nil)
	s.chooser.update(func(db.Entry) {})
}

// another makes a puzzle like the one in the puzzle view, or else the one that is chosen.
func (s *practiceScreen) another() {
	if s.attempt == nil {
		s.chooser.start()
		return
	}
	s.generate(s.attempt.puzzle.Kind(), s.attempt.order())
}

func (s *practiceScreen) generate(kind solver.Kind, order solver.Order) {
	label := "Making a puzzle"
	if order.Level == solver.Expert {
		label = "Making an expert puzzle"
	}
	s.open(label, func(ctx context.Context) (*attempt, error) {
		game, err := games.FindGrid(kind)
		if err != nil {
			return nil, err
		}
		order.Level = nearestLevel(game, order.Level)
		rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
		puzzle, answer, err := game.Generate(ctx, rng, order)
		if err != nil {
			return nil, fmt.Errorf("no puzzle could be made: %w. Choose another size or level", err)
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

// open shows a puzzle in the puzzle view once it is ready. If it fails, what is there stays.
func (s *practiceScreen) open(label string, prepare func(context.Context) (*attempt, error)) {
	s.requested = true
	s.chooser.showError("")
	job.Start(s.lane, label, prepare, func(a *attempt, err error) {
		switch {
		case err == nil:
			s.setAttempt(a)
		case errors.Is(err, context.Canceled):
		case s.attempt == nil:
			s.chooser.showError(say.Sentence(err.Error()))
		default:
			s.host.Warn(err)
		}
	})
}

func (s *practiceScreen) setAttempt(a *attempt) {
	kit.ShowIf(a == nil, s.chooser.content)
	kit.ShowIf(a != nil, s.puzzleView.content)
	if s.visible {
		s.host.Window.Canvas().Unfocus()
	}
	s.puzzleView.setAttempt(a)
	s.content.Refresh()
}

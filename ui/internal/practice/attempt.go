package practice

import (
	"crypto/rand"
	"errors"
	"image/color"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/widgets"
)

// An attempt is one go at a puzzle.
type attempt struct {
	uid    string
	id     int64 // in the history, if it came from there
	puzzle solver.Coach
	answer solver.Fill
	level  solver.Level // "" if it was left to chance, or pasted
	colors []color.RGBA // of the cells in its picture, where the game goes by them

	steps []step // all that can be undone or redone
	at    int

	clock    clock
	hints    int
	peeked   bool // at the answer
	finished bool
}

// A step is what the player has on the board at one time.
type step struct {
	entries solver.Fill
	notes   widgets.Notes
}

func (s step) isBlank() bool { return s.entries.IsEmpty() && len(s.notes) == 0 }

func newAttempt(board solver.Board, answer solver.Fill, level solver.Level) (*attempt, error) {
	puzzle, playable := board.(solver.Coach)
	if !playable {
		return nil, errors.New("only the grid games can be practised")
	}
	if puzzle.Verify(answer) != nil {
		return nil, errors.New("this puzzle has no answer, so it cannot be practised")
	}
	return &attempt{uid: rand.Text(), puzzle: puzzle, answer: answer, level: level, steps: []step{{}}}, nil
}

// attemptAt goes on from a picture's entries, unless they are the whole answer.
func attemptAt(result pipeline.Result, answerSeen bool) (*attempt, error) {
	a, err := newAttempt(result.Board(), result.Fill(), "")
	if err != nil {
		return nil, err
	}
	if result.Picture != nil && marks.GoesByColor(result.Kind()) {
		a.colors = result.Picture.Look.Cells
	}
	solvedBefore := a.puzzle.Verify(result.Entries()) == nil
	a.peeked = answerSeen || solvedBefore
	if !solvedBefore {
		a.steps[0].entries = result.Entries()
	}
	return a, nil
}

// again returns a fresh attempt at the same puzzle, whose answer the player knows by now.
func (a *attempt) again() *attempt {
	return &attempt{
		uid:    rand.Text(),
		puzzle: a.puzzle,
		answer: a.answer,
		level:  a.level,
		colors: a.colors,
		steps:  []step{{}},
		peeked: true,
	}
}

func (a *attempt) current() step { return a.steps[a.at] }

func (a *attempt) gestures() gesture.Set { return marks.GesturesOf(a.puzzle.Kind()) }

// state returns a step as the game's aids take it.
func (a *attempt) state(s step) gesture.State {
	return gesture.State{Board: a.puzzle, Fill: s.entries, Notes: s.notes}
}

// take makes a move. A new entry clears the notes that it rules out, even if a hint has made it.
func (a *attempt) take(next step) {
	clearNotes := a.gestures().Aids.ClearNotes
	for cell, mark := range next.entries.Marks {
		if clearNotes != nil && mark != a.current().entries.Marks[cell] {
			next.notes = clearNotes(a.state(next), cell).Notes
		}
	}
	a.steps = append(a.steps[:a.at+1], next)
	a.at++
	a.finished = a.puzzle.Verify(next.entries) == nil
}

func (a *attempt) canMoveInHistory(by int) bool { return a.at+by >= 0 && a.at+by < len(a.steps) }

func (a *attempt) title() string { return pipeline.OfBoard(a.puzzle).Title() }

// order asks for a puzzle like this one, or of any size if this one's cannot be generated.
func (a *attempt) order() solver.Order {
	order := solver.Order{Level: a.level}
	rows, _ := a.puzzle.Size()
	game, err := games.FindGrid(a.puzzle.Kind())
	if err == nil && slices.Contains(game.Sizes, rows) {
		order.Size = rows
	}
	return order
}

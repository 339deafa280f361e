package solve

import (
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

// handInput is the input of a board that began empty.
const handInput = "entered by hand"

// An origin is where a puzzle came from, which decides whether the history keeps it.
type origin int

const (
	fresh origin = iota
	reopened
	fromSample // never kept
)

// A session is one puzzle on the screen, with every state that correcting it has been through.
type session struct {
	result         pipeline.Result
	earlier, later []pipeline.Result // for undo and redo
	origin         origin
	onScreen       *onScreen // nil unless the picture was taken of the screen

	readingShown bool // beside the picture; it stays once it was needed, so that nothing moves under the pointer
	readingAsked bool // for, which shows it even where there is room for one board alone

	revealed bool
	seen     bool        // the answer, or a hint's move, has been on show at some time
	solution int         // which of several is on show
	entries  solver.Fill // the player's own, and what hints have added
}

func newSession(result pipeline.Result, from origin, revealed bool) *session {
	s := &session{origin: from, revealed: revealed, seen: revealed}
	s.become(result)
	s.readingShown = s.needsChecking()
	return s
}

func withDoubts(result pipeline.Result, doubts []solver.Slot) pipeline.Result {
	if result.Picture != nil {
		result.Picture = new(*result.Picture)
		result.Picture.Uncertain = doubts
	}
	return result
}

func (s *session) become(result pipeline.Result) {
	s.result = result
	s.solution = 0
	s.entries = result.Entries()
}

// advance makes a result the present one, as a step that can be undone.
func (s *session) advance(result pipeline.Result) {
	s.earlier = append(s.earlier, s.result)
	s.later = nil
	s.become(result)
}

// correct replaces the board. What was changed is in doubt no longer, and the answer is to be found anew.
func (s *session) correct(board solver.Board) {
	next := s.result.Pending().WithBoard(board)
	doubts := s.doubts()
	for _, change := range solver.Changes(s.result.Board(), board) {
		doubts = slices.DeleteFunc(doubts, func(slot solver.Slot) bool { return slot == change.Slot })
		// Notes tell of what was assumed, such as the side to move, and setting such a thing answers them.
		if _, off := games.OffBoard(change.Slot.Part); off {
			next.Notes = nil
		}
	}
	s.advance(withDoubts(next, doubts))
}

// confirm takes the doubt off a slot.
func (s *session) confirm(slot solver.Slot) {
	doubts := slices.DeleteFunc(s.doubts(), func(doubt solver.Slot) bool { return doubt == slot })
	s.advance(withDoubts(s.result, doubts))
}

func (s *session) undo() { s.travel(&s.earlier, &s.later) }

func (s *session) redo() { s.travel(&s.later, &s.earlier) }

// travel takes the last state off one stack, which must have one, and puts the present state on the other.
func (s *session) travel(from, to *[]pipeline.Result) {
	last := len(*from) - 1
	*to = append(*to, s.result)
	s.become((*from)[last])
	*from = (*from)[:last]
}

func (s *session) doubts() []solver.Slot {
	if s.result.Picture == nil {
		return nil
	}
	return slices.Clone(s.result.Picture.Uncertain)
}

// untouched reports whether this is an empty board on which nothing has been entered yet.
func (s *session) untouched() bool {
	board := s.result.Board()
	isGiven := func(slot solver.Slot) bool { return board.Value(slot) != 0 }
	return s.byHand() && !slices.ContainsFunc(board.Slots(), isGiven)
}

func (s *session) isGrid() bool {
	_, isGrid := games.PuzzleOf(s.result.Problem)
	return isGrid
}

// hasMethods reports whether there are other ways to solve it than the exact solver.
func (s *session) hasMethods() bool {
	_, isDeduced := games.DeducedOf(s.result.Problem)
	return isDeduced
}

// hasWords reports whether the answer is made of words, which are worth showing even where it is one of several.
func (s *session) hasWords() bool {
	_, hasWords := games.WordsOf(s.result.Board())
	return hasWords
}

// triesMethod reports whether a grid puzzle is being solved by a network, at the user's wish.
func (s *session) triesMethod() bool {
	return s.isGrid() && (s.result.Method == games.Search || s.result.Method == games.Network)
}

func (s *session) byHand() bool { return s.result.Input == handInput }

// answer returns the solution to draw, and false if there is none or it is held back.
func (s *session) answer() (solver.Fill, bool) {
	switch {
	case !s.revealed || !s.result.Status.HasAnswer():
		return solver.Fill{}, false
	case s.byHand() && s.result.Status == games.Ambiguous && !s.hasWords():
		return solver.Fill{}, false // any one of countless solutions would only hide the givens being entered
	case s.solution > 0:
		return s.result.Solutions()[s.solution], true
	}
	return s.result.Fill(), true
}

// differences lists the cells in which the solution on show differs from the next.
func (s *session) differences() []solver.Cell {
	fills := s.result.Solutions()
	if len(fills) < 2 || s.byHand() || (s.hasWords() && !s.revealed) {
		return nil
	}
	return fills[s.solution].Differences(fills[(s.solution+1)%len(fills)])
}

// coach returns the puzzle if it has a solution to give hints towards.
func (s *session) coach() (solver.Coach, bool) {
	puzzle, explains := games.CoachOf(s.result.Problem)
	return puzzle, explains && len(s.result.Solutions()) > 0
}

package solve

import (
	"slices"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

// solving is the status of a board whose answer is still to come.
const solving pipeline.Status = ""

// handInput is the input of a board that began empty.
const handInput = "entered by hand"

// An origin is where a puzzle came from, which decides whether the history keeps it.
type origin int

const (
	fresh origin = iota
	reopened
	sample // never kept
)

// A session is one puzzle on the screen, with every state that correcting it has been through.
type session struct {
	result         pipeline.Result
	earlier, later []pipeline.Result // for undo and redo
	origin         origin

	revealed bool
	solution int         // which of several is on show
	entries  solver.Fill // the player's own, and what hints have added
	hinted   bool        // whether they have added any
}

func newSession(result pipeline.Result, from origin, revealed bool) *session {
	s := &session{origin: from, revealed: revealed}
	if from != reopened {
		result = doubtingRepairs(result)
	}
	s.become(result)
	return s
}

// doubtingRepairs counts what the rule check changed among the places to compare with the picture.
func doubtingRepairs(result pipeline.Result) pipeline.Result {
	if result.Picture == nil {
		return result
	}
	var doubts []solver.Slot
	for _, repair := range result.Picture.Corrections {
		doubts = append(doubts, repair.Slot)
	}
	for _, slot := range result.Picture.Uncertain {
		if !slices.Contains(doubts, slot) {
			doubts = append(doubts, slot)
		}
	}
	return withDoubts(result, doubts)
}

func withDoubts(result pipeline.Result, doubts []solver.Slot) pipeline.Result {
	if result.Picture != nil {
		result.Picture = new(*result.Picture)
		result.Picture.Uncertain = doubts
	}
	return result
}

// unsolved returns what was read of a result, without its answer.
func unsolved(r pipeline.Result) pipeline.Result {
	return pipeline.Result{Input: r.Input, Status: solving, Notes: r.Notes, Board: r.Board, Entries: r.Entries, Game: r.Game, Picture: r.Picture}
}

func (s *session) become(result pipeline.Result) {
	s.result, s.solution, s.entries, s.hinted = result, 0, result.Entries, false
}

// advance makes a result the present one, as a step that can be undone.
func (s *session) advance(result pipeline.Result) {
	s.earlier, s.later = append(s.earlier, s.result), nil
	s.become(result)
}

// correct replaces the board. What was changed is in doubt no longer, and the answer is to be found anew.
func (s *session) correct(board solver.Board) {
	old := s.result
	doubts := slices.DeleteFunc(s.doubts(), func(slot solver.Slot) bool { return board.Value(slot) != old.Board.Value(slot) })
	next := unsolved(old)
	next.Board, next.Game = board, ""
	// Notes tell of what was assumed, such as the side to move, and setting such a thing answers them.
	if slices.ContainsFunc(solver.Changes(old.Board, board), func(change solver.Change) bool { return cellsOf(change.Slot) == nil }) {
		next.Notes = nil
	}
	s.advance(withDoubts(next, doubts))
}

// confirm takes the doubt off a slot.
func (s *session) confirm(slot solver.Slot) {
	s.advance(withDoubts(s.result, slices.DeleteFunc(s.doubts(), func(doubt solver.Slot) bool { return doubt == slot })))
}

func (s *session) undo() bool { return s.travel(&s.earlier, &s.later) }

func (s *session) redo() bool { return s.travel(&s.later, &s.earlier) }

func (s *session) travel(from, to *[]pipeline.Result) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, s.result)
	s.become((*from)[last])
	*from = (*from)[:last]
	return true
}

func (s *session) doubts() []solver.Slot {
	if s.result.Picture == nil {
		return nil
	}
	return slices.Clone(s.result.Picture.Uncertain)
}

// untouched reports whether this is an empty board on which nothing has been entered yet.
func (s *session) untouched() bool {
	board := s.result.Board
	return s.byHand() && !slices.ContainsFunc(board.Slots(), func(slot solver.Slot) bool { return board.Value(slot) != 0 })
}

// triesMethod reports whether a grid puzzle is being solved by a network, at the user's wish.
func (s *session) triesMethod() bool {
	_, isGrid := s.result.Board.(solver.Puzzle)
	return isGrid && (s.result.Method == pipeline.Search || s.result.Method == pipeline.Network)
}

func (s *session) byHand() bool { return s.result.Input == handInput }

// answer returns the solution to draw, and false if there is none or it is held back.
func (s *session) answer() (solver.Fill, bool) {
	switch {
	case !s.revealed || !s.result.Status.HasAnswer():
		return solver.Fill{}, false
	case s.byHand() && s.result.Status == pipeline.Ambiguous && !hasWords(s.result.Board):
		return solver.Fill{}, false // any one of countless solutions would only hide the givens being entered
	case s.solution > 0:
		return s.result.Fills[s.solution], true
	}
	return s.result.Fill(), true
}

// differences lists the cells in which the solution on show differs from the next.
func (s *session) differences() []solver.Cell {
	fills := s.result.Fills
	if len(fills) < 2 || s.byHand() || hasWords(s.result.Board) && !s.revealed {
		return nil
	}
	return fills[s.solution].Differences(fills[(s.solution+1)%len(fills)])
}

// coach returns the puzzle if it has a solution to give hints towards.
func (s *session) coach() (solver.Coach, bool) {
	puzzle, explains := s.result.Board.(solver.Coach)
	return puzzle, explains && len(s.result.Fills) > 0
}

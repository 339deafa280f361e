package solve

import (
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
)

// entriesLookGiven reports whether the player fills cells with the same things that are given in them, such as digits.
// That is so if the answer, entered as givens, leaves nothing to fill.
func (s *session) entriesLookGiven() bool {
	answer := s.result.Fill()
	board := s.result.Board()
	for cell, mark := range answer.Marks {
		board = board.With(solver.At(cell), mark)
	}
	puzzle, isGrid := board.(solver.Puzzle)
	return isGrid && len(answer.Marks) > 0 && puzzle.Verify(solver.Fill{}) == nil
}

// ownEntry returns the change that a board has, if that is likelier the player's next move than a missed given:
// a digit in an empty cell of a half-played puzzle, which has its one solution without it.
func (s *session) ownEntry(board solver.Board) (solver.Change, bool) {
	changes := solver.Changes(s.result.Board(), board)
	playedByTyping := marks.GesturesOf(board.Kind()).Play.Keypad != nil
	halfPlayed := !s.entries.IsEmpty() && s.result.Status == games.Solved
	if len(changes) != 1 || !playedByTyping || !halfPlayed {
		return solver.Change{}, false
	}
	change := changes[0]
	return change, change.From == 0 && !slices.Contains(s.doubts(), change.Slot) && s.entriesLookGiven()
}

// enter puts a mark among the player's entries, or takes it out if it is there, as a step that can be undone.
func (s *session) enter(cell solver.Cell, mark int) (added bool) {
	entries := s.entries.Clone()
	added = entries.Marks[cell] != mark
	delete(entries.Marks, cell)
	if added {
		entries.Marks[cell] = mark
	}

	next := s.result
	next.Problem = games.FromBoard(next.Board(), entries)
	s.advance(next)
	return added
}

// edit takes what the user did on the reading: a move of their own, or else a correction.
func (s *solveScreen) edit(board solver.Board) {
	current := s.session
	current.readingShown = true
	change, isMove := current.ownEntry(board)
	if !isMove {
		s.correct(board)
		return
	}

	added := current.enter(change.Slot.Cell, change.To)
	current.revealed = false // the answer would be drawn in its place
	s.changed()
	if !added {
		s.host.Toast.Dismiss()
		return
	}
	s.host.Toast.Offer("Entered as your own move.", "Make it a given", func() {
		if s.session == current && current.entries.Marks[change.Slot.Cell] == change.To {
			current.makeGiven(change)
			s.changed()
		}
	})
}

// eraseEntry takes the player's own digit out of a cell, as typing it again does.
func (s *solveScreen) eraseEntry(slot solver.Slot) {
	board := s.session.result.Board()
	mark := s.session.entries.Marks[slot.Cell]
	if mark == 0 {
		return
	}
	typedAgain := board.With(slot, mark)
	if _, isMove := s.session.ownEntry(typedAgain); isMove {
		s.edit(typedAgain)
	}
}

// makeGiven turns one of the player's entries into a given.
func (s *session) makeGiven(change solver.Change) {
	entries := s.entries.Clone()
	delete(entries.Marks, change.Slot.Cell)
	s.correct(s.result.Board().With(change.Slot, change.To))
	s.result.Problem = games.FromBoard(s.result.Board(), entries)
	s.entries = entries
}

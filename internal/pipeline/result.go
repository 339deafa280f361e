// Package pipeline joins reading to answering: it takes sources to results, for the window and the commands alike.
package pipeline

import (
	"image"
	"slices"
	"time"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// A Result is what became of one problem: the problem as it was read, and the outcome of solving it.
type Result struct {
	Input   string        // the file, with the line where it holds several problems
	Problem games.Problem // nil if nothing was read
	Notes   []string      // what reading had to assume or drop
	Picture *Picture      // nil for a typed problem
	// Several is the source of which First took this problem, if it holds more.
	Several *source.Source

	games.Outcome
	Elapsed time.Duration
}

// A Picture is the source of a result that was read rather than typed.
type Picture struct {
	Image       *image.RGBA  // the whole of it; set even when it is unreadable
	Frame       vision.Frame // zero when it is unreadable
	Look        vision.Look
	Others      []image.Rectangle // the picture's further boards
	Odds        solver.Odds
	Corrections []solver.Change // what the rule check changed in the reading
	Uncertain   []solver.Slot   // still to be compared with the picture; at first the corrections are among them

	Card *card.Card // of a word game, which has nothing else but the image
}

// Correction returns what the rule check changed in a slot, if anything.
func (p *Picture) Correction(slot solver.Slot) (solver.Change, bool) {
	for _, change := range p.Corrections {
		if change.Slot == slot {
			return change, true
		}
	}
	return solver.Change{}, false
}

// Doubts counts the places that are still to be compared with the picture.
func (p *Picture) Doubts() int {
	if p.Card != nil {
		return len(p.Card.Doubts())
	}
	return len(p.Uncertain)
}

// HardToRead lists the uncertain slots that the rule check did not change.
func (p *Picture) HardToRead() []solver.Slot {
	return slices.DeleteFunc(slices.Clone(p.Uncertain), func(slot solver.Slot) bool {
		_, corrected := p.Correction(slot)
		return corrected
	})
}

// OfBoard returns the pending result of a board on which nothing has been entered.
func OfBoard(board solver.Board) Result {
	return Result{Problem: games.FromBoard(board, solver.Fill{})}
}

// Refusal returns the result of an input that holds no problem.
func Refusal(err error) Result { return Result{Outcome: games.Failure(games.Invalid, err)} }

// Pending returns what was read of a result, without its outcome.
func (r Result) Pending() Result {
	return Result{Input: r.Input, Problem: r.Problem, Notes: r.Notes, Picture: r.Picture}
}

// WithBoard returns the result with another board, under the same entries.
func (r Result) WithBoard(board solver.Board) Result {
	r.Problem = games.FromBoard(board, r.Entries())
	return r
}

// Kind returns the game, or "" if nothing was read.
func (r Result) Kind() solver.Kind {
	if r.Problem == nil {
		return ""
	}
	return r.Problem.Kind()
}

// Title returns the problem's title, or "" if nothing was read.
func (r Result) Title() string {
	if r.Problem == nil {
		return ""
	}
	return r.Problem.Title()
}

// Board returns the problem's board, or nil if there is none.
func (r Result) Board() solver.Board { return games.BoardOf(r.Problem) }

// Entries returns what the player had entered on the board.
func (r Result) Entries() solver.Fill { return games.EntriesOf(r.Problem) }

// Fill returns what to draw of the answer on the board.
func (r Result) Fill() solver.Fill { return games.FillOf(r.Answer) }

// Solutions returns the verified solutions, the answer first.
func (r Result) Solutions() []solver.Fill { return games.SolutionsOf(r.Answer) }

// AllNotes returns the notes on the reading, and then the remark on the answer.
func (r Result) AllNotes() []string {
	if r.Remark == "" {
		return r.Notes
	}
	return append(slices.Clip(r.Notes), r.Remark)
}

// HasPicturedBoard reports whether the result has a board that lies in a picture.
func (r Result) HasPicturedBoard() bool { return r.Picture != nil && r.Board() != nil }

// HasCard reports whether the result is a word game that was read from a picture.
func (r Result) HasCard() bool { return r.Picture != nil && r.Picture.Card != nil }

// IsPictured reports whether the result has a problem that lies in a picture, on a board or a card.
func (r Result) IsPictured() bool { return r.HasPicturedBoard() || r.HasCard() }

// Place returns the box around a pictured problem and a margin, given in a board's cells or a card's rows.
func (r Result) Place(margin float64) image.Rectangle {
	if !r.HasCard() {
		return r.Picture.Frame.Bounds(margin)
	}
	c := r.Picture.Card
	return c.Box.Inset(-int(margin * float64(c.Box.Dy()) / float64(len(c.Rows))))
}

// MayBeVariant reports whether a picture's puzzle has several solutions where a real one has one.
// Then a given was missed, or the puzzle has rules that its game lacks. A word list is
// different: it knows more words than the setter did.
func (r Result) MayBeVariant() bool {
	if !r.HasPicturedBoard() || r.Status != games.Ambiguous || r.IsFinished() {
		return false
	}
	_, hasWords := games.WordsOf(r.Board())
	return !hasWords
}

// IsFinished reports whether the player's own entries are a whole, right answer.
func (r Result) IsFinished() bool {
	puzzle, ok := games.PuzzleOf(r.Problem)
	return ok && !r.Entries().IsEmpty() && puzzle.Verify(r.Entries()) == nil
}

// Reading returns the board as it lies in the result's picture, which it must have.
func (r Result) Reading() vision.Reading {
	return vision.Reading{
		Board:   r.Board(),
		Odds:    r.Picture.Odds,
		Entries: r.Entries(),
		Frame:   r.Picture.Frame,
		Look:    r.Picture.Look,
	}
}

// Overlay returns the whole picture with the answer drawn on it, or nil if no board was read from a picture.
func (r Result) Overlay() *image.RGBA {
	if !r.HasPicturedBoard() {
		return nil
	}
	overlay := vision.Overlay(r.Picture.Image, r.Reading(), r.Fill())
	return vision.WithWordList(overlay, r.Reading(), r.Fill())
}

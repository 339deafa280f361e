package sudoku

import (
	"io"
	"iter"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku/internal/text"
)

// A Text is one Sudoku found in plain text, or the reason why some of the text is none.
type Text struct {
	Line    int // where it starts, counted from 1
	Puzzle  Puzzle
	Entries solver.Fill
	Note    string // what had to be assumed, if anything
	Err     error
}

// ResemblesText reports whether a text that starts with head is meant as Sudoku, even if it has a fault.
func ResemblesText(head string) bool { return text.Resembles(head) }

// ReadText yields the Sudokus of a text in any form of docs/formats.md. It streams, and a
// bad grid fails alone. It checks the form, and leaves the rules to Check.
func ReadText(r io.Reader) iter.Seq[Text] {
	return func(yield func(Text) bool) {
		for g := range text.Read(r) {
			if !yield(newText(g)) {
				return
			}
		}
	}
}

func newText(g text.Grid) Text {
	found := Text{Line: g.Line, Err: g.Err}
	found.Puzzle.mini = len(g.Givens) == len(mini.cells)
	copy(found.Puzzle.digits[:], g.Givens)

	var entries digits
	copy(entries[:], g.Entries)
	if entries != (digits{}) {
		found.Entries = found.Puzzle.fill(&entries)
	}
	if g.Marks {
		found.Note = "The text holds pencil marks: lone digits were read as givens, and the other cells as blanks."
	}
	return found
}

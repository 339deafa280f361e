// Package input tells the text forms of puzzles apart, by content, and hands
// each to its game's parser. It streams: a list of any length takes little memory.
package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"puzzle-arena/pinpoint"
	"puzzle-arena/solver"
)

// An Item is one puzzle of a text, or the reason why some of the text is none.
// Exactly one of Board, Clues, Path and Err is set.
type Item struct {
	Line int // where it starts, counted from 1; 0 if unknown

	Board solver.Board
	Clues *pinpoint.Puzzle
	Path  string // the text names a file, as a copied file does
	Err   error

	Entries solver.Fill // the player's progress
	Game    string      // the PGN or PDN of the game that ends in Board
	Notes   []string    // what had to be assumed or dropped
}

// A form is a way of writing the puzzles of some games as text.
type form struct {
	kinds []solver.Kind
	// resembles reports whether a text that starts with head is meant as this
	// form, even if it has a fault that read will name.
	resembles func(head string) bool
	read      func(io.Reader) iter.Seq[Item]
}

// forms is in the order of trial: the stricter a form's look, the earlier.
var forms = slices.Concat(twoPlayerForms, []form{sudokuForm})

// headSize is how much of a text decides its form.
const headSize = 16 << 10

// ErrEmpty is the error of a text with nothing in it.
var ErrEmpty = errors.New("this is empty: there is no picture or text to read")

// Read yields the puzzles of a text in order, and at least one item. A kind
// other than "" says which game the text is of.
func Read(r io.Reader, kind solver.Kind) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		text := newCleanText(r)
		count := 0
		for item := range items(bufio.NewReaderSize(text, headSize), kind) {
			if text.failure() != nil && item.Err != nil {
				break // the failure is the true cause
			}
			if count++; !yield(item.ofKind(kind)) {
				return
			}
		}
		if err := text.failure(); err != nil {
			yield(Item{Line: text.line, Err: err})
		} else if count == 0 {
			yield(Item{Err: errors.New("this holds no puzzle")})
		}
	}
}

func items(text *bufio.Reader, kind solver.Kind) iter.Seq[Item] {
	if startsWithJSON(text) {
		return readJSON(text, kind)
	}
	peeked, _ := text.Peek(headSize)
	head, whole := string(peeked), len(peeked) < headSize
	if !whole {
		head = head[:1+max(strings.LastIndexByte(head, '\n'), headSize/2)]
	}
	if whole && strings.TrimSpace(head) == "" {
		return only(Item{Err: ErrEmpty})
	}
	if item, ok := readPaths(head); ok {
		return only(item)
	}
	for _, form := range forms {
		if slices.Contains(form.kinds, kind) || kind == "" && form.resembles(head) {
			return form.read(text)
		}
	}
	return only(readRest(head, whole, kind))
}

// startsWithJSON reads no further than it must, so that a program can feed puzzles one by one.
func startsWithJSON(text *bufio.Reader) bool {
	opening, comment := "", false
	for size := 1; ; size++ {
		head, err := text.Peek(size)
		if err != nil {
			return false
		}
		b := head[size-1]
		if comment = b != '\n' && (comment || opening == "" && startsComment(b)); comment || isSpace(b) {
			continue
		}
		switch opening += string(rune(b)); opening {
		case "{", "[", "[{":
		case `{"`, `[{"`, "{'", "[{'", "[{}", "[]":
			return true
		default: // "{" may also open a comment in a game
			return false
		}
	}
}

// readRest deals with text that is in no form with a look of its own.
func readRest(text string, whole bool, kind solver.Kind) Item {
	switch {
	case isWebAddress(text):
		return Item{Err: errors.New("this is a web address; copy the picture, not its address")}
	case kind != "" && kind != pinpoint.Kind:
		return Item{Err: fmt.Errorf("a %s puzzle is given as a picture or as JSON, and this is neither", kind)}
	case !whole:
		return Item{Err: errors.New("this holds no puzzle; " + knownForms)}
	}
	clues, err := pinpoint.Parse(text)
	if errors.Is(err, pinpoint.ErrNotClues) && kind == "" {
		err = fmt.Errorf("%w; %s", err, knownForms)
	}
	return cluesItem(clues, err)
}

const knownForms = "give a screenshot, a puzzle as JSON, a Sudoku, a FEN, PGN or PDN, or one to five Pinpoint clues"

func cluesItem(clues pinpoint.Puzzle, err error) Item {
	if err != nil {
		return Item{Err: err}
	}
	return Item{Clues: &clues}
}

// ofKind refuses a puzzle of another game than the one asked for.
func (item Item) ofKind(kind solver.Kind) Item {
	found := kind
	if item.Board != nil {
		found = item.Board.Kind()
	} else if item.Clues != nil {
		found = pinpoint.Kind
	}
	if kind != "" && found != kind {
		return Item{Line: item.Line, Err: fmt.Errorf("this is a %s puzzle, not %s", found, kind)}
	}
	return item
}

func only(item Item) iter.Seq[Item] { return slices.Values([]Item{item}) }

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' }

// startsComment reports whether a byte between JSON records opens a remark, which runs to the line's end.
func startsComment(b byte) bool { return b == '#' || b == '/' }

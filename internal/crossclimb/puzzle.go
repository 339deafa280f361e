// Package crossclimb answers Crossclimb: five clued words that form a ladder, each one letter
// from the next, and one more clue for the two words at its ends.
package crossclimb

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzle-arena/internal/crossclimb/evidence"
	"puzzle-arena/internal/crossclimb/ladder"
	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
)

const (
	// Kind is the "kind" field of a puzzle's JSON.
	Kind = "crossclimb"
	// Rows is how many clued words a ladder has.
	Rows = ladder.Rows

	// The lengths that a word may have.
	Shortest    = lexicon.Shortest
	Longest     = lexicon.Longest
	UsualLength = 4

	longestClue = 300 // characters, far more than any clue needs
)

// A Puzzle is what the game has shown so far, and what the player has made of it.
type Puzzle struct {
	Length int
	Rows   []Row  // one to five, in any order
	Ends   string // the clue for the top and the bottom word; may be empty

	Top, Bottom Pattern
	WrongEnds   []string // struck out at both ends, since a ladder may stand either way up
}

// endRows returns the top and the bottom row, which share their clue.
func (p Puzzle) endRows() [2]Row {
	return [2]Row{{Clue: p.Ends, Known: p.Top, Wrong: p.WrongEnds}, {Clue: p.Ends, Known: p.Bottom, Wrong: p.WrongEnds}}
}

// A Row is one word to find.
type Row struct {
	Clue  string
	Known Pattern
	Wrong []string // words that the player has struck out
}

// IsEmpty reports whether the row has neither a clue nor a letter.
func (r Row) IsEmpty() bool { return r.Clue == "" && r.Known == "" }

func (r Row) allows(word string) bool {
	return r.Known.Matches(word) && !slices.Contains(r.Wrong, word)
}

// A Pattern is the letters entered in a row, in capitals, with a dot for each that is missing: "B..E". It may be empty.
type Pattern string

// NewPattern takes letters in any case, and a dot, an underscore or a question mark for a missing one.
func NewPattern(text string) Pattern {
	text = strings.NewReplacer("_", ".", "?", ".", "…", "...", " ", "").Replace(strings.ToUpper(text))
	if strings.Trim(text, ".") == "" {
		return ""
	}
	return Pattern(text)
}

// IsWord reports whether no letter is missing.
func (p Pattern) IsWord() bool { return p != "" && !strings.Contains(string(p), ".") }

// Matches reports whether a word of the pattern's length has its letters.
func (p Pattern) Matches(word string) bool {
	for i := range len(p) {
		if p[i] != '.' && p[i] != word[i] {
			return false
		}
	}
	return true
}

// Agrees reports whether a fuller pattern has this one's letters.
func (p Pattern) Agrees(fuller Pattern) bool {
	return len(p) == len(fuller) && p.Matches(string(fuller))
}

func (p Pattern) check(length int) error {
	isOther := func(r rune) bool { return r != '.' && (r < 'A' || r > 'Z') }
	switch {
	case strings.ContainsFunc(string(p), isOther):
		return fmt.Errorf("%.20q may hold only the letters A to Z, and a dot for each that is missing", p)
	case p != "" && len(p) != length:
		return fmt.Errorf("%.20q has %d letters, and the words of this ladder have %d", p, len(p), length)
	}
	return nil
}

// Check returns the first fault in the puzzle's form.
func (p Puzzle) Check() error {
	switch {
	case len(p.Rows) == 0 || len(p.Rows) > Rows:
		return fmt.Errorf("a Crossclimb has one to five clues, and one more for its ends, not %d", len(p.Rows))
	case p.Length < Shortest || p.Length > Longest:
		return fmt.Errorf("a Crossclimb's words have %d to %d letters here, not %d", Shortest, Longest, p.Length)
	}
	for i, row := range p.Rows {
		if row.IsEmpty() {
			return fmt.Errorf("row %d has neither a clue nor a letter", i+1)
		}
		if err := row.check(p.Length); err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
		isSame := func(other Row) bool { return other.Known == row.Known }
		if row.Known.IsWord() && slices.ContainsFunc(p.Rows[:i], isSame) {
			return fmt.Errorf("%s is entered twice, and a ladder has each word once", row.Known)
		}
	}
	for _, end := range p.endRows() {
		if err := end.check(p.Length); err != nil {
			return fmt.Errorf("the ends: %w", err)
		}
	}
	return nil
}

func (r Row) check(length int) error {
	if count := utf8.RuneCountInString(r.Clue); count > longestClue {
		return fmt.Errorf("the clue has %d characters, and may have %d", count, longestClue)
	}
	if r.Known.IsWord() && slices.Contains(r.Wrong, string(r.Known)) {
		return errors.New(string(r.Known) + " is both entered and struck out")
	}
	return r.Known.check(length)
}

// Tidy gives a clue single spaces, and no control characters.
func Tidy(clue string) string {
	clue = english.Uncoloured(clue)
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200B' }
	return strings.Join(strings.FieldsFunc(clue, isBlank), " ")
}

// SameClue reports whether two clues differ at most in case, punctuation and the game's standing words.
func SameClue(a, b string) bool {
	a = english.Term(evidence.TrimEnds(a))
	return a != "" && a == english.Term(evidence.TrimEnds(b))
}

// Add joins a later sight of the same puzzle to this one, as the game shows one clue at a time.
// A row that is here already takes the later letters, if it has any, and any other row is appended.
// It reports false if the two cannot be one puzzle.
func (p Puzzle) Add(later Puzzle) (Puzzle, bool) {
	otherEnds := p.Ends != "" && later.Ends != "" && !SameClue(p.Ends, later.Ends)
	if later.Length != p.Length || otherEnds {
		return p, false
	}
	joined := p
	joined.Rows = slices.Clone(p.Rows)
	for _, row := range later.Rows {
		at := slices.IndexFunc(joined.Rows, row.isSameAs)
		if at < 0 {
			joined.Rows = append(joined.Rows, row)
		} else {
			joined.Rows[at] = joined.Rows[at].updated(row)
		}
	}
	joined.Ends = cmp.Or(later.Ends, p.Ends)
	joined.Top = cmp.Or(later.Top, p.Top)
	joined.Bottom = cmp.Or(later.Bottom, p.Bottom)
	if joined.Check() != nil {
		return p, false
	}
	return joined, true
}

func (r Row) isSameAs(other Row) bool {
	return SameClue(r.Clue, other.Clue) || r.Known == other.Known && (r.Known.IsWord() || r.Clue == other.Clue)
}

func (r Row) updated(later Row) Row {
	r.Clue = cmp.Or(r.Clue, later.Clue)
	r.Known = cmp.Or(later.Known, r.Known)
	return r
}

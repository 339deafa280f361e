package crossclimb

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// LongestText, in bytes, has room for six of the longest clues many times over.
const LongestText = 16 << 10

var (
	heading  = regexp.MustCompile(`(?i)^crossclimb(?:[ ,:(]+(\d{1,2})(?: letters)?\)?)? *(?::|$)`)
	endsLine = regexp.MustCompile(`(?i)^(?:ends *:|(?:the )?top \+ bottom \w+ *=)`)
	bullet   = regexp.MustCompile(`(?i)^(?:[-*•] |(?:clue )?\d[.):] )`)
	// A clue may end with the length of its answer, and then with the letters entered.
	lengthMark  = regexp.MustCompile(`(?i) \((\d{1,2})(?: letters)?\)$`)
	lettersMark = regexp.MustCompile(` = ([A-Za-z._?]+)$`)
	endsLetters = regexp.MustCompile(` = ([A-Za-z._?]+) */ *([A-Za-z._?]+)$`)
	// Capitals alone are words, not a clue.
	bareWords = regexp.MustCompile(`^[A-Z.?]{3,}(?:[ ,]+[A-Z.?]{3,})*$`)
)

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = Tidy(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Resembles reports whether a text is marked as a Crossclimb: by that heading, by the
// game's own words for the ends, or by a length after every clue.
func Resembles(text string) bool {
	lines := linesOf(text)
	if len(lines) == 0 {
		return false
	}
	lacksLength := func(line string) bool {
		mark := lengthMark.FindStringSubmatch(lettersMark.ReplaceAllString(line, ""))
		return (mark == nil || len(mark[1]) > 1) && !endsLine.MatchString(line)
	}
	isGamesOwn := func(line string) bool { return endsLine.MatchString(line) && strings.Contains(line, "+") }
	isHeaded := heading.MatchString(lines[0]) && (len(lines) > 1 || strings.Contains(lines[0], ":"))
	return isHeaded || slices.ContainsFunc(lines, isGamesOwn) || !slices.ContainsFunc(lines, lacksLength)
}

// A textReader gathers a puzzle line by line.
type textReader struct {
	Puzzle
	lengths []int // every one that the text states or shows
}

// ParseText reads a clue a line, and checks the puzzle. Where the text does not
// show the length of the words it takes the usual one, and reports that it did.
func ParseText(text string, usualLength int) (p Puzzle, assumed bool, err error) {
	if len(text) > LongestText {
		return Puzzle{}, false, errors.New("this is too long for a Crossclimb, which has six clues")
	}
	var r textReader
	for i, line := range linesOf(text) {
		if match := heading.FindStringSubmatch(line); match != nil && i == 0 {
			r.noteLength(match[1])
			line = strings.TrimSpace(line[len(match[0]):])
		}
		if err := r.readLine(bullet.ReplaceAllString(line, "")); err != nil {
			return Puzzle{}, false, err
		}
	}
	lengths := slices.Compact(r.lengths)
	if len(lengths) > 1 {
		return Puzzle{}, false, fmt.Errorf("a ladder's words have one length, and these have %d and %d letters",
			lengths[0], lengths[1])
	}
	r.Length = usualLength
	if len(lengths) == 1 {
		r.Length = lengths[0]
	}
	return r.Puzzle, len(lengths) == 0, r.Check()
}

func (r *textReader) readLine(line string) error {
	switch {
	case line == "":
	case endsLine.MatchString(line):
		return r.readEnds(line)
	case bareWords.MatchString(line):
		for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
			r.Rows = append(r.Rows, Row{Known: r.pattern(word)})
		}
	default:
		var row Row
		if match := lettersMark.FindStringSubmatch(line); match != nil {
			row.Known = r.pattern(match[1])
			line = strings.TrimSuffix(line, match[0])
		}
		row.Clue = r.cutLength(line)
		r.Rows = append(r.Rows, row)
	}
	return nil
}

func (r *textReader) readEnds(line string) error {
	if cmp.Or(r.Ends, string(r.Top), string(r.Bottom)) != "" {
		return errors.New("a Crossclimb has one clue for its ends, not two")
	}
	line = line[len(endsLine.FindString(line)):]
	if match := endsLetters.FindStringSubmatch(line); match != nil {
		r.Top = r.pattern(match[1])
		r.Bottom = r.pattern(match[2])
		line = strings.TrimSuffix(line, match[0])
	}
	r.Ends = strings.TrimSpace(r.cutLength(line))
	return nil
}

func (r *textReader) pattern(letters string) Pattern {
	r.lengths = append(r.lengths, len(letters))
	return NewPattern(letters)
}

func (r *textReader) cutLength(line string) string {
	match := lengthMark.FindStringSubmatch(line)
	if match == nil {
		return line
	}
	r.noteLength(match[1])
	return strings.TrimSuffix(line, match[0])
}

func (r *textReader) noteLength(digits string) {
	if length, err := strconv.Atoi(digits); err == nil {
		r.lengths = append(r.lengths, length)
	}
}

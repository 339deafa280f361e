package pinpoint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/pinpoint/internal/english"
)

// ErrNotClues is what [Parse] wraps for text that was never meant as clues:
// prose, code, an address, bare numbers.
var ErrNotClues = errors.New("this holds no clues")

const (
	clueLabel  = `(?:clue|hint)\s*#?\s*[1-9]\s*[:.)–—-]?\s*|(?:clue|hint)\s*:\s*`
	listNumber = `\(?#?[1-9][.):]\s+|[1-9]\x{FE0F}?\x{20E3}\s*`
)

var (
	scoreCard    = regexp.MustCompile(`(?i)pinpoint\s*(?:#|no\.?|n[°º.]+)?\s*[\d,]+\s*\||lnkd\.in/pinpoint|\d+\s*% match|\(\d/5\)`)
	heading      = regexp.MustCompile(`(?i)^\s*(?:(?:linkedin\s+)?pinpoint\s*(?:#?\s*[\d,]*\d)?\s*(?:clues)?\s*(?::|\n)|(?:today's\s+)?clues\s*:)`)
	marker       = regexp.MustCompile(`(?i)^(?:[-*+>–—]\s+|[•◦▪‣·●]\s*)?(?:` + clueLabel + `|` + listNumber + `|[1-9]\s+[–—-]\s+)?`)
	tightNumber  = regexp.MustCompile(`^[1-9][.)](\pL)`)
	inlineMarker = regexp.MustCompile(`(?i)(?:^|\s)(?:` + clueLabel + `|` + listNumber + `|•\s*)`)
	lastItem     = regexp.MustCompile(`^and\s+`)
)

// Parse reads clues as people type and paste them: one a line, or on one line
// with commas, semicolons, tabs or only spaces between them, with or without
// bullets, numbers and labels. It refuses a score card and anything that reads
// as prose, so it may be tried on text of any kind.
func Parse(text string) (Puzzle, error) {
	if scoreCard.MatchString(text) {
		return Puzzle{}, errors.New("this holds no clues: it is a Pinpoint score card; type or paste the clues themselves")
	}
	items := splitLines(heading.ReplaceAllString(strings.TrimFunc(text, isBlank), ""))
	listed := len(items) != 1 || marker.FindString(items[0]) != ""
	if len(items) == 1 {
		items = splitLine(items[0])
	}
	for i, item := range items {
		items[i] = undecorate(item)
	}
	items = slices.DeleteFunc(items, func(item string) bool { return item == "" })
	if cause := whyNotClues(items); cause != "" {
		return Puzzle{}, fmt.Errorf("%w: %s", ErrNotClues, cause)
	}
	if len(items) == 1 && !listed {
		return parseSpaced(items[0])
	}
	return NewPuzzle(items...)
}

func splitLines(text string) []string {
	var lines []string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' }) {
		line = strings.TrimFunc(strings.ReplaceAll(line, "\u00A0", " "), isBlank)
		if line != "" && !strings.HasPrefix(line, "```") {
			lines = append(lines, line)
		}
	}
	return lines
}

// splitLine cuts a line at the strongest kind of separator that it holds.
func splitLine(line string) []string {
	if marks := inlineMarker.FindAllStringIndex(line, 2); len(marks) > 1 && marks[0][0] == 0 {
		return inlineMarker.Split(line, -1)
	}
	if strings.HasPrefix(line, `["`) {
		line = strings.Trim(line, "[]")
	}
	for _, separators := range []string{"\t", ";", "•·", ",，、"} {
		items := splitOutsideBrackets(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
		if last := len(items) - 1; last > 0 {
			if last > 1 {
				items[last] = lastItem.ReplaceAllString(strings.TrimSpace(items[last]), "")
			}
			return items
		}
	}
	return []string{line}
}

func splitOutsideBrackets(line string, isSeparator func(rune) bool) []string {
	var items []string
	depth, start := 0, 0
	for i, r := range line {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth = max(depth-1, 0)
		case depth == 0 && isSeparator(r):
			items = append(items, line[start:i])
			start = i + len(string(r))
		}
	}
	return append(items, line[start:])
}

// undecorate removes what belongs to the list rather than to the clue.
func undecorate(item string) string {
	item = strings.TrimFunc(item, isBlank)
	item = tightNumber.ReplaceAllString(marker.ReplaceAllString(item, ""), "$1")
	item = strings.TrimRight(item, ",; ")
	for _, quotes := range [][2]string{{"**", "**"}, {"`", "`"}, {`"`, `"`}, {"“", "”"}, {"'", "'"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(item, quotes[0])
		if inner, closes := strings.CutSuffix(inner, quotes[1]); opens && closes && !strings.Contains(inner, quotes[0]) {
			item = inner
		}
	}
	return item
}

// parseSpaced decides whether a line without separators is one clue or a clue a word.
func parseSpaced(line string) (Puzzle, error) {
	var clues []string
	for _, token := range splitOutsideBrackets(line, unicode.IsSpace) {
		// An aside or an emoji stays with the word before it.
		if core, _ := english.CutAside(token); len(clues) > 0 && english.Term(core) == "" {
			clues[len(clues)-1] += " " + token
		} else {
			clues = append(clues, token)
		}
	}
	core, aside := english.CutAside(line)
	words := english.Words(core)
	switch {
	case len(clues) == 1 || isPhrase(words):
		return NewPuzzle(line)
	case slices.ContainsFunc(words, english.IsFunctionWord) && aside == "", endsSentence(line), len(clues) > 2*MaxClues:
		return Puzzle{}, fmt.Errorf("%w: %s", ErrNotClues, readsAsProse)
	case aside != "" && len(clues) <= 2, isTwoWordTitle(clues):
		return NewPuzzle(line)
	}
	return NewPuzzle(clues...)
}

// isTwoWordTitle recognises the way the game writes one clue: "Sweet wine".
func isTwoWordTitle(words []string) bool {
	return len(words) == 2 && words[0] != strings.ToLower(words[0]) && words[1] == strings.ToLower(words[1])
}

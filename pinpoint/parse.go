package pinpoint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/internal/words/english"
)

// ErrNotClues is what [Parse] wraps for text that was never meant as clues:
// prose, code, an address, bare numbers.
var ErrNotClues = errors.New("this holds no clues")

// Parts of the patterns below.
const (
	gameTitle  = `(?:linkedin\s+)?pinpoint\s*(?:#?\s*[\d,]*\d)?\s*(?:clues)?\s*(?::|\n)`
	bullet     = `[-*+>–—]\s+|[•◦▪‣·●]\s*`
	clueLabel  = `(?:clue|hint)\s*#?\s*[1-9]\s*[:.)–—-]?\s*|(?:clue|hint)\s*:\s*`
	listNumber = `\(?#?[1-9][.):]\s+|[1-9]\x{FE0F}?\x{20E3}\s*`
)

var (
	scoreCard = regexp.MustCompile(`(?i)pinpoint\s*(?:#|no\.?|n[°º.]+)?\s*[\d,]+\s*\||` +
		`lnkd\.in/pinpoint|\d+\s*% match|\(\d/5\)`)
	heading = regexp.MustCompile(`(?i)^\s*(?:` + gameTitle + `|(?:today's\s+)?clues\s*:)`)
	marker  = regexp.MustCompile(`(?i)^(?:` + bullet + `)?` +
		`(?:` + clueLabel + `|` + listNumber + `|[1-9]\s+[–—-]\s+)?`)
	tightNumber  = regexp.MustCompile(`^[1-9][.)](\pL)`)
	inlineMarker = regexp.MustCompile(`(?i)(?:^|\s)(?:` + clueLabel + `|` + listNumber + `|•\s*)`)
	lastItem     = regexp.MustCompile(`^and\s+`)
)

var errScoreCard = errors.New("this holds no clues: it is a Pinpoint score card; type or paste the clues themselves")

// Parse reads clues as people type and paste them: one a line, or on one line
// with commas, semicolons, tabs or only spaces between them, with or without
// bullets, numbers and labels. It refuses a score card and anything that reads
// as prose, so it may be tried on text of any kind.
func Parse(text string) (Puzzle, error) {
	text = english.Uncoloured(text) // a colour code's "[" would open a clue's aside
	if scoreCard.MatchString(text) {
		return Puzzle{}, errScoreCard
	}
	text = heading.ReplaceAllString(strings.TrimFunc(text, isBlank), "")
	items := splitLines(text)
	listed := len(items) != 1 || marker.FindString(items[0]) != ""
	if len(items) == 1 {
		items = splitLine(items[0])
	}
	for i, item := range items {
		items[i] = undecorate(item)
	}
	items = slices.DeleteFunc(items, func(item string) bool { return item == "" })
	cause := whyNotClues(items)
	if cause != "" {
		return Puzzle{}, fmt.Errorf("%w: %s", ErrNotClues, cause)
	}
	if len(items) == 1 && !listed {
		return parseSpaced(items[0])
	}
	return NewPuzzle(items...)
}

func splitLines(text string) []string {
	var lines []string
	for line := range strings.FieldsFuncSeq(text, isLineBreak) {
		line = strings.TrimFunc(strings.ReplaceAll(line, "\u00A0", " "), isBlank)
		if line != "" && !strings.HasPrefix(line, "```") {
			lines = append(lines, line)
		}
	}
	return lines
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' }

// splitLine cuts a line at the strongest kind of separator that it holds.
func splitLine(line string) []string {
	marks := inlineMarker.FindAllStringIndex(line, 2)
	if len(marks) > 1 && marks[0][0] == 0 {
		return inlineMarker.Split(line, -1)
	}
	if strings.HasPrefix(line, `["`) {
		line = strings.Trim(line, "[]")
	}
	for _, separators := range []string{"\t", ";", "•·", ",，、"} {
		items := splitOutsideBrackets(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
		if len(items) == 1 {
			continue
		}
		if len(items) > 2 { // "Mars, Venus, and Saturn"
			last := len(items) - 1
			items[last] = lastItem.ReplaceAllString(strings.TrimSpace(items[last]), "")
		}
		return items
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

// quotePairs open and close a quotation or Markdown's emphasis.
var quotePairs = [][2]string{{"**", "**"}, {"`", "`"}, {`"`, `"`}, {"“", "”"}, {"'", "'"}, {"‘", "’"}}

// undecorate removes what belongs to the list rather than to the clue.
func undecorate(item string) string {
	item = strings.TrimFunc(item, isBlank)
	item = marker.ReplaceAllString(item, "")
	item = tightNumber.ReplaceAllString(item, "$1")
	item = strings.TrimRight(item, ",; ")
	for _, quotes := range quotePairs {
		inner, opens := strings.CutPrefix(item, quotes[0])
		inner, closes := strings.CutSuffix(inner, quotes[1])
		if opens && closes && !strings.Contains(inner, quotes[0]) {
			item = inner
		}
	}
	return item
}

// parseSpaced decides whether a line without separators is one clue or a clue a word.
func parseSpaced(line string) (Puzzle, error) {
	var clues []string
	for _, token := range splitOutsideBrackets(line, unicode.IsSpace) {
		// Words in brackets, or an emoji, stay with the word before them.
		core, _ := english.CutAside(token)
		if len(clues) > 0 && english.Term(core) == "" {
			clues[len(clues)-1] += " " + token
		} else {
			clues = append(clues, token)
		}
	}
	core, aside := english.CutAside(line)
	words := english.Words(core)
	hasGrammar := aside == "" && slices.ContainsFunc(words, english.IsFunctionWord)
	switch {
	case len(clues) == 1 || isPhrase(words):
		return NewPuzzle(line)
	case hasGrammar, endsSentence(line), len(clues) > 2*MaxClues:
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

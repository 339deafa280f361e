// Package movetext knows the tokens of PGN and PDN: tags, words, marks and comments. It knows no position.
package movetext

import (
	"regexp"
	"strings"
	"unicode"
)

var normalizer = strings.NewReplacer(
	"\ufeff", "", "\u200b", "", "\x1a", "", // a byte order mark, a zero-width space, DOS's end of file
	"\u00a0", " ", "\u202f", " ",
	"“", `"`, "”", `"`,
	"–", "-", "—", "-", "‑", "-", "−", "-",
	"…", "...", "×", "x",
)

// Normalize undoes what word processors and web pages do to a text.
func Normalize(text string) string { return normalizer.Replace(text) }

var (
	tagPattern = regexp.MustCompile(`^\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]`)
	// Some programs write quotes and backslashes inside a value as they are.
	looseTagPattern = regexp.MustCompile(`^\[\s*(\w+)\s*"(.*?)"\s*\]`)
	tagNamePattern  = regexp.MustCompile(`^\w+$`)

	escaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// A Tag is a line of a game's header.
type Tag struct{ Name, Value string }

// CutTag takes a tag off the front of a text, and reports whether there was one.
func CutTag(text string) (tag Tag, rest string, found bool) {
	tag, rest, found = cutTag(tagPattern, text)
	if !found {
		tag, rest, found = CutRawTag(text)
	}
	tag.Value = unescaper.Replace(tag.Value)
	return tag, rest, found
}

// CutRawTag is CutTag for a value in which a backslash is no escape.
func CutRawTag(text string) (tag Tag, rest string, found bool) { return cutTag(looseTagPattern, text) }

func cutTag(pattern *regexp.Regexp, text string) (tag Tag, rest string, found bool) {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return Tag{}, text, false
	}
	return Tag{Name: match[1], Value: match[2]}, text[len(match[0]):], true
}

var setupPattern = regexp.MustCompile(`^/\s*FEN\s*"([^"]*)"\s*/`)

// CutSetup takes PDN's /FEN "…"/ off the front of a text, and reports whether it was there.
func CutSetup(text string) (fen, rest string, found bool) {
	match := setupPattern.FindStringSubmatch(text)
	if match == nil {
		return "", text, false
	}
	return match[1], text[len(match[0]):], true
}

// IsTagName reports whether a tag of this name could be read back.
func IsTagName(name string) bool { return tagNamePattern.MatchString(name) }

// String writes the tag, and keeps its value on its line and inside its quotes.
func (t Tag) String() string {
	value := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, t.Value)
	return "[" + t.Name + ` "` + escaper.Replace(value) + `"]`
}

var (
	wordPattern   = regexp.MustCompile(`^(?:\d*\.+|\d+(?: +[-x] *\d+|[-x] +\d+)+|\$\d+|\*|.[^\s{}()\[;$*%]*)`)
	remarkPattern = regexp.MustCompile(
		`^(?:\d*\.+|\d{1,4}|\$\d+|e\.?p\.?|N|[!?‼⁇⁉⁈±∓⩲⩱∞□⊙○↑→⇆∆⨀=+#/~]+|\+/?-+|-+/?\+)$`)
	runOnPattern = regexp.MustCompile(`^(\d+(?:[-x]\d+)+)(\pL{4,}\.?)$`)
)

// FirstWord returns what a text starts with: a move number, numbered squares
// with spaces round their dashes, or a run of anything else.
func FirstWord(text string) string { return wordPattern.FindString(text) }

// IsRemark reports whether a word is a move number, a numeric annotation glyph, or signs that annotate a move.
func IsRemark(word string) bool { return remarkPattern.MatchString(word) }

// CutRunOn parts a move from a comment that has lost its braces and spaces, as in some archives of PDN.
func CutRunOn(word string) (move, comment string, found bool) {
	parts := runOnPattern.FindStringSubmatch(word)
	if parts == nil {
		return word, "", false
	}
	return parts[1], parts[2], true
}

// lineWidth keeps lines under the 80 characters of PGN's export format.
const lineWidth = 79

// Wrap joins words into lines, each of which ends in a newline.
func Wrap(words []string) string {
	var text strings.Builder
	column := 0
	for i, word := range words {
		switch {
		case i == 0:
		case column+1+len(word) > lineWidth:
			text.WriteByte('\n')
			column = 0
		default:
			text.WriteByte(' ')
			column++
		}
		text.WriteString(word)
		column += len(word)
	}
	return text.String() + "\n"
}

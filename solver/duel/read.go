package duel

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
)

// What one game may hold. The longest game that the rules of chess allow has under 18,000 plies.
const (
	maxLineBytes = 1 << 20
	maxPlies     = 18_000
	maxTags      = 200
	maxNesting   = 100
)

// An Entry is one position or game of a text.
type Entry struct {
	Line   int // where it starts, or where it went wrong; from 1
	Game   Game
	Puzzle *Puzzle  // set if the entry comes with its solution
	Notes  []string // what was assumed or dropped
	Err    error    // if set, there is no game
}

// Read streams the positions and games of a UTF-8 text in any of the game's
// forms. Of a game it keeps the main line. A bad entry fails alone.
func (r *Rules) Read(text io.Reader) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		reader := reader{rules: r, yield: yield}
		lines := bufio.NewScanner(text)
		lines.Buffer(nil, maxLineBytes)
		for !reader.stopped && lines.Scan() {
			reader.line++
			reader.readLine(strings.TrimSpace(plain.Replace(lines.Text())))
		}
		if err := lines.Err(); err != nil {
			if errors.Is(err, bufio.ErrTooLong) {
				err = errors.New("the line is longer than a megabyte")
			}
			reader.line++
			reader.fail(err)
		}
		reader.finish()
	}
}

// plain undoes what word processors and web pages do to a text.
var plain = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00a0", " ", "\u202f", " ", "\x1a", "",
	"“", `"`, "”", `"`, "…", "...", "–", "-", "—", "-", "‑", "-", "−", "-", "×", "x")

// A reader splits text into tokens itself, because notnil/chess skips those that it does not know.
type reader struct {
	rules   *Rules
	yield   func(Entry) bool
	stopped bool
	line    int
	comment int // the line on which an open { stands, or 0
	record
}

var (
	tagPattern = regexp.MustCompile(`^\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]`)
	// Some programs write quotes and backslashes inside a value as they are.
	looseTagPattern = regexp.MustCompile(`^\[\s*(\w+)\s*"(.*?)"\s*\]`)
	unescape        = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	// A word is a move number, squares with spaces round their dashes, or a run of anything else.
	wordPattern = regexp.MustCompile(`^(?:\d*\.+|\d+(?: +[-x] *\d+|[-x] +\d+)+|\$\d+|.[^\s{}()\[;$]*)`)
)

func (r *reader) readLine(line string) {
	if r.comment > 0 && strings.HasPrefix(line, `[Event "`) {
		r.finish() // so that an open { spoils one game only
	}
	if r.comment == 0 {
		if line == "" || line[0] == '%' || strings.HasPrefix(line, "```") || line[0] == '#' && r.start == 0 {
			return
		}
		if (r.start == 0 || r.Err != nil && len(r.tags) == 0) && r.readWholeLine(line) {
			return
		}
	}
	for line != "" && !r.stopped {
		line = strings.TrimSpace(r.readToken(line))
	}
}

func (r *reader) readWholeLine(line string) bool {
	entry, ok := r.rules.Notation.ReadLine(line)
	if ok {
		r.finish()
	}
	if entry.Line = r.line; entry.Err != nil || entry.Game.last != nil {
		r.emit(entry)
	}
	return ok
}

// readToken takes one token off the front of a line.
func (r *reader) readToken(line string) (rest string) {
	if r.comment > 0 {
		_, rest, closed := strings.Cut(line, "}")
		if closed {
			r.comment = 0
		}
		return rest
	}
	switch line[0] {
	case ';':
		return ""
	case '{':
		r.comment = r.line
	case '(':
		if r.nesting == 0 {
			r.variation = r.line
		}
		if r.nesting++; r.nesting > maxNesting {
			r.fail(fmt.Errorf("variations are nested more than %d deep", maxNesting))
		}
	case ')':
		if r.nesting == 0 {
			r.fail(errors.New("a ) closes no variation"))
		}
		r.nesting = max(r.nesting-1, 0)
	case '[':
		for _, pattern := range []*regexp.Regexp{tagPattern, looseTagPattern} {
			if match := pattern.FindStringSubmatch(line); match != nil {
				r.readTag(Tag{match[1], unescape.Replace(match[2])})
				return line[len(match[0]):]
			}
		}
		r.fail(fmt.Errorf(`%.40q is not a tag, which looks like [Event "name"]`, line))
		return ""
	default:
		word := wordPattern.FindString(line)
		if r.nesting == 0 {
			r.readWord(strings.ReplaceAll(word, " ", ""))
		}
		return line[len(word):]
	}
	return line[1:]
}

func (r *reader) emit(entry Entry) {
	if !r.stopped {
		r.stopped = !r.yield(entry)
	}
}

package duel

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// What one game may hold: more than any real one does, so that only a damaged text is refused.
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
			reader.readLine(strings.TrimSpace(movetext.Normalize(lines.Text())))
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

// A reader splits a text into tokens. It passes over none that it does not know, since that could lose a move.
type reader struct {
	rules       *Rules
	yield       func(Entry) bool
	stopped     bool // the caller wants no more entries
	line        int
	commentLine int // on which an open { stands, or 0
	partialGame
}

func (r *reader) inComment() bool { return r.commentLine > 0 }

func (r *reader) readLine(line string) {
	if r.inComment() && strings.HasPrefix(line, `[Event "`) {
		r.finish() // so that an open { spoils one game only
	}
	if !r.inComment() {
		if r.ignores(line) {
			return
		}
		// Stray text has no tags, and must not swallow the positions after it.
		betweenGames := !r.begun() || r.Err != nil && len(r.tags) == 0
		if betweenGames && r.readWholeLine(line) {
			return
		}
	}
	for line != "" && !r.stopped {
		line = strings.TrimSpace(r.readToken(line))
	}
}

// ignores reports whether a line is blank, PGN's escape, Markdown's code fence, or a # comment between games.
func (r *reader) ignores(line string) bool {
	return line == "" || line[0] == '%' || strings.HasPrefix(line, "```") || line[0] == '#' && !r.begun()
}

// readWholeLine reads a form that takes one line, and reports whether the line was one.
func (r *reader) readWholeLine(line string) bool {
	entry, ok := r.rules.Notation.ReadLine(line)
	if ok {
		r.finish()
	}
	entry.Line = r.line
	if entry.Err != nil || !entry.Game.isZero() {
		r.emit(entry)
	}
	return ok
}

// readToken takes one token off the front of a line.
func (r *reader) readToken(line string) (rest string) {
	if r.inComment() {
		_, rest, closed := strings.Cut(line, "}")
		if closed {
			r.commentLine = 0
		}
		return rest
	}
	switch line[0] {
	case ';':
		return ""
	case '{':
		r.commentLine = r.line
	case '(':
		r.openVariation()
	case ')':
		r.closeVariation()
	case '[':
		tag, rest, ok := movetext.CutTag(line)
		if !ok {
			r.fail(fmt.Errorf(`%.40q is not a tag, which looks like [Event "name"]`, line))
			return ""
		}
		r.readTag(Tag(tag))
		return rest
	default:
		word := movetext.FirstWord(line)
		if r.nesting == 0 {
			r.readWord(strings.ReplaceAll(word, " ", ""))
		}
		return line[len(word):]
	}
	return line[1:]
}

func (r *reader) openVariation() {
	if r.nesting == 0 {
		r.variationLine = r.line
	}
	r.nesting++
	if r.nesting > maxNesting {
		r.fail(fmt.Errorf("variations are nested more than %d deep", maxNesting))
	}
}

func (r *reader) closeVariation() {
	if r.nesting == 0 {
		r.fail(errors.New("a ) closes no variation"))
		return
	}
	r.nesting--
}

func (r *reader) emit(entry Entry) {
	if !r.stopped {
		r.stopped = !r.yield(entry)
	}
}

package duel

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"puzzle-arena/solver/internal/movetext"
	"puzzle-arena/solver/internal/puzzlerow"
)

// What one game may hold: more than any real one does, so that only a damaged text is refused.
const (
	maxLineBytes = 1 << 20
	maxTags      = 200
	maxNesting   = 100
	maxTreePlies = 60_000 // of all its lines together

	maxCommentBytes = 100_000 // on one move
	maxCommands     = 200     // likewise
)

// An Entry is one position or game of a text.
type Entry struct {
	Line   int      // where it starts, or where it went wrong; from 1
	Game   Game     // the main line
	Tree   *Tree    // all of the game; Read sets it whenever there is one
	Puzzle *Puzzle  // set if the entry comes with its solution
	Notes  []string // what was assumed or dropped
	Err    error    // if set, there is no game
}

// Read streams the positions and games of a UTF-8 text in any of the game's
// forms. A bad entry fails alone.
func (r *Rules) Read(text io.Reader) iter.Seq[Entry] { return r.ReadPuzzles(text, PuzzleFilter{}) }

// ReadPuzzles is Read without the puzzles that a filter leaves out, whose moves it does not take the time to check.
func (r *Rules) ReadPuzzles(text io.Reader, filter PuzzleFilter) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		reader := reader{rules: r, yield: yield, table: table{filter: filter}}
		lines := bufio.NewScanner(text)
		lines.Buffer(nil, maxLineBytes)
		for !reader.stopped && lines.Scan() {
			reader.line++
			reader.written = lines.Text()
			reader.readLine(strings.TrimSpace(movetext.Normalize(reader.written)))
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
	written     string          // what is left of the line, before it was normalized
	commentLine int             // on which an open { stands, or 0
	comment     strings.Builder // what has followed it
	table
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
		betweenGames := !r.begun() || r.starred || r.Err != nil && len(r.tags) == 0
		if betweenGames && r.readWholeLine(line) {
			return
		}
	}
	for line != "" && !r.stopped {
		rest := r.readToken(line)
		r.written = movetext.SkipLike(r.written, line[:len(line)-len(rest)])
		line = strings.TrimSpace(rest)
	}
	if r.ended && !r.inComment() {
		r.finish()
	}
}

// ignores reports whether a line is blank, a spreadsheet's filler, PGN's escape, Markdown's code fence,
// or a # comment between games.
func (r *reader) ignores(line string) bool {
	if line == "" || puzzlerow.IsFiller(line) {
		return true
	}
	return line[0] == '%' || strings.HasPrefix(line, "```") || line[0] == '#' && !r.begun()
}

// readWholeLine reads a form that takes one line, and reports whether the line was one.
func (r *reader) readWholeLine(line string) bool {
	entry, ok := r.readLineForm(line)
	if ok {
		r.finish()
	}
	entry.Line = r.line
	if !entry.Game.isZero() {
		entry.Tree = NewTree(entry.Game)
	}
	if entry.Err != nil || entry.Tree != nil {
		r.emit(entry)
	}
	return ok
}

// readToken takes one token off the front of a line.
func (r *reader) readToken(line string) (rest string) {
	if r.inComment() {
		return r.readComment(line)
	}
	if r.ended && !strings.ContainsAny(line[:1], "{;%") {
		r.finish()
	}
	if fen, rest, found := movetext.CutSetup(line); found {
		r.readSetup(fen)
		return rest
	}
	switch line[0] {
	case ';', '%':
		r.addComment(movetext.SkipLike(r.written, line[:1]))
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
		r.readWord(strings.ReplaceAll(word, " ", ""))
		rest, starred := strings.CutPrefix(line[len(word):], "*")
		if starred && !r.ended {
			r.readStar()
		}
		return rest
	}
	return line[1:]
}

// readComment takes what a line has of an open comment.
func (r *reader) readComment(line string) (rest string) {
	text, _, _ := strings.Cut(r.written, "}")
	if r.comment.Len() <= maxCommentBytes { // more is refused anyway
		r.comment.WriteString(text + " ")
	}
	_, rest, closed := strings.Cut(line, "}")
	if closed {
		r.commentLine = 0
		r.closeComment()
	}
	return rest
}

func (r *reader) closeComment() {
	if r.comment.Len() > maxCommentBytes {
		r.fail(errLongComment)
	}
	r.addComment(r.comment.String())
	r.comment.Reset()
}

func (r *reader) emit(entry Entry) {
	if !r.stopped {
		r.stopped = !r.yield(entry)
	}
}

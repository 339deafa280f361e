package duel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

var errLongComment = errors.New("the comments on one move are longer than 100 KB")

// A variation is a side line that a reader is inside of.
type variation struct {
	replaces *Node // the move before its "(", where reading goes on after the ")"
	started  bool  // it has a move
	preface  Notes // what came before that move
	unread   bool  // it has met a move that cannot be played, so the rest is kept as a comment
}

// innermost returns the side line being read, or nil on the main line.
func (r *reader) innermost() *variation {
	if len(r.variations) == 0 {
		return nil
	}
	return &r.variations[len(r.variations)-1]
}

// notes returns where a comment or a mark belongs just now.
func (r *reader) notes() *Notes {
	v := r.innermost()
	switch {
	case v != nil && !v.started:
		return &v.preface
	case r.node == nil || r.node.parent == nil:
		return &r.rootNotes
	}
	return &r.node.Notes
}

func (r *reader) inUnread() bool { return r.innermost() != nil && r.innermost().unread }

func (r *reader) addComment(text string) {
	if r.Err != nil {
		return
	}
	notes := r.notes()
	words, commands := movetext.CutCommands(text)
	if len(commands) == 1 && commands[0].Name == reviewCommand && words != "" {
		notes.Finding = readFinding(commands[0].Value, words)
		return
	}
	notes.Comment = joinWords(notes.Comment, words)
	for _, command := range commands {
		if command.Name != reviewCommand { // which means nothing but with a text of its own
			notes.Commands = append(notes.Commands, Command(command))
		}
	}
	if len(notes.Comment) > maxCommentBytes || len(notes.Commands) > maxCommands {
		r.fail(errLongComment)
	}
}

func (r *reader) addMarks(glyphs ...uint8) {
	notes := r.notes()
	for _, glyph := range glyphs {
		if !slices.Contains(notes.Marks, Mark(glyph)) {
			notes.Marks = append(notes.Marks, Mark(glyph))
		}
	}
}

// readRemark takes a word that is no move: it keeps marks, and any other signs as a comment.
func (r *reader) readRemark(word string) {
	if glyph, known := movetext.Glyph(word); known {
		r.addMarks(glyph)
	} else if !movetext.SaysNothing(word) {
		r.addComment(word)
	}
}

func (r *reader) openVariation() {
	if len(r.variations) == maxNesting {
		r.fail(fmt.Errorf("variations are nested more than %d deep", maxNesting))
		return
	}
	outer := r.innermost()
	if outer == nil {
		r.variationLine = r.line
	}
	hasMove := r.node != nil && r.node.parent != nil && (outer == nil || outer.started)
	r.variations = append(r.variations, variation{replaces: r.node, unread: !hasMove || r.inUnread()})
}

func (r *reader) closeVariation() {
	if r.innermost() == nil {
		r.fail(errors.New("a ) closes no variation"))
		return
	}
	closed := *r.innermost()
	r.variations = r.variations[:len(r.variations)-1]
	r.node = closed.replaces
	if closed.started {
		return
	}
	// Brackets without a move hold a remark on the move before them, as "(!)" does in PDN.
	if closed.preface.Comment != "" {
		r.addComment("(" + closed.preface.Comment + ")")
	}
	r.adopt(closed.preface)
}

// adopt takes the marks and commands of what stood before a side line's first move.
func (r *reader) adopt(preface Notes) {
	for _, mark := range preface.Marks {
		r.addMarks(uint8(mark))
	}
	r.notes().Commands = append(r.notes().Commands, preface.Commands...)
}

// readSideWord never fails the game for a bad move, since its main line is sound.
func (r *reader) readSideWord(word string) {
	v := r.innermost()
	_, isResult := r.parseResult(word)
	switch {
	case v.unread || isResult:
		r.addComment(word)
	case movetext.IsRemark(word):
		r.readRemark(word)
	default:
		if err := r.readMove(word); err != nil {
			v.unread = true
			r.addComment(word)
			r.noteUnread(err)
		}
	}
}

// noteUnread tells of a game's first such side line only.
func (r *reader) noteUnread(err error) {
	if !r.toldOfUnread {
		r.Notes = append(r.Notes, fmt.Sprintf("A side line is kept as a comment from %v.", err))
	}
	r.toldOfUnread = true
}

// readFinding reads what writeFinding wrote.
func readFinding(value, text string) Finding {
	var fields [3]string
	copy(fields[:], strings.Fields(value))
	return Finding{Verdict: Verdict(fields[0]), Better: fields[1], Refutation: fields[2], Text: text}
}

func writeFinding(f Finding) []string {
	value := joinWords(string(f.Verdict), f.Better+" "+f.Refutation)
	return movetext.Comment([]movetext.Command{{Name: reviewCommand, Value: value}}, f.Text)
}

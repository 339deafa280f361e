package duel

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A record is the game that a reader is in the middle of.
type record struct {
	Entry
	start     int // the line of its first token, or 0 before that
	tags      []Tag
	inMoves   bool // whether the header is over
	nesting   int  // of variations
	variation int  // the line on which the outermost open one starts
	result    Result
}

var (
	results = map[string]Result{"1-0": FirstWon, "0-1": SecondWon, "1/2-1/2": Drawn, "1/2": Drawn, "½-½": Drawn, "*": ""}
	// A move number, a numbered glyph, or the signs that annotators put after a move.
	remarkPattern = regexp.MustCompile(`^(?:\d*\.+|\d{1,4}|\$\d+|e\.p\.|N|[!?‼⁇⁉⁈±∓⩲⩱∞□⊙○↑→⇆∆⨀=+#/~]+|\+/?-+|-+/?\+)$`)
	// Some archives of checkers games have remarks that lost their braces and spaces.
	runOnPattern = regexp.MustCompile(`^(\d+(?:[-x]\d+)+)(\pL{4,}\.?)$`)
)

func (r *reader) begin() { r.start = cmp.Or(r.start, r.line) }

// fail keeps the first fault of a game. The rest of that game is passed over.
func (r *reader) fail(err error) {
	if r.begin(); r.Err == nil {
		r.Entry = Entry{Line: r.line, Err: err}
	}
}

func (r *reader) readTag(tag Tag) {
	if r.inMoves || strings.EqualFold(tag.Name, "Event") && tagIndex(r.tags, tag.Name) >= 0 ||
		strings.EqualFold(tag.Name, "FEN") && tagIndex(r.tags, tag.Name) >= 0 {
		r.finish()
	}
	if r.begin(); len(r.tags) == maxTags {
		r.fail(fmt.Errorf("the game has more than %d tags", maxTags))
		return
	}
	r.tags = append(r.tags, tag)
	if err := r.rules.Notation.CheckTag(tag); err != nil {
		r.fail(err)
	}
	if strings.EqualFold(tag.Name, "FEN") && r.Err == nil {
		if position, notes, err := r.rules.ParseFEN(tag.Value); err != nil {
			r.fail(err)
		} else {
			r.Game, r.Notes = NewGame(position), notes
		}
	}
}

func (r *reader) parseResult(word string) (Result, bool) {
	if result, ok := results[word]; ok {
		return result, true
	}
	result, ok := r.rules.Notation.Results[word]
	return result, ok
}

func (r *reader) readWord(word string) {
	if word == "1." && r.Game.last != nil && r.Game.Position().MoveNumber() > 1 && len(r.tags) == 0 {
		r.finish() // games with neither tags nor results, one after another
	}
	r.begin()
	if result, ok := r.parseResult(word); ok {
		r.result = result
		r.finish()
		return
	}
	if r.inMoves = true; r.Err != nil || remarkPattern.MatchString(word) {
		return
	}
	if r.Game.last == nil {
		r.Game = NewGame(r.rules.Start())
	}
	if parts := runOnPattern.FindStringSubmatch(word); parts != nil {
		word, r.Notes = parts[1], append(r.Notes, fmt.Sprintf("%.60q after %s was taken for a comment.", parts[2], parts[1]))
	}
	var err error
	if r.Game, err = r.Game.Play(word); err != nil {
		r.fail(err)
	} else if r.Game.Plies() > maxPlies {
		r.fail(fmt.Errorf("the game is longer than %d moves", maxPlies/2))
	}
}

// finish hands over the game read so far, if there is one.
func (r *reader) finish() {
	switch {
	case r.Err != nil:
	case r.comment > 0:
		r.fail(errors.New("a comment's { is never closed"))
		r.Line = r.comment
	case r.nesting > 0:
		r.fail(errors.New("a variation's ( is never closed"))
		r.Line = r.variation
	case r.start > 0 && r.Game.last == nil && len(r.tags) == 0:
		r.fail(errors.New("there are no moves here, and no position"))
	case r.start > 0:
		r.complete()
	}
	if r.start > 0 {
		r.emit(r.Entry)
	}
	r.record, r.comment = record{}, 0
}

// complete gives a game its tags and its result.
func (r *reader) complete() {
	if r.Line = r.start; r.Game.last == nil {
		r.Game = NewGame(r.rules.Start())
	}
	r.Game.tags = r.tags
	tagged, _ := r.parseResult(r.Game.Tag("Result"))
	outcome := Outcome{cmp.Or(r.result, tagged), Recorded}
	if termination := r.Game.Tag("Termination"); strings.EqualFold(termination, terminations[Timeout]) {
		if outcome.Reason = Timeout; outcome.Result == Drawn {
			outcome.Reason = TimeoutDraw
		}
	}
	if outcome.Over() {
		r.Game = r.Game.End(outcome)
	}
}

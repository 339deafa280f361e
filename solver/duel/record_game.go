package duel

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// A partialGame is the game that a reader is in the middle of.
type partialGame struct {
	Entry
	firstLine     int // of its first token, or 0 before that
	tags          []Tag
	inMoves       bool // whether the header is over
	nesting       int  // of variations
	variationLine int  // on which the outermost open one starts
	result        Result
}

// results are the spellings that every notation shares.
var results = map[string]Result{
	"1-0":     FirstWon,
	"0-1":     SecondWon,
	"1/2-1/2": Drawn,
	"1/2":     Drawn,
	"½-½":     Drawn,
	"*":       "",
}

func (r *reader) begin()      { r.firstLine = cmp.Or(r.firstLine, r.line) }
func (r *reader) begun() bool { return r.firstLine > 0 }

// fail keeps the first fault of a game. The rest of that game is passed over.
func (r *reader) fail(err error) { r.failAt(r.line, err) }

func (r *reader) failAt(line int, err error) {
	r.begin()
	if r.Err == nil {
		r.Entry = Entry{Line: line, Err: err}
	}
}

func (r *reader) readTag(tag Tag) {
	repeated := (tag.is("Event") || tag.is("FEN")) && hasTag(r.tags, tag.Name)
	if r.inMoves || repeated {
		r.finish() // the tag is the next game's
	}
	r.begin()
	if len(r.tags) == maxTags {
		r.fail(fmt.Errorf("the game has more than %d tags", maxTags))
		return
	}

	r.tags = append(r.tags, tag)
	if err := r.rules.Notation.CheckTag(tag); err != nil {
		r.fail(err)
	}
	if tag.is("FEN") && r.Err == nil {
		r.readFEN(tag.Value)
	}
}

func (r *reader) readFEN(fen string) {
	position, notes, err := r.rules.ParseFEN(fen)
	if err != nil {
		r.fail(err)
		return
	}
	r.Game = NewGame(position)
	r.Notes = notes
}

func (r *reader) parseResult(word string) (Result, bool) {
	if result, ok := results[word]; ok {
		return result, true
	}
	result, ok := r.rules.Notation.Results[word]
	return result, ok
}

func (r *reader) readWord(word string) {
	if word == "1." && !r.Game.isZero() && r.Game.Position().MoveNumber() > 1 && len(r.tags) == 0 {
		r.finish() // games with neither tags nor results, one after another
	}
	r.begin()
	if result, ok := r.parseResult(word); ok {
		r.result = result
		r.finish()
		return
	}
	r.inMoves = true
	if r.Err == nil && !movetext.IsRemark(word) {
		r.readMove(word)
	}
}

func (r *reader) readMove(word string) {
	move, comment, runOn := movetext.CutRunOn(word)
	if runOn {
		r.Notes = append(r.Notes, fmt.Sprintf("%.60q after %s was taken for a comment.", comment, move))
	}
	game, err := r.gameSoFar().Play(move)
	switch {
	case err != nil:
		r.fail(err)
	case game.Plies() > maxPlies:
		r.fail(fmt.Errorf("the game is longer than %d moves", maxPlies/2))
	default:
		r.Game = game
	}
}

// gameSoFar starts from the usual position where no FEN tag gave another.
func (r *reader) gameSoFar() Game {
	if r.Game.isZero() {
		return NewGame(r.rules.Start())
	}
	return r.Game
}

// finish hands over the game read so far, if there is one.
func (r *reader) finish() {
	switch {
	case r.Err != nil:
	case r.inComment():
		r.failAt(r.commentLine, errors.New("a comment's { is never closed"))
	case r.nesting > 0:
		r.failAt(r.variationLine, errors.New("a variation's ( is never closed"))
	case r.begun() && r.Game.isZero() && len(r.tags) == 0:
		r.fail(errors.New("there are no moves here, and no position"))
	case r.begun():
		r.complete()
	}
	if r.begun() {
		r.emit(r.Entry)
	}
	r.partialGame = partialGame{}
	r.commentLine = 0
}

// complete gives a game its tags and its result.
func (r *reader) complete() {
	r.Line = r.firstLine
	r.Game = r.gameSoFar()
	r.Game.tags = r.tags

	tagged, _ := r.parseResult(r.Game.Tag("Result"))
	outcome := Outcome{Result: cmp.Or(r.result, tagged), Reason: Recorded}
	if strings.EqualFold(r.Game.Tag("Termination"), terminations[Timeout]) {
		outcome.Reason = Timeout
		if outcome.Result == Drawn {
			outcome.Reason = TimeoutDraw
		}
	}
	if outcome.Over() {
		r.Game = r.Game.End(outcome)
	}
}

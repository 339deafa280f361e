package duel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// A partialGame is the game that a reader is in the middle of.
type partialGame struct {
	Entry
	firstLine int // of its first token, or 0 before that
	tags      []Tag
	inMoves   bool // whether the header is over
	rootNotes Notes
	node      *Node // the last move read; nil until there is a position
	moves     int   // read so far, in all lines

	variations    []variation // the open ones, outermost first
	variationLine int         // on which the outermost starts
	toldOfUnread  bool

	result  Result
	ended   bool // its result has been read, and only a comment on that line may follow
	starred bool // its last move had a star, which is a mark if the game goes on and else its result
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

// readSetup takes PDN's /FEN "…"/. After moves it starts another game, since a tree has one first position.
func (r *reader) readSetup(fen string) {
	if r.innermost() != nil {
		r.innermost().unread = true
		r.addComment(fen)
		r.noteUnread(errors.New("a position that it sets up"))
		return
	}
	if r.moves == 0 && r.Err == nil {
		r.inMoves = false // a move number may have come first
		r.tags = slices.DeleteFunc(r.tags, func(tag Tag) bool { return tag.is("FEN") })
	}
	r.readTag(Tag{Name: "FEN", Value: fen})
}

func (r *reader) readFEN(fen string) {
	position, notes, err := r.rules.ParseFEN(fen)
	if err != nil {
		r.fail(err)
		return
	}
	r.plant(position)
	r.Notes = notes
}

func (r *reader) plant(start Position) {
	r.Tree = NewTree(NewGame(start))
	r.node = r.Tree.root
}

func (r *reader) parseResult(word string) (Result, bool) {
	if result, ok := results[word]; ok {
		return result, true
	}
	result, ok := r.rules.Notation.Results[word]
	return result, ok
}

func (r *reader) readWord(word string) {
	if r.innermost() != nil {
		if r.Err == nil {
			r.readSideWord(word)
		}
		return
	}
	pastFirstMove := r.Err == nil && r.node != nil && r.node.Plies() >= 2
	if word == "1." && (pastFirstMove || r.starred) {
		r.finish() // games without results, one after another
	}
	if r.starred {
		r.starred = false
		r.addMarks(movetext.OnlyMove)
	}

	r.begin()
	if result, ok := r.parseResult(word); ok {
		r.result = result
		r.ended = true
		return
	}
	r.inMoves = true
	switch {
	case r.Err != nil:
	case movetext.IsRemark(word):
		r.readRemark(word)
	default:
		if err := r.readMove(word); err != nil {
			r.fail(err)
		}
	}
}

// readStar takes a star that follows a move with no space between.
func (r *reader) readStar() {
	switch {
	case !r.rules.Notation.StarsMoves:
		r.readWord("*")
	case r.innermost() != nil:
		r.addMarks(movetext.OnlyMove)
	default:
		r.starred = true
	}
}

func (r *reader) readMove(word string) error {
	text, comment, runOn := movetext.CutRunOn(word)
	text, glyphs := movetext.CutSigns(text)
	if r.node == nil {
		r.plant(r.rules.Start())
	}
	from := r.node
	v := r.innermost()
	if v != nil && !v.started {
		from = from.parent
	}
	move, err := parseMove(from.Position(), text)
	if err != nil {
		return err
	}

	r.node = from.addNew(move)
	if v != nil && !v.started {
		v.started = true
		r.node.Preface = v.preface.Comment
		r.adopt(v.preface)
	}
	r.addMarks(glyphs...)
	if runOn {
		r.Notes = append(r.Notes, fmt.Sprintf("%.60q after %s was taken for a comment.", comment, text))
		r.addComment(comment)
	}
	r.moves++
	switch {
	case r.node.Plies() > movetext.MaxPlies:
		r.fail(fmt.Errorf("the game is longer than %d moves", movetext.MaxPlies/2))
	case r.moves > maxTreePlies:
		r.fail(fmt.Errorf("the game and its side lines have more than %d moves", maxTreePlies/2))
	}
	return nil
}

// finish hands over the game read so far, if there is one.
func (r *reader) finish() {
	switch {
	case r.Err != nil:
	case r.inComment() && !r.ended:
		r.failAt(r.commentLine, errors.New("a comment's { is never closed"))
	case r.innermost() != nil:
		r.failAt(r.variationLine, errors.New("a variation's ( is never closed"))
	case r.begun() && r.node == nil && len(r.tags) == 0:
		r.fail(errors.New("there are no moves here, and no position"))
	case r.begun():
		r.complete()
	}
	if r.begun() {
		r.emit(r.Entry)
	}
	openAfterResult := r.inComment() && r.ended
	r.partialGame = partialGame{}
	if openAfterResult {
		r.finish() // which fails for that comment alone
	}
	r.commentLine = 0
	r.comment.Reset()
}

// complete gives a game its tags and its result.
func (r *reader) complete() {
	if r.node == nil {
		r.plant(r.rules.Start())
	}
	r.Line = r.firstLine
	r.Tree.root.Notes = r.rootNotes
	r.Tree.tags = r.tags

	tagged, _ := r.parseResult(tagValue(r.tags, "Result"))
	outcome := Outcome{Result: cmp.Or(r.result, tagged), Reason: Recorded}
	if strings.EqualFold(tagValue(r.tags, "Termination"), terminations[Timeout]) {
		outcome.Reason = Timeout
		if outcome.Result == Drawn {
			outcome.Reason = TimeoutDraw
		}
	}
	if outcome.Over() {
		r.Tree.declared = outcome
	}
	r.Game = r.Tree.Game()
}

package duel

import (
	"cmp"
	"fmt"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// moveNumber writes the number of the move to be made: "12." for the first side, "12..." for the second.
func moveNumber(position Position) string {
	if position.Turn() == Second {
		return fmt.Sprint(position.MoveNumber(), "...")
	}
	return fmt.Sprint(position.MoveNumber(), ".")
}

// Line writes moves for people: "12... Kd7 13. e4".
func Line(from Position, moves []Move) string { return strings.Join(numbered(from, moves), " ") }

func numbered(position Position, moves []Move) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = move.Text
		if i == 0 || position.Turn() == First {
			words[i] = moveNumber(position) + " " + move.Text
		}
		position = position.After(move)
	}
	return words
}

// terminations are the outcomes that a Termination tag keeps.
var terminations = map[Reason]string{
	Timeout:     "time forfeit",
	TimeoutDraw: "time forfeit",
	IllegalMove: "rules infraction",
}

// Export writes the game as PGN or PDN.
func (g Game) Export() string { return g.export(numbered(g.Until(0).Position(), g.Moves())) }

// Export writes the game as PGN or PDN, with all its side lines and notes.
func (t *Tree) Export() string {
	words := t.root.afterMove(t.root.Marks)
	if first := t.root.Next(); first != nil {
		words = append(words, first.lineWords()...)
	}
	return t.Game().export(words)
}

func (g Game) export(words []string) string {
	result := cmp.Or(string(g.Outcome().Result), "*")
	var text strings.Builder
	for _, tag := range g.header(result) {
		fmt.Fprintln(&text, movetext.Tag(tag))
	}
	return text.String() + "\n" + movetext.Wrap(append(words, result))
}

// lineWords writes a move and the rest of its line, with the side lines that branch from it.
func (n *Node) lineWords() []string {
	var words []string
	interrupted := true // so that the second side's move needs its number
	for ; n != nil; n = n.Next() {
		startsSideLine := n.parent.Next() != n
		comment := n.Notes
		if startsSideLine {
			words = append(words, movetext.Comment(nil, n.Preface)...)
		} else { // a preface here would be read as a comment on the move before
			comment.Comment = joinWords(n.Preface, n.Comment)
		}

		word := n.Move().Text
		if interrupted || n.parent.Position().Turn() == First {
			word = moveNumber(n.parent.Position()) + " " + word
		}
		marks := n.Marks
		if len(marks) > 0 && marks[0].Judges() {
			word += marks[0].String()
			marks = marks[1:]
		}

		after := comment.afterMove(marks)
		if !startsSideLine {
			for _, other := range n.parent.children[1:] {
				after = append(after, movetext.Enclose("(", other.lineWords(), ")")...)
			}
		}
		words = append(append(words, word), after...)
		interrupted = len(after) > len(marks)
	}
	return words
}

// afterMove writes some marks by their numbers, then the comments.
func (n *Notes) afterMove(marks []Mark) []string {
	var words []string
	for _, mark := range marks {
		words = append(words, fmt.Sprintf("$%d", uint8(mark)))
	}
	var commands []movetext.Command
	for _, command := range n.Commands {
		commands = append(commands, movetext.Command(command))
	}
	words = append(words, movetext.Comment(commands, n.Comment)...)
	if n.Finding.Text != "" {
		words = append(words, writeFinding(n.Finding)...)
	}
	return words
}

// header lists the seven tag roster, then the tags of the notation and the start, then the game's own.
func (g Game) header(result string) []Tag {
	var tags []Tag
	add := func(name, value string) { tags = append(tags, Tag{Name: name, Value: value}) }

	rules := g.Rules()
	add("Event", cmp.Or(g.Tag("Event"), "?"))
	add("Site", cmp.Or(g.Tag("Site"), "?"))
	add("Date", cmp.Or(g.Tag("Date"), "????.??.??"))
	add("Round", cmp.Or(g.Tag("Round"), "?"))
	for _, colour := range rules.Sides {
		add(colour, cmp.Or(g.Tag(colour), "?"))
	}
	add("Result", result)

	tags = append(tags, rules.Notation.Tags...)
	fen := g.Until(0).Position().FEN()
	if fen != rules.Start().FEN() {
		add("SetUp", "1")
		add("FEN", fen)
	}
	if termination, ok := terminations[g.Outcome().Reason]; ok {
		add("Termination", termination)
	}

	for _, tag := range g.tags {
		derived := tag.is("FEN") || tag.is("SetUp")
		if !derived && !hasTag(tags, tag.Name) && movetext.IsTagName(tag.Name) {
			tags = append(tags, tag)
		}
	}
	return tags
}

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
func (g Game) Export() string {
	result := cmp.Or(string(g.Outcome().Result), "*")
	var text strings.Builder
	for _, tag := range g.header(result) {
		fmt.Fprintln(&text, movetext.Tag(tag))
	}
	words := append(numbered(g.Until(0).Position(), g.Moves()), result)
	return text.String() + "\n" + movetext.Wrap(words)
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

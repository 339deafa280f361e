package duel

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Notation is what sets one game's text apart from another's.
type Notation struct {
	Name string // of its game files: "PGN"
	UCI  bool   // whether outside engines speak UCI
	// Recognise reports whether the start of a text looks like one of the game's forms.
	Recognise func(head string) bool
	// ReadLine reads the forms that take one line, such as a FEN, and reports false for any other
	// line. An entry with neither game nor error is a line to pass over, such as a table's header.
	ReadLine func(line string) (Entry, bool)
	// CheckTag refuses the header of a variant that is not played here.
	CheckTag func(Tag) error
	// Results are the game's own spellings of a result, besides PGN's.
	Results map[string]Result
	// Tags are written into every game.
	Tags []Tag
}

// moveNumber writes the number of the move to be made: "12." for the first side, "12..." for the second.
func moveNumber(position Position) string {
	return fmt.Sprint(position.MoveNumber(), [2]string{".", "..."}[position.Turn()])
}

// Line writes moves for people: "12... Kd7 13. e4".
func Line(from Position, moves []Move) string { return strings.Join(numbered(from, moves), " ") }

func numbered(position Position, moves []Move) []string {
	words := make([]string, len(moves))
	for i, move := range moves {
		if words[i] = move.Text; i == 0 || position.Turn() == First {
			words[i] = moveNumber(position) + " " + move.Text
		}
		position = position.After(move)
	}
	return words
}

// terminations are the outcomes that a Termination tag keeps.
var terminations = map[Reason]string{Timeout: "time forfeit", TimeoutDraw: "time forfeit", IllegalMove: "rules infraction"}

// Export writes the game as PGN or PDN.
func (g Game) Export() string {
	const width = 79
	var text strings.Builder
	result := cmp.Or(string(g.Outcome().Result), "*")
	for _, tag := range g.header(result) {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag.Name, escape(tag.Value))
	}
	column := width // so that the first word starts a line, after an empty one
	for _, word := range append(numbered(g.Until(0).Position(), g.Moves()), result) {
		gap := " "
		if column += 1 + len(word); column > width {
			gap, column = "\n", len(word)
		}
		text.WriteString(gap + word)
	}
	return text.String() + "\n"
}

var tagName = regexp.MustCompile(`^\w+$`)

// header lists the seven tags that every game has, then those of its start, then its own.
func (g Game) header(result string) []Tag {
	rules := g.Rules()
	var tags []Tag
	for _, tag := range []Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {rules.Sides[First], "?"}, {rules.Sides[Second], "?"}} {
		tags = append(tags, Tag{tag.Name, cmp.Or(g.Tag(tag.Name), tag.Value)})
	}
	tags = append(append(tags, Tag{"Result", result}), rules.Notation.Tags...)
	if fen := g.Until(0).Position().FEN(); fen != rules.Start().FEN() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", fen})
	}
	if termination, ok := terminations[g.Outcome().Reason]; ok {
		tags = append(tags, Tag{"Termination", termination})
	}
	for _, tag := range g.tags {
		derived := slices.Contains([]string{"fen", "setup"}, strings.ToLower(tag.Name))
		if !derived && tagIndex(tags, tag.Name) < 0 && tagName.MatchString(tag.Name) {
			tags = append(tags, tag)
		}
	}
	return tags
}

// escape keeps a tag's value on its line and inside its quotes.
func escape(value string) string {
	value = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, value)
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value)
}

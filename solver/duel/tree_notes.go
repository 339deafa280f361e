package duel

import (
	"slices"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// Notes are what hangs on one move, or at the root on the whole game.
type Notes struct {
	Preface  string // a comment that stands before the first move of a side line
	Comment  string
	Marks    []Mark
	Commands []Command // as they were written, so that those of other programs come back out
	Finding  Finding
}

// A Command is a fact inside a comment, such as [%clk 0:03:00].
type Command struct{ Name, Value string }

// A Mark is a numeric annotation glyph, such as 1 for "!".
type Mark uint8

// The marks that judge a move. It has at most one of them.
const (
	GoodMark Mark = iota + 1
	MistakeMark
	BrilliantMark
	BlunderMark
	InterestingMark
	DubiousMark
)

// Judges reports whether the mark is about the move, and not about the position after it.
func (m Mark) Judges() bool { return m >= GoodMark && m <= DubiousMark }

// String writes the mark's sign, or its number if it has none: "?!", "+-", "$9".
func (m Mark) String() string { return movetext.Sign(uint8(m)) }

// Judgement returns the mark that judges the move, or 0.
func (n *Notes) Judgement() Mark {
	if i := slices.IndexFunc(n.Marks, Mark.Judges); i >= 0 {
		return n.Marks[i]
	}
	return 0
}

// Judge replaces the mark that judges the move. Zero takes it away.
func (n *Notes) Judge(mark Mark) {
	n.Marks = slices.DeleteFunc(n.Marks, Mark.Judges)
	if mark != 0 {
		n.Marks = slices.Insert(n.Marks, 0, mark)
	}
}

// SetComment replaces the comment by a text, as far as a record can hold it: on one line, and with no closing brace.
func (n *Notes) SetComment(text string) { n.Comment = movetext.Plain(text) }

func (n *Notes) isEmpty() bool {
	return n.Preface == "" && n.Comment == "" && len(n.Marks)+len(n.Commands) == 0 && n.Finding == Finding{}
}

// command returns the values of the commands of a name, with commas between them.
func (n *Notes) command(name string) string {
	var values []string
	for _, command := range n.Commands {
		if command.Name == name {
			values = append(values, command.Value)
		}
	}
	return strings.Join(values, ",")
}

// setCommand replaces the commands of a name. An empty value takes them away.
func (n *Notes) setCommand(name, value string) {
	n.Commands = slices.DeleteFunc(n.Commands, func(command Command) bool { return command.Name == name })
	if value != "" {
		n.Commands = append(n.Commands, Command{Name: name, Value: value})
	}
}

func joinWords(a, b string) string { return strings.TrimSpace(a + " " + b) }

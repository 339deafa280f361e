package movetext

import (
	"regexp"
	"strings"
	"unicode"
)

// A Command is a fact inside a comment, such as [%clk 0:03:00].
type Command struct{ Name, Value string }

var commandPattern = regexp.MustCompile(`\[%(\w+)([^\]\[]*)\]`)

// Plain makes a text fit to stand in a comment: it can neither close it nor pass for a command.
func Plain(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	text = strings.ReplaceAll(text, "}", ")")
	text = strings.ReplaceAll(text, "[%", "[ %")
	return strings.Join(strings.Fields(text), " ")
}

// CutCommands parts a comment's words from its commands.
func CutCommands(comment string) (words string, commands []Command) {
	for _, parts := range commandPattern.FindAllStringSubmatch(comment, -1) {
		commands = append(commands, Command{Name: parts[1], Value: Plain(parts[2])})
	}
	return Plain(commandPattern.ReplaceAllString(comment, " ")), commands
}

// Comment writes commands and a text between braces, as words for Wrap. With neither it gives none.
func Comment(commands []Command, text string) []string {
	var words []string
	for _, command := range commands {
		words = append(words, "[%"+strings.TrimSpace(command.Name+" "+Plain(command.Value))+"]")
	}
	for word := range strings.FieldsSeq(Plain(text)) {
		// At the start of a line these would be taken for an escape or for the next game.
		if len(words) > 0 && (word[0] == '%' || word[0] == '[') {
			words[len(words)-1] += " " + word
		} else {
			words = append(words, word)
		}
	}
	return Enclose("{", words, "}")
}

// Enclose joins brackets to the first and the last of some words.
func Enclose(left string, words []string, right string) []string {
	if len(words) > 0 {
		words[0] = left + words[0]
		words[len(words)-1] += right
	}
	return words
}

// delimiters start and end comments. Normalize neither adds nor removes one.
const delimiters = "{};%"

// SkipLike takes from a line, as it was written, as many delimiters as a token of its normalized form has.
// So a reader can work on the normalized line, and still keep the dashes and quotes of a comment.
func SkipLike(written, token string) string {
	for _, r := range token {
		if strings.ContainsRune(delimiters, r) {
			written = written[strings.IndexAny(written, delimiters)+1:]
		}
	}
	return written
}

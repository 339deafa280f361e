package duel

import (
	"regexp"
	"strings"

	"puzzle-arena/solver/internal/movetext"
)

// A Skim is a glance at the start of a text, enough to tell whose game it is.
type Skim struct {
	FirstLine string // that is neither empty nor a # comment
	Tagged    bool   // it starts with a game's header
	FEN       string // the first game's FEN tag
	GameType  string // its GameType tag
	FirstMove string // the first word that is no tag, comment or move number
	Numbered  bool   // a move number stands before that word
}

var (
	leadingComment = regexp.MustCompile(`^(?:\{[^}]*\}|[;%#].*)`)
	leadingNumber  = regexp.MustCompile(`^\d{1,3}(?:\s*\.+|\s)`)
)

// SkimText glances at the start of a text.
func SkimText(head string) Skim {
	head = movetext.Normalize(head)
	tags, moves := cutHeader(head)
	number := leadingNumber.FindString(moves)
	return Skim{
		FirstLine: firstLine(head),
		Tagged:    len(tags) > 0,
		FEN:       tagValue(tags, "FEN"),
		GameType:  tagValue(tags, "GameType"),
		FirstMove: movetext.FirstWord(strings.TrimLeft(moves[len(number):], ". \t\n")),
		Numbered:  number != "",
	}
}

// SkimTags returns the tags of a text's first game, without the cost of playing its moves.
func SkimTags(text string) map[string]string {
	values := map[string]string{}
	for {
		tag, rest, found := movetext.CutTag(strings.TrimSpace(text))
		if !found {
			return values
		}
		values[tag.Name] = tag.Value
		text = rest
	}
}

func firstLine(text string) string {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}

// cutHeader takes the tags and comments off the front of a text.
func cutHeader(text string) (tags []Tag, moves string) {
	for {
		text = strings.TrimSpace(text)
		if fen, rest, ok := movetext.CutSetup(text); ok {
			tags = append(tags, Tag{Name: "FEN", Value: fen})
			text = rest
			continue
		}
		if tag, rest, ok := movetext.CutRawTag(text); ok {
			tags = append(tags, Tag(tag))
			text = rest
			continue
		}
		comment := leadingComment.FindString(text)
		if comment == "" {
			return tags, text
		}
		text = text[len(comment):]
	}
}

package duel

import (
	"regexp"
	"strings"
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
	skimmedComment = regexp.MustCompile(`^(?:\{[^}]*\}|[;%#].*)`)
	skimmedNumber  = regexp.MustCompile(`^\d{1,3}(?:\s*\.+|\s)`)
)

// SkimText glances at the start of a text.
func SkimText(head string) Skim {
	var skim Skim
	var tags []Tag
	head = plain.Replace(head)
	for line := range strings.Lines(head) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			skim.FirstLine = line
			break
		}
	}
	for {
		head = strings.TrimSpace(head)
		if tag := looseTagPattern.FindStringSubmatch(head); tag != nil {
			tags, head = append(tags, Tag{tag[1], tag[2]}), head[len(tag[0]):]
		} else if comment := skimmedComment.FindString(head); comment != "" {
			head = head[len(comment):]
		} else {
			break
		}
	}
	number := skimmedNumber.FindString(head)
	skim.FirstMove = wordPattern.FindString(strings.TrimLeft(head[len(number):], ". \t\n"))
	skim.Tagged, skim.Numbered = len(tags) > 0, number != ""
	skim.FEN, skim.GameType = tagValue(tags, "FEN"), tagValue(tags, "GameType")
	return skim
}

package daily

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A Share is the result in one share text, or the reason why it has none.
type Share struct {
	Line int // of its heading, counted from 1
	Result
	Err error
}

const (
	// link ends every share text, in every language.
	link = "lnkd.in/"
	// longestBody is how far after a heading its result is looked for. The longest, Tango's, is about 400 bytes.
	longestBody = 1000
	// mostHeadings bounds the memory that a text takes. It is every daily game of 30 players for a year.
	mostHeadings = 100_000
	// highestNumber lies centuries ahead, and keeps the arithmetic on days far from overflow.
	highestNumber = 99_999
	// filler is what stands between a heading and its score: the bar, and a chat's quoting and emphasis.
	filler = " \t\n|>*_\\"
)

// errNoScore tells a text without any score, which may be mere talk of a puzzle, from one with a bad score.
var errNoScore = errors.New("has no time or guesses after it; copy the whole text with Share on LinkedIn")

var errTooMany = fmt.Errorf("the text names more than %d puzzles; give the rest, from here on, apart", mostHeadings)

// heading matches a game's name and a puzzle's number. Each game has a group, and the number has the last.
var heading = sync.OnceValue(func() *regexp.Regexp {
	var names []string
	for _, game := range Games {
		names = append(names, "("+strings.ReplaceAll(game.Name, " ", " ?")+")")
	}
	const (
		sign   = `(?:\\?#|№|n\.? ?[º°o]\.?|nr\.?|n\.)`
		number = `(\d{1,3}(?:[,.']\d{3})+\b|\d \d{3}\b|\d+)`
	)
	return regexp.MustCompile(`(?i)(?:\b|_)(?:` + strings.Join(names, "|") + `) *` + sign + ` *` + number)
})

// Find returns the share texts in a text, such as a chat log, in order. It passes over talk that
// only names a puzzle. The text must have plain spaces and line ends.
func Find(text string) []Share {
	var shares []Share
	line := 1
	counted := 0 // the bytes whose line ends are in line
	headings := heading().FindAllStringSubmatchIndex(text, mostHeadings+1)
	for i, match := range headings {
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		body := text[match[1]:min(end, match[1]+longestBody)]

		line += strings.Count(text[counted:match[0]], "\n")
		counted = match[0]
		if i == mostHeadings {
			return append(shares, Share{Line: line, Err: errTooMany})
		}
		share := Share{Line: line}
		share.Result, share.Err = readShare(gameOf(match), numberOf(text, match), body)
		if !errors.Is(share.Err, errNoScore) || isMeantAsShare(gameOf(match), body) {
			shares = append(shares, share)
		}
	}
	return shares
}

// Cut reports whether a text is a share text's heading and nothing more, and returns it as a share without a score.
func Cut(text string) (Share, bool) {
	text = strings.TrimSpace(text)
	match := heading().FindStringSubmatchIndex(text)
	isHeading := match != nil && match[0] == 0 && match[1] == len(text)
	if !isHeading || !strings.Contains(text, "#") { // "Tango No. 5" may well be a clue
		return Share{}, false
	}
	result, err := readShare(gameOf(match), numberOf(text, match), "")
	return Share{Line: 1, Result: result, Err: err}, true
}

func gameOf(match []int) Game {
	group := 1
	for match[2*group] < 0 {
		group++
	}
	return Games[group-1]
}

// numberOf returns the digits of a heading's number, without what groups them.
func numberOf(text string, match []int) string {
	written := text[match[len(match)-2]:match[len(match)-1]]
	return strings.Join(strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

// isMeantAsShare reports whether what follows a heading has a share text's bar or its game's link.
func isMeantAsShare(game Game, body string) bool {
	return hasBar(body) || strings.Contains(body, link+string(game.Kind))
}

func hasBar(body string) bool { return strings.HasPrefix(strings.TrimLeft(body, " \t*_\\"), "|") }

func readShare(game Game, digits, body string) (Result, error) {
	result := Result{Game: game}
	var err error
	if game.Guessed {
		result.Guesses, result.Lost, err = readGuesses(game, body)
	} else {
		result.Time, err = readTime(game, body)
	}
	if err != nil {
		return Result{}, fmt.Errorf("%s #%.12s %w", game.Name, digits, err)
	}

	result.Number, err = strconv.Atoi(digits)
	if err != nil || result.Number < 1 || result.Number > highestNumber {
		return Result{}, fmt.Errorf("%s has no puzzle #%.12s; check the number", game.Name, digits)
	}
	result.Remarks = readRemarks(body)
	return result, nil
}

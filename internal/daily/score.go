package daily

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// longestTime is the most that a puzzle can take, since it is offered for one day.
const longestTime = 24 * time.Hour

var (
	clock     = regexp.MustCompile(`^\d+(?::\d+)+`)
	goodClock = regexp.MustCompile(`^(?:(\d{1,2}):([0-5]\d)|(\d{1,3})):([0-5]\d)$`)
	speaker   = regexp.MustCompile(`^(?: [AP]M\b|[ \]-]+\pL+(?: \pL+)?: )`)
	praise    = regexp.MustCompile(`^ (?:with (?:no|\d)|and flawless)`)

	// The three ways in which guesses are shared: "| 2 guesses", "(2/5)", and a row for each, "2 | 100% match".
	guessCount = regexp.MustCompile(`^(\d+) +(\pL+)`)
	guessTally = regexp.MustCompile(`\((\d+|[xX])/5\)`)
	guessRow   = regexp.MustCompile(`(?:(\d)[\x{FE0F}\x{20E3}]*)? *\\?\| *(\d+) ?%`)

	remark = regexp.MustCompile(`(?i)\b(?:flawless|(?:no|\d+) (?:hint|mistake|backtrack|redraw)s?)\b`)
)

// beforeLink returns the part of a body that is the share text's own.
func beforeLink(body string) string {
	own, _, _ := strings.Cut(body, link)
	return own
}

// readTime reads the time that follows a heading. Any later one is somebody else's.
func readTime(game Game, body string) (time.Duration, error) {
	score := strings.TrimLeft(body, filler)
	written := clock.FindString(score)
	restOfLine, _, _ := strings.Cut(score[len(written):], "\n")
	// In a chat, "10:32 Ann: yes" may follow a line that ends with a puzzle's name.
	if written == "" || !hasBar(body) && speaker.MatchString(restOfLine) {
		return 0, errNoScore
	}
	hasOtherWords := strings.ContainsFunc(restOfLine, unicode.IsLetter) && !praise.MatchString(restOfLine)
	if hasOtherWords && !isMeantAsShare(game, body) {
		return 0, errNoScore
	}

	var elapsed time.Duration
	if parts := goodClock.FindStringSubmatch(written); parts != nil {
		units := []time.Duration{time.Hour, time.Minute, time.Minute, time.Second}
		for i, unit := range units {
			count, _ := strconv.Atoi(parts[i+1]) // a part that is left out gives 0
			elapsed += time.Duration(count) * unit
		}
	}
	if elapsed == 0 || elapsed >= longestTime {
		return 0, fmt.Errorf("has the time %.20s, which cannot be; a time is written as 1:07 or 1:02:33", written)
	}
	return elapsed, nil
}

func readGuesses(game Game, body string) (guesses int, lost bool, err error) {
	count := guessCount.FindStringSubmatch(strings.TrimLeft(body, filler))
	tally := guessTally.FindStringSubmatch(beforeLink(body))
	rows := guessRow.FindAllStringSubmatch(beforeLink(body), -1)
	switch {
	case count != nil && (isMeantAsShare(game, body) || strings.HasPrefix(count[2], "guess")):
		return checkGuesses(count[1])
	case tally != nil && strings.EqualFold(tally[1], "x"):
		return MostGuesses, true, nil
	case tally != nil:
		return checkGuesses(tally[1])
	case len(rows) == 0:
		return 0, false, errNoScore
	}

	last := rows[len(rows)-1]
	tried := last[1]
	if tried == "" { // the rows have lost their numbers
		tried = strconv.Itoa(len(rows))
	}
	switch {
	case last[2] == "100":
		return checkGuesses(tried)
	case tried == strconv.Itoa(MostGuesses):
		return MostGuesses, true, nil
	}
	return 0, false, fmt.Errorf("breaks off after guess %s; copy the whole text with Share on LinkedIn", tried)
}

func checkGuesses(digits string) (guesses int, lost bool, err error) {
	guesses, err = strconv.Atoi(digits)
	if err != nil || guesses < 1 || guesses > MostGuesses {
		return 0, false, fmt.Errorf("has %.12s guesses, which cannot be; the game allows 1 to %d", digits, MostGuesses)
	}
	return guesses, false, nil
}

// readRemarks gathers what an English text says of hints and mistakes. That stands on the score's line and the next.
func readRemarks(body string) string {
	lines := strings.SplitN(strings.TrimLeft(beforeLink(body), filler), "\n", 3)
	near := strings.Join(lines[:min(len(lines), 2)], "\n")
	return strings.ToLower(strings.Join(remark.FindAllString(near, -1), " · "))
}

package input

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"puzzle-arena/internal/daily"
)

// longestLog bounds the text that is searched for share texts. Years of a lively chat fit.
const longestLog = 16 << 20

var errNoShare = errors.New("this holds no share text; on LinkedIn, finish a game, press Share and copy the text")

// A ShareText is the error of a text that holds a player's results in place of a puzzle.
type ShareText struct{ Shares []daily.Share }

func (t *ShareText) Error() string {
	lacks := "puzzle"
	if len(t.Shares) > 0 && t.Shares[0].Game.Guessed {
		lacks = "clues"
	}
	return "this holds no " + lacks + `: it is LinkedIn's share text, whose result "history add" records`
}

// ReadShares returns the share texts in a text, or an error if there is none.
func ReadShares(r io.Reader) ([]daily.Share, error) {
	text := newCleanText(r)
	shares, err := findShares(text)
	switch {
	case errors.Is(text.failure(), errBinary):
		return nil, errors.New("this is not text; on LinkedIn, press Share and copy the text")
	case text.failure() != nil:
		return nil, text.failure()
	}
	return shares, err
}

// HoldsShares reports whether a share text is near the start of a text. It is quick however long that is.
func HoldsShares(text string) bool {
	head, _ := io.ReadAll(newCleanText(strings.NewReader(text[:min(len(text), headSize)]))) // it never fails
	return len(daily.Find(string(head))) > 0
}

// startsWithShares reports whether the head of a text is to be read as share texts.
func startsWithShares(head string) bool {
	_, isCut := daily.Cut(head)
	return isCut || len(daily.Find(head)) > 0
}

// asShareText reads the rest of a cleaned text, and returns a *ShareText or the reason why it is none.
func asShareText(text io.Reader) error {
	shares, err := findShares(text)
	if err != nil {
		return err
	}
	return &ShareText{Shares: shares}
}

func findShares(text io.Reader) ([]daily.Share, error) {
	log, _ := io.ReadAll(io.LimitReader(text, longestLog+1)) // a cleanText keeps its failure to itself
	if len(log) > longestLog {
		return nil, fmt.Errorf("the text is over the limit of %d MB; give it in parts", longestLog>>20)
	}
	if share, isCut := daily.Cut(string(log)); isCut {
		return []daily.Share{share}, nil
	}
	shares := daily.Find(string(log))
	if len(shares) == 0 {
		return nil, errNoShare
	}
	return shares, nil
}

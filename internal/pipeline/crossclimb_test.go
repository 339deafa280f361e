package pipeline

import (
	"strings"
	"testing"

	"puzzle-arena/internal/games"
)

func TestACrossclimbIsAnsweredOrGetsItsCause(t *testing.T) {
	for _, c := range []struct {
		text   string
		status games.Status
		says   string
	}{
		{"Crossclimb: FARE CORD CARE WORD CARD", games.Answered, "FARE 100%\nCARE 100%\nCARD 100%\nCORD"},
		{`{"kind": "crossclimb", "length": 4, "clues": ["Thin rope"], "known": ["CO.D"]}`, games.Answered, "CORD"},
		{"Crossclimb: FARE CORD CARE WORD FISH", games.Unsolved, "make no ladder"},
		{"Crossclimb: FARE CRANE", games.Invalid, "4 and 5 letters"},
		{"Crossclimb\na\nb\nc\nd\ne\nf", games.Invalid, "not 6"},
		{"Crossclimb #686 | 1:07", games.Invalid, "share text"},
	} {
		r := pasteWith(t, games.Options{}, c.text)
		var said string
		if r.Err != nil {
			said = r.Err.Error()
		} else {
			said = r.Problem.Draw(r.Answer)
		}
		if r.Status != c.status || !strings.Contains(said, c.says) {
			t.Errorf("%q is %s: %s", c.text, r.Status, said)
		}
	}
}

package crossclimb

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"Crossclimb 4\n1. Thin rope = C..D\n- Wild pigs (4)\nEnds: Two pets = C... / ....",
		"Crossclimb: CORD WORD CARD",
		"Thin rope (4)\nThe top + bottom rows = Opposites",
		`{"length":4,"clues":["Rope",""],"known":["","b..e"],"wrong":[["cord"],[]],` +
			`"ends":"Pets","known_ends":["C...",""],"wrong_ends":["cats"]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?") // as package input hands it over
		Resembles(text)
		if p, _, err := ParseText(text, UsualLength); err == nil {
			wantRoundTrip(t, p)
		}
		if p, err := ParseJSON([]byte(text)); err == nil {
			wantRoundTrip(t, p)
		}
	})
}

func wantRoundTrip(t *testing.T, p Puzzle) {
	written, _ := p.MarshalJSON()
	again, err := ParseJSON(written)
	if err != nil {
		t.Fatalf("%s does not read back: %v", written, err)
	}
	if rewritten, _ := again.MarshalJSON(); !bytes.Equal(rewritten, written) {
		t.Fatalf("%s reads back as %s", written, rewritten)
	}
}

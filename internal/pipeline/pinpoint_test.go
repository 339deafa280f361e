package pipeline

import (
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
)

func bestGuess(r Result) string { return r.Answer.(games.PinpointGuesses)[0].Word }

func TestPastedCluesAreAnswered(t *testing.T) {
	for _, c := range []struct {
		text  string
		clues []string
		best  string // empty where so few clues leave it open
	}{
		{"1. Kettle\n2. Ear\n3. Steel", []string{"Kettle", "Ear", "Steel"}, "drum"},
		{"\uFEFF```\r\n• Kettle\r\n• Ear\r\n•\u00A0“Steel”\r\n```", []string{"Kettle", "Ear", "Steel"}, "drum"},
		{"\xff\xfee\x00a\x00r\x00;\x00o\x00i\x00l\x00", []string{"ear", "oil"}, ""},
		{"Clue 3: STEEL", []string{"STEEL"}, ""},
		{"kettle, ear", []string{"kettle", "ear"}, ""},
		{"Paris, France\nRome, Italy", []string{"Paris, France", "Rome, Italy"}, ""},
		{"Ice cream", []string{"Ice cream"}, ""},
		{"Café", []string{"Café"}, ""},
		{"Oil (55 gallons) 🛢", []string{"Oil (55 gallons) 🛢"}, ""},
		{"Oil (55 gallons) 🛢, Ear, Snare", []string{"Oil (55 gallons) 🛢", "Ear", "Snare"}, "drum"},
		{"kettle ear steel", []string{"kettle", "ear", "steel"}, "drum"},
		{"ear, Ear", []string{"ear"}, ""},
		{`{"kind": "pinpoint", "clues": ["poker", "baby", "clock"]}`, []string{"poker", "baby", "clock"}, "face"},
	} {
		r := paste(t, c.text)
		clues, _ := r.Problem.(games.PinpointClues)
		if r.Status != games.Answered || !slices.Equal(clues, c.clues) {
			t.Errorf("%q is %s, as %v: %v", c.text, r.Status, clues, r.Err)
		} else if c.best != "" && bestGuess(r) != c.best {
			t.Errorf("%q gives %s, not %s", c.text, bestGuess(r), c.best)
		}
	}
}

func TestAnUnknownClueIsNamed(t *testing.T) {
	r := paste(t, "kettle, zzyx, ear, steel")
	if r.Status != games.Answered || !strings.Contains(r.Remark, "zzyx") || bestGuess(r) != "drum" {
		t.Errorf("among others: %s, %q, %v", r.Status, r.Remark, r.Err)
	}
	r = paste(t, "zzyx")
	if r.Status != games.Unsolved || !strings.Contains(r.Err.Error(), "zzyx") {
		t.Errorf("alone: %s, %v", r.Status, r.Err)
	}
}

func TestWhatHoldsNoCluesIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"kind": "pinpoint", "clues": []}`:            "one to five clues",
		"ant, bee, cow, dog, eel, fox":                 "one to five clues",
		"Pinpoint #12 | 3 guesses":                     "this holds no clues",
		"I will be late for the meeting, start on it.": "this holds no clues",
	} {
		r := paste(t, text)
		if r.Status != games.Invalid || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("%q is %s: %v; want %q", text, r.Status, r.Err, want)
		}
	}
}

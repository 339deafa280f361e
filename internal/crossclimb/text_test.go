package crossclimb

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) Puzzle {
	t.Helper()
	p, _, err := ParseText(text, UsualLength)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func TestTextForms(t *testing.T) {
	for text, want := range map[string]string{
		"Crossclimb\n1. Rope\n2. ___ of war":    `"length":4,"clues":["Rope","___ of war"]`,
		"crossclimb (5 letters):\r\n- Pigs\r\n": `"length":5,"clues":["Pigs"]`,
		"Pigs (5)\nBoo (5) = s__re":             `"length":5,"clues":["Pigs","Boo"],"known":["","S..RE"]`,
		"\x1b[32mThin rope (4)\x1b[0m":          `"length":4,"clues":["Thin rope"]`,
		"Crossclimb: CORD, WORD":                `"length":4,"clues":["",""],"known":["CORD","WORD"]`,
		"Rope\nThe top + bottom rows = Logs":    `"length":4,"clues":["Rope"],"ends":"Logs"`,
		"Rope (4)\nEnds: Logs = F... / ....":    `"length":4,"clues":["Rope"],"ends":"Logs","known_ends":["F...",""]`,
	} {
		got, _ := json.Marshal(parse(t, text))
		if string(got) != `{"kind":"crossclimb",`+want+`}` || !Resembles(text) {
			t.Errorf("%q is read as %s, and resembles the form: %v", text, got, Resembles(text))
		}
	}
	for _, text := range []string{"", "Crossclimb", "Poker\nBaby\nClock", "Oil (55)", "Crossclimb is fun\nSo is Zip"} {
		if Resembles(text) {
			t.Errorf("%q is taken for a Crossclimb", text)
		}
	}
}

func TestBadInputGetsItsCause(t *testing.T) {
	const start = `{"kind":"crossclimb","length":4,"clues":["a","b"]`
	for text, want := range map[string]string{
		"a\nb\nc\nd\ne\nf":              "one to five clues, and one more for its ends, not 6",
		"Crossclimb 4":                  "not 0",
		"CORD CRANE":                    "these have 4 and 5 letters",
		"Crossclimb 5\nRope (4)":        "these have 5 and 4 letters",
		"Rope (12)":                     "3 to 6 letters here, not 12",
		"CORD CORD":                     "entered twice",
		"a\nEnds: b\nEnds: c":           "one clue for its ends",
		strings.Repeat("a ", 200):       "the clue has 399 characters",
		strings.Repeat("a\n", 10_000):   "too long",
		`{"clues":["a"]}`:               `needs "length"`,
		`{"length":"4","clues":["a"]}`:  `"length" must be a whole number`,
		`{"length":4,"clues":"a"}`:      `"clues" must be a list`,
		`{"length":4,"clues":[" "]}`:    "row 1 has neither a clue nor a letter",
		start + `,"known":["C..D"]}`:    "an entry for each clue: 2, not 1",
		start + `,"known":["","CÖRD"]}`: "row 2: \"CÖRD\" may hold only the letters A to Z",
		start + `,"known":["CO",""]}`:   "has 2 letters, and the words of this ladder have 4",
		start + `,"known_ends":["A"]}`:  "an entry for each end",
	} {
		_, _, err := ParseText(text, UsualLength)
		if strings.HasPrefix(text, "{") {
			_, err = ParseJSON([]byte(text))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", text, err, want)
		}
	}
}

func TestJSONKeepsThePlayersMarks(t *testing.T) {
	p := Sample()
	p.Rows[1].Known = "F..E"
	p.Rows[2].Wrong = []string{"TERM"}
	p.Bottom = "WOOD"
	p.WrongEnds = []string{"FARM"}
	data, _ := json.Marshal(p)
	back, err := ParseJSON(data)
	if err != nil || !reflect.DeepEqual(back, p) {
		t.Errorf("%s comes back as %+v: %v", data, back, err)
	}
}

func TestSightsOfOnePuzzleAddUp(t *testing.T) {
	p := Puzzle{Length: 4}
	sights := []string{"Thin rope", "Bus price\nthin rope. = CO..", "Thin rope", "Thin rope = CORD", "CORD"}
	for _, sight := range sights {
		var ok bool
		if p, ok = p.Add(parse(t, sight)); !ok {
			t.Fatalf("%q does not add to %+v", sight, p)
		}
	}
	p, _ = p.Add(Puzzle{Length: 4, Ends: "Logs"})
	if want := parse(t, "Thin rope = CORD\nBus price\nEnds: Logs"); !reflect.DeepEqual(p, want) {
		t.Errorf("the sights add up to %+v", p)
	}
	for _, other := range []string{"Wild pigs (5)", "a\nb\nc\nd", "Thin rope\nEnds: Two trees"} {
		if same, ok := p.Add(parse(t, other)); ok || !reflect.DeepEqual(same, p) {
			t.Errorf("%q is added, and gives %+v", other, same)
		}
	}
}

func TestVerifyNamesEachFault(t *testing.T) {
	p := parse(t, "a = C...\nb\nc\nd\ne")
	p.WrongEnds = []string{"FAME"}
	const words = "CORD FARE WORD CARD CARE"
	for _, c := range []struct{ words, ladder, fault string }{
		{words, "FIRE FARE CARE CARD CORD WORD WOOD", ""},
		{words, "WORD CORD CARD CARE FARE", ""},
		{words, "FARE CARD CARE CORD WORD", "CARD is not one letter from FARE"},
		{words, "FIRE FARE CARE CARD CORD WORD FOOD", "FOOD is not one letter from WORD"},
		{words, "CARE FARE CARE CARD CORD WORD WOOD", "twice"},
		{words, "FAME FARE CARE CARD CORD WORD WOOD", "struck out"},
		{words, "BARE CARE CARD CORD WORD", "not made of the words"},
		{words, "FARE CARE", "five words or seven"},
		{"WORD FARE CORD CARD CARE", "", "does not have the letters C..."},
		{"CORD FARES WORD CARD CARE", "", "does not have 4 letters"},
		{"CORD", "", "1 words answer 5 clues"},
	} {
		err := Verify(p, Answer{Words: strings.Fields(c.words), Ladder: strings.Fields(c.ladder)})
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s as %s gives %v, want %q", c.words, c.ladder, err, c.fault)
		}
	}
}

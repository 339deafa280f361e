package pinpoint

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

var lists = map[string][]string{
	"1. Kettle\n2. Ear":                      {"Kettle", "Ear"},
	"1) Kettle 2) Ear 3) Steel":              {"Kettle", "Ear", "Steel"},
	"Clue 3: STEEL":                          {"STEEL"},
	"kettle, ear":                            {"kettle", "ear"},
	"kettle; ear;":                           {"kettle", "ear"},
	"kettle\tear":                            {"kettle", "ear"},
	"Mars, Venus, and Saturn":                {"Mars", "Venus", "Saturn"},
	"• Kettle\r\n- Ear\r\n* **Steel**":       {"Kettle", "Ear", "Steel"},
	"Pinpoint #512\n1️⃣ Kettle\n2️⃣ Ear":     {"Kettle", "Ear"},
	"```\n“Kettle”\n“Ear”\n```":              {"Kettle", "Ear"},
	"Paris, Texas\nRome, Georgia":            {"Paris, Texas", "Rome, Georgia"},
	"Cars (Ford, Fiat), Trucks":              {"Cars (Ford, Fiat)", "Trucks"},
	"Ice cream":                              {"Ice cream"},
	"ice cream":                              {"ice cream"},
	"Statue of Liberty":                      {"Statue of Liberty"},
	"Café":                                   {"Café"},
	"Oil (55 gallons) 🛢":                     {"Oil (55 gallons) 🛢"},
	"kettle ear steel":                       {"kettle", "ear", "steel"},
	"ear, Ear":                               {"ear"},
	"Café, cafe":                             {"Café"},
	"\x1b[1;31mKettle\x1b[0m, Ear":           {"Kettle", "Ear"},
	"Ice \x1b[01m\x1b[Kcream\x1b[m\nPine":    {"Ice cream", "Pine"},
	"zzyx":                                   {"zzyx"},
	"9V, AA, 3.5 mm":                         {"9V", "AA", "3.5 mm"},
	"Rice\nPlum\nBread\nThe proof is in the": {"Rice", "Plum", "Bread", "The proof is in the"},
}

func TestParseReadsLists(t *testing.T) {
	for text, want := range lists {
		if got, err := Parse(text); err != nil || !slices.Equal(got.Clues, want) {
			t.Errorf("%q gives %q, %v; want %q", text, got.Clues, err, want)
		}
	}
}

func TestColourCodesAreNoPartOfAClue(t *testing.T) {
	got, err := NewPuzzle("Ice \x1b[31mcream\x1b[0m")
	if err != nil || !slices.Equal(got.Clues, []string{"Ice cream"}) {
		t.Errorf("got %q, %v", got.Clues, err)
	}
}

func TestParseRefusesWhatIsNoPuzzle(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "one to five clues",
		" , ; ":                        "one to five clues",
		"ant, bee, cow, dog, eel, fox": "one to five clues, not 6",
		"Pinpoint #12 | 3 guesses":     "this holds no clues",
		"🤔 🤔 📌 ⬜ ⬜ (3/5)\nlnkd.in/pinpoint.": "score card",
		strings.Repeat("a", 2*maxClueLength): "at most 200",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v; want %q", text, err, want)
		}
	}
}

func TestParseNeverTakesStrayTextForClues(t *testing.T) {
	for _, text := range []string{
		"See you at the station tomorrow",
		"Hi Sam, are you coming tonight? Let me know.",
		"Thanks, I will send it over.\nBest,\nAlex",
		"The quick brown fox jumps over the lazy dog",
		"https://example.com/a", "sam@example.com", "func main() {}", "/usr/share/dict",
		"4111111111111111", "\xff\xfe\x01",
	} {
		if puzzle, err := Parse(text); !errors.Is(err, ErrNotClues) {
			t.Errorf("%q gives %q, %v", text, puzzle.Clues, err)
		}
	}
}

func TestParseJSONNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		`{"kind": "pinpoint", "clues": "ear"}`: "list of one to five strings",
		`{"kind": "pinpoint", "clues": [" "]}`: "one to five clues",
		`{"kind": "zip", "clues": ["ear"]}`:    `not "pinpoint"`,
		`{"kind"`:                              "not a Pinpoint puzzle",
	} {
		if _, err := ParseJSON([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v; want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range lists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzle, err := Parse(text)
		if err != nil {
			return
		}
		data, err := puzzle.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := ParseJSON(data); err != nil || !slices.Equal(again.Clues, puzzle.Clues) {
			t.Fatalf("%q comes back from JSON as %q, %v", puzzle.Clues, again.Clues, err)
		}
	})
}

package pinpoint

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"puzzle-arena/pinpoint/internal/guess"
	built "puzzle-arena/resources/pinpoint"
)

func solve(t testing.TB, clues string, wrong ...string) Answer {
	t.Helper()
	answer, err := Solve(t.Context(), Puzzle{Clues: strings.Split(clues, "|")}, wrong...)
	if err != nil {
		t.Fatalf("%s: %v", clues, err)
	}
	return answer
}

func words(answer Answer) []string {
	var words []string
	for _, guess := range answer.Guesses {
		words = append(words, strings.ToLower(guess.Word))
	}
	return words
}

func TestEachKindOfLinkIsFoundAndExplained(t *testing.T) {
	for _, c := range []struct{ clues, word, reason string }{
		{"poker|baby|clock", "face", "poker face"},
		{"KETTLE|Ear|Steel", "drum", "kettledrum"},
		{"Oil (55 gallons) 🛢|Ear|Snare", "drum", "oil drum"},
		{"Ice cream|Traffic|Pine", "cone", "ice cream cone"},
		{"A promise|A record|The ice|A leg", "break", "break a promise"},
		{"Mars|Venus|Saturn|Neptune", "planet", "Mars is a planet"},
		{"Turtles|Eggs|Tacos|Snails", "shell", "Turtles have shells"},
		{"Combs|Saws|Zippers|Sharks", "tooth", "Combs have teeth"},
		{"Louvre|Café|Crêpe|Baguette|Bordeaux", "France", "Louvre"},
	} {
		best := solve(t, c.clues).Guesses[0]
		explained := strings.Contains(best.Reasons[0], c.reason) && len(best.Reasons) == strings.Count(c.clues, "|")+1
		if best.Word != c.word || !explained {
			t.Errorf("%s gives %+v; want %s, for %q", c.clues, best, c.word, c.reason)
		}
	}
}

func TestAClueIsFoundInsideAnIdiom(t *testing.T) {
	for clues, want := range map[string]string{
		"Hatchet|Treasure|Corpse": "bury the hatchet",
		"Breath|Horses|Tongue":    "hold one's breath",
	} {
		guesses := solve(t, clues).Guesses
		if !slices.ContainsFunc(guesses, func(g Guess) bool { return g.Reasons[0] == want }) {
			t.Errorf("%s gives %+v; want %q", clues, guesses, want)
		}
	}
}

func TestAnUnknownClueIsNamedAndTheRestUsed(t *testing.T) {
	answer := solve(t, "poker|zzyx|baby|🛢|clock")
	best := answer.Guesses[0]
	named := slices.Equal(answer.Unknown, []string{"zzyx", "🛢"}) && slices.Equal(best.Unlinked, []int{1, 3})
	if best.Word != "face" || !named || best.Reasons[4] != "clock face" {
		t.Errorf("got %+v, with %q unknown", best, answer.Unknown)
	}
	_, err := Solve(t.Context(), Puzzle{Clues: []string{"zzyx"}})
	if !errors.Is(err, ErrUnknownClues) || !strings.Contains(err.Error(), "zzyx") {
		t.Errorf("no known clue gives %v", err)
	}
}

func TestNoFormOfAClueOrOfAWrongWordIsGuessed(t *testing.T) {
	for _, word := range words(solve(t, "Dogs|Cat|Mice|Running", "Animals", "pet")) {
		if slices.Contains([]string{"dog", "cats", "cat", "mouse", "run", "animal", "pet", "pets"}, word) {
			t.Errorf("%q is guessed", word)
		}
	}
}

func TestFormsOfOneWordAreOneGuess(t *testing.T) {
	for clues, forms := range map[string][]string{
		"Berlin|Bratwurst|Oktoberfest|BMW": {"germany", "german"},
		"Planes|Birds|Kites|Bats":          {"fly", "flying", "flies"},
	} {
		isOther := func(word string) bool { return !slices.Contains(forms, word) }
		guessed := slices.DeleteFunc(words(solve(t, clues)), isOther)
		if len(guessed) != 1 {
			t.Errorf("%s gives %q", clues, guessed)
		}
	}
}

func TestOffensiveWordsCannotBeGuessed(t *testing.T) {
	g, err := embedded()
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range g.tables.Words {
		if slices.Contains([]string{"ass", "bitch", "fuck", "shit", "whore", "porn", "negro"}, word.Term) {
			t.Errorf("%q may be guessed", word.Term)
		}
	}
}

func TestConfidenceFollowsTheEvidence(t *testing.T) {
	for clues, sure := range map[string]bool{
		"poker|baby|clock|cliff":       true,
		"poker":                        false,
		"volcano|spoon|Tuesday|violin": false,
	} {
		guesses := solve(t, clues).Guesses
		var sum float64
		for i, guess := range guesses {
			sum += guess.Confidence
			if i > 0 && guess.Confidence > guesses[i-1].Confidence {
				t.Errorf("%s: %s is out of order", clues, guess.Word)
			}
		}
		if guesses[0].Sure != sure || sum > 1.005 {
			t.Errorf("%s gives %+v, and chances that add up to %.3f", clues, guesses[0], sum)
		}
	}
}

func TestAClueWithoutALinkIsShownAsThat(t *testing.T) {
	best := solve(t, "poker|baby|clock|cliff|tellurium").Guesses[0]
	if best.Word != "face" || !slices.Equal(best.Unlinked, []int{4}) || best.Reasons[4] != "no link to tellurium" {
		t.Errorf("got %+v", best)
	}
}

func TestAnswersDoNotDependOnOtherCalls(t *testing.T) {
	want := solve(t, "Tango|Waltz")
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			_, _ = Solve(t.Context(), Puzzle{Clues: []string{"Waltz", "Tango", "Foxtrot"}}, "dance")
			got, err := Solve(t.Context(), Puzzle{Clues: []string{"Tango", "Waltz"}})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %q, %v; want %q", words(got), err, words(want))
			}
		})
	}
	calls.Wait()
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, Puzzle{Clues: []string{"ear"}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheTablesAreSmallEnoughAndCarryTheirCredits(t *testing.T) {
	g, err := embedded()
	if err != nil {
		t.Fatal(err)
	}
	if size := len(built.Tables) + len(built.Ranker); size > 45e6 {
		t.Errorf("%d bytes are embedded", size)
	}
	credited := []string{"ShareAlike 4.0", "Wikipedia", "Wiktionary", "ConceptNet", "FrequencyWords", "Princeton"}
	for _, name := range credited {
		if !strings.Contains(g.tables.Credits, name) {
			t.Errorf("the credits lack %s", name)
		}
	}
}

func FuzzSolve(f *testing.F) {
	for _, clue := range []string{"(only an aside)", "of", "one's", "((", "ǅ İ ß", "a a a a a a", "Drag-and-"} {
		f.Add(clue)
	}
	f.Fuzz(func(t *testing.T, clue string) {
		guesses := solve(t, "ear|"+strings.ReplaceAll(clue, "|", " ")).Guesses
		if len(guesses) == 0 || len(guesses[0].Reasons) != 2 {
			t.Fatalf("got %+v", guesses)
		}
	})
}

var fiveClues = Puzzle{Clues: []string{"Ice cream", "Traffic", "Pine", "Nose (of a rocket)", "Snow"}}

// BenchmarkFirstGuess includes loading the tables.
func BenchmarkFirstGuess(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		g, err := newGuesser(built.Tables, built.Ranker)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := g.Solve(b.Context(), fiveClues); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLaterGuess has one new clue, as after a key, or five with new candidates, as after a paste.
func BenchmarkLaterGuess(b *testing.B) {
	g, err := newGuesser(built.Tables, built.Ranker)
	if err != nil {
		b.Fatal(err)
	}
	for _, fresh := range []int{1, MaxClues} {
		b.Run(fmt.Sprint(fresh, " new"), func(b *testing.B) {
			for b.Loop() {
				if fresh == MaxClues {
					b.StopTimer()
					g.tables = guess.NewLibrary(g.tables.Table)
					b.StartTimer()
				}
				for _, clue := range fiveClues.Clues[MaxClues-fresh:] {
					delete(g.clues, clue)
				}
				if _, err := g.Solve(b.Context(), fiveClues); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAReasonClaimsNoMoreThanTheTablesBearOut(t *testing.T) {
	for _, c := range []struct{ clues, want, never string }{
		{"Mercury|Venus|Mars", "Mercury is a planet", "has a planet"},
		{"The table|An alarm|A record|The stage", "set the table", "settable"},
		{"Granite|Basalt|Marble", "Basalt is a rock", "has a"},
		{"Comb|Shark|Zipper|Gear", "Comb has a tooth", "a plastic"},
		{"Sofa|Table|Chair|Bed", "Bed is a kind of furniture", "cushion is a kind"},
		{"Hawk|Sparrow|Robin", "Hawk is a bird", "has a bird"},
		{"Rake|Hoe|Trowel|Wheelbarrow", "garden", "is a garden"},
		{"Acrobat|Clown|Ringmaster", "circus", "can be circus"},
		{"Decaf|Espresso|Latte", "coffee", "is coffee"},
		{"Vending machines|Mailboxes|Toasters", "Vending machines", "machines has"},
	} {
		var reasons []string
		for _, guess := range solve(t, c.clues).Guesses {
			reasons = append(reasons, guess.Reasons...)
		}
		all := strings.Join(reasons, "; ")
		if !strings.Contains(all, c.want) || strings.Contains(all, c.never) {
			t.Errorf("%s: want %q and never %q, got %s", c.clues, c.want, c.never, all)
		}
	}
}

package pinpoint

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
)

type player struct {
	*screentest.Desk
	*pinpointScreen
	t *testing.T
}

func newPlayer(t *testing.T) player {
	desk := screentest.New(t)
	s := newScreen(desk.Host)
	desk.Show(s)
	return player{Desk: desk, pinpointScreen: s, t: t}
}

func (p player) write(clues ...string) {
	for i, clue := range clues {
		p.form.fields[i].SetText(clue)
	}
	p.Settle()
}

func (p player) paste(into int, text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	p.form.fields[into].TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	p.Settle()
}

func (p player) expectFields(want ...string) {
	p.t.Helper()
	if got := p.form.texts(); !slices.Equal(got, want) {
		p.t.Fatalf("the fields hold %q, not %q", got, want)
	}
}

func (p player) best() *card { return p.list.cards[0] }

func (p player) tap(button fyne.Tappable) {
	test.Tap(button)
	p.Settle()
}

func TestGuessesFollowTheTypingAndNameAnUnknownWord(t *testing.T) {
	p := newPlayer(t)
	p.Expect("What links the clues?")
	p.write("Poker", "Baby", "zzyx", "Clock")
	p.Expect("poker face", "clock face", "Sure", "Not known, and left out: zzyx.")
	if entries := p.Entries(); len(entries) != 0 {
		t.Errorf("typing alone saved %d entries", len(entries))
	}
	p.Tap("Clear")
	p.expectFields()
	p.Expect("What links the clues?")
}

func TestMarksAreSavedInOneEntryAndComeBackWithIt(t *testing.T) {
	p := newPlayer(t)
	p.write("Poker", "Baby", "Clock")
	p.tap(p.best().wrong)
	second := p.best().word.String()
	if second == "face" {
		t.Fatal("the word that was struck out is still offered")
	}
	p.tap(p.best().right)
	entries := p.Entries()
	if len(entries) != 1 || entries[0].Title != "Pinpoint in 3 guesses" {
		t.Fatalf("the history holds %+v", entries)
	}
	entry, err := p.Store().Get(t.Context(), entries[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	result, err := history.Restore(entry)
	guesses, _ := result.Answer.(games.PinpointGuesses)
	if err != nil || guesses[0].Word != second {
		t.Fatalf("the entry gives %+v, %v", guesses, err)
	}

	p.Tap("Next puzzle")
	p.Receive(screen.Parcel{Entry: &entry})
	p.Settle()
	p.expectFields("Poker", "Baby", "Clock")
	p.Expect("Marked right", "Struck out:")
	p.Tap("Undo")
	p.Tap("face")
	if best, count := p.best().word.String(), len(p.Entries()); best != "face" || count != 1 {
		t.Errorf("after taking both marks back the best guess is %q, and there are %d entries", best, count)
	}
}

func TestAPuzzleTypedOverAnotherStartsAfresh(t *testing.T) {
	p := newPlayer(t)
	p.write("Poker", "Baby", "Clock")
	p.tap(p.best().right)
	p.write("Kettle", "Ear", "Steel")
	p.tap(p.best().right)
	if entries := p.Entries(); len(entries) != 2 || !p.Says("steel drum") {
		t.Fatalf("the history holds %+v", entries)
	}
}

func TestAListInOneFieldIsShownAsSeveralClues(t *testing.T) {
	p := newPlayer(t)
	p.write("kettle ear steel")
	p.Expect("Read as 3 clues", "eardrum")
	p.form.fields[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	p.Settle()
	p.expectFields("kettle", "ear", "steel")
}

func TestPastingIntoAField(t *testing.T) {
	p := newPlayer(t)
	p.paste(0, "1. Kettle\r\n2. Ear")
	p.expectFields("Kettle", "Ear")
	p.paste(2, "Clue 3: Steel")
	p.paste(3, "Oil, Snare")
	p.expectFields("Kettle", "Ear", "Steel", "Oil", "Snare")

	p.paste(0, "Pinpoint #12 | 3 guesses")
	p.Expect("Recorded Pinpoint #12")
	p.paste(0, "a1, b2, c3, d4, e5, f6")
	p.Expect("one to five clues")
	p.expectFields("Kettle", "Ear", "Steel", "Oil", "Snare")

	p.paste(1, "Mars; Venus")
	p.expectFields("Mars", "Venus")
	p.paste(2, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
	if len(p.Sent[""]) != 1 {
		t.Errorf("a chess position pasted into an empty field was not sent on; the fields hold %q", p.form.texts())
	}
}

func TestAPasteFromTheWindowIsAnsweredAndSaved(t *testing.T) {
	p := newPlayer(t)
	result := pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte("Mars, Venus, Saturn")))
	if !Spec.Takes(screen.Parcel{Result: &result}) || Spec.Takes(screen.Parcel{Result: &pipeline.Result{}}) {
		t.Fatal("the screen takes the wrong parcels")
	}
	p.Receive(screen.Parcel{Result: &result})
	p.Settle()
	p.Expect("Mars is a planet")
	if entries := p.Entries(); len(entries) != 1 || strings.Contains(entries[0].Text+entries[0].Title, "planet") {
		t.Errorf("the history holds %+v", entries)
	}
}

func TestNoSpoilersHoldsTheGuessBack(t *testing.T) {
	p := newPlayer(t)
	p.Host.Change(func(v *settings.Values) { v.NoSpoilers = true })
	p.write("Poker", "Baby", "Clock")
	p.Tap("Hint")
	p.Tap("Hint")
	p.Expect("f _ _ _")
	if p.Says("face") {
		t.Fatal("the answer is on show")
	}
	p.Tap("Reveal")
	p.Expect("poker face")
}

func TestGuessesAreCountedByTheCluesOnShow(t *testing.T) {
	p := newPlayer(t)
	p.write("Poker", "Baby", "Clock", "Cliff")
	p.tap(p.best().right)
	p.Expect("Marked right in 4 guesses")
	p.write("Poker", "Baby", "Clock", "Cliff", "Straight")
	p.Expect("Marked right in 4 guesses")
	if entries := p.Entries(); len(entries) != 1 || entries[0].Title != "Pinpoint in 4 guesses" {
		t.Errorf("the history holds %+v", entries)
	}
}

func TestAPasteLosesNoPuzzleInProgress(t *testing.T) {
	p := newPlayer(t)
	p.write("Poker", "Baby")
	p.paste(0, "Mars, Venus")
	if entries := p.Entries(); len(entries) != 2 {
		t.Fatalf("the history holds %+v", entries)
	}
	p.tap(p.best().wrong)
	p.paste(0, "Mars, Venus, Saturn")
	p.expectFields("Mars", "Venus", "Saturn")
	p.Expect("Struck out")
}

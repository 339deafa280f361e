package crossclimb

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
)

type player struct {
	*screentest.Desk
	*climbScreen
	t *testing.T
}

func newPlayer(t *testing.T) player {
	desk := screentest.New(t)
	s := newScreen(desk.Host)
	desk.Show(s)
	return player{Desk: desk, climbScreen: s, t: t}
}

func (p player) tap(button fyne.Tappable) {
	test.Tap(button)
	p.Settle()
}

func (p player) paste(text string) {
	clipboard := test.NewClipboard()
	clipboard.SetContent(text)
	p.form.clues[0].TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	p.Settle()
}

// shown spells the cards: a marked letter in capitals, any other in lower case, and a dot for one held back.
func (p player) shown() string {
	var words []string
	for _, c := range p.board.cards {
		if !c.panel.Visible() {
			continue
		}
		word := ""
		for _, l := range c.letters[:p.form.length] {
			text := strings.ReplaceAll(l.text.String(), " ", ".")
			if l.face.Fill != kit.ColorPrimaryWash {
				text = strings.ToLower(text)
			}
			word += text
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func (p player) expectShown(want string) {
	p.t.Helper()
	if got := p.shown(); got != want {
		p.t.Fatalf("the board shows %q, not %q", got, want)
	}
}

const sampleLadder = "fire fAre Care carD cOrd Word woOd"

func TestItHelpsFromTheFirstClueInAnyLine(t *testing.T) {
	p := newPlayer(t)
	p.Expect("Climb the ladder")
	p.form.clues[2].SetText("Price of a bus ride")
	p.Settle()
	p.expectShown("fare")
	p.Expect("4 more clues")
	p.tap(p.board.cards[0].right)
	if got := p.form.letters[2].Text; got != "FARE" {
		t.Errorf("the line's letters are %q", got)
	}
	p.form.letters[2].SetText("fares")
	p.Settle()
	p.Expect("has 5 letters")
	p.expectShown("")
}

func TestMarksRankAgainAndComeBackFromOneEntry(t *testing.T) {
	p := newPlayer(t)
	p.Tap("Try a sample")
	p.expectShown(sampleLadder)
	p.tap(p.board.cards[1].right)
	p.tap(p.board.cards[4].wrong)
	struck := p.shown()
	if p.outcome.answer.Words[0] == "CORD" {
		t.Fatalf("the struck word is still offered: %s", struck)
	}
	p.Tap("Clear")
	p.expectShown("")
	entries := p.Entries()
	if len(entries) != 1 {
		t.Fatalf("the history holds %+v", entries)
	}
	p.Receive(screen.Parcel{Entry: &entries[0]})
	p.Settle()
	p.expectShown(struck)
	p.Tap("CORD")
	p.expectShown(sampleLadder)
	p.Expect("Entered by you")
	if entries := p.Entries(); len(entries) != 1 {
		t.Errorf("reopening made %d entries", len(entries))
	}
}

func TestPastesAddUpUntilAnotherPuzzleComes(t *testing.T) {
	p := newPlayer(t)
	for _, text := range []string{"Crossclimb\nThin rope = CORD", "Price of a bus ride (4)"} {
		result := pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("a paste", []byte(text)))
		if !Spec.Takes(screen.Parcel{Result: &result}) {
			t.Fatalf("%q is not taken: %v", text, result.Err)
		}
		p.Receive(screen.Parcel{Result: &result})
		p.Settle()
	}
	p.expectShown("cord fare")
	p.paste("CARE\nWORD\nCARD")
	p.expectShown("fare Care carD cOrd Word")
	p.paste("The top + bottom rows = " + game.Sample().Ends)
	p.expectShown(sampleLadder)
	p.paste("a\nb\nc\nd\ne\nf")
	p.Expect("not 6")
	p.expectShown(sampleLadder)
	p.paste("Young dogs\nThin rope")
	if entries := p.Entries(); len(entries) != 2 || p.form.clues[0].Text != "Young dogs" {
		t.Errorf("the history holds %d entries, and the board %s", len(entries), p.shown())
	}
}

func TestHintsOnlyGivesALetterAtATimeAndThenTheOrder(t *testing.T) {
	p := newPlayer(t)
	p.Host.Change(func(values *settings.Values) { values.NoSpoilers = true })
	p.paste("Thin rope = C..D\nFARE\nWORD\nCARD\nCARE")
	p.expectShown("c..d fare word card care")
	if p.Says(p.outcome.answer.Rungs[0].Reason) || p.board.cards[0].alternatives[0].tile.Visible() {
		t.Error("a reason or an alternative is on show")
	}
	p.tap(p.board.cards[0].hint)
	p.expectShown("co.d fare word card care")
	p.Hint()
	p.expectShown("cord fare word card care")
	p.Hint()
	p.expectShown("fare Care carD cOrd Word")

	p.Tap("Clear")
	p.Tap("Try a sample")
	p.expectShown(strings.TrimSpace(strings.Repeat(".... ", slots)))
	p.Tap("Reveal")
	p.expectShown(sampleLadder)
}

func TestTheLongestWordsFitANarrowWindow(t *testing.T) {
	p := newPlayer(t)
	p.paste("Crossclimb 6\nLarge notice hung on a wall")
	const narrowest = 360
	for name, content := range map[string]*fyne.Container{"form": p.form.content, "board": p.board.content} {
		if width := content.MinSize().Width + 2*kit.Margin; width > narrowest {
			t.Errorf("the %s needs %v px", name, width)
		}
	}
}

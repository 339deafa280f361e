package crossclimb

import (
	"image"
	"testing"

	shown "puzzle-arena/internal/card"
	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/ui/internal/capture/capturetest"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
)

// played draws the sample with some rows filled in, and the clue of the next.
func played(filled int) *image.RGBA {
	c := shown.Card{Kind: game.Kind, Length: game.UsualLength, Rows: make([]shown.Row, slots)}
	for i, word := range game.SampleWords[:filled] {
		c.Rows[i+1].Letters.Text = word
	}
	c.Rows[filled+1].Clue.Text = game.Sample().Rows[filled].Clue
	return vision.RenderCard(c, false)
}

// expectRows checks that the form has the sample's clues and words, up to a clue without a word.
func (p player) expectRows(last int) {
	p.t.Helper()
	for i, row := range game.Sample().Rows[:last+1] {
		word := game.SampleWords[i]
		if i == last {
			word = ""
		}
		if clue, letters := p.form.clues[i].Text, p.form.letters[i].Text; clue != row.Clue || letters != word {
			p.t.Fatalf("row %d has %q and %q, not %q and %q", i+1, clue, letters, row.Clue, word)
		}
	}
}

func TestSuccessivePicturesAreOnePuzzleAndOneEntry(t *testing.T) {
	p := newPlayer(t)
	for filled := range game.Rows {
		p.Receive(screen.Parcel{Result: new(pipeline.ReadCard(t.Context(), played(filled), ""))})
		p.Settle()
		p.expectRows(filled)
	}
	if words := p.outcome.answer.Words; len(words) != game.Rows || words[4] != "CARE" {
		t.Errorf("the words are %v", words)
	}
	if entries := p.Entries(); len(entries) != 1 {
		t.Errorf("the history has %d entries", len(entries))
	}
}

func TestFollowingGathersTheCluesAsTheyShow(t *testing.T) {
	p := newPlayer(t)
	display := capturetest.New(image.Rect(0, 0, 1400, 1000))
	p.Host.Desktop = display.Desktop()
	display.Show(played(0), image.Pt(500, 100))
	shot, err := p.Host.Desktop.Take(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	p.Receive(screen.Parcel{Result: new(pipeline.ReadCard(t.Context(), shot.Image, "")), Shot: &shot})
	p.Settle()

	p.pane.ToggleFollowing()
	for filled, at := range []image.Point{1: {X: 500, Y: 100}, 2: {X: 60, Y: 300}} { // the page is moved, too
		if filled > 0 {
			display.Show(played(filled), at)
			p.Until(func() bool { return p.form.clues[filled].Text != "" })
			p.expectRows(filled)
		}
	}
	p.Expect("Following")
	p.Hidden()
	p.Settle()
	p.Expect("Following has stopped")
}

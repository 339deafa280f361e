package pinpoint

import (
	"slices"
	"testing"

	shown "puzzle-arena/internal/card"
	"puzzle-arena/internal/pipeline"
	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
)

func (p player) read(tried []string, clues ...string) *pipeline.Result {
	c := shown.Card{Kind: guesser.Kind, Rows: make([]shown.Row, guesser.MaxClues), Tried: tried}
	for i, clue := range clues {
		c.Rows[i].Clue.Text = clue
	}
	return new(pipeline.ReadCard(p.t.Context(), vision.RenderCard(c, false), ""))
}

func (p player) receive(result *pipeline.Result) {
	p.Receive(screen.Parcel{Result: result})
	p.Settle()
}

func TestPicturesFillTheFieldsAndKeepWhatWasMended(t *testing.T) {
	p := newPlayer(t)
	first := p.read([]string{"corn"}, "Kettle", "Eor")
	first.Picture.Card.Rows[1].Clue.Unsure = []string{"Eor"}
	p.receive(first)
	p.expectFields("Kettle", "Eor")
	p.Expect("Check “Eor”")

	p.write("Kettle", "Ear")
	if p.Says("Check “") {
		t.Error("a word that was typed over is still marked")
	}
	p.receive(p.read([]string{"corn", "drums"}, "Kettle", "Eor", "Steel"))
	p.expectFields("Kettle", "Ear", "Steel")
	if slices.ContainsFunc(p.outcome.answer.Guesses, func(g guesser.Guess) bool { return g.Word == "drum" }) {
		t.Error("a tried guess is offered")
	}
	entries := p.Entries()
	if len(entries) != 1 {
		t.Fatalf("the history has %d entries", len(entries))
	}
	kept, err := p.Store().Get(t.Context(), entries[0].ID)
	if err != nil || kept.Picture != nil || string(kept.Entries) != `{"wrong":["corn","drums"]}` {
		t.Fatalf("the entry has the marks %s and a picture of %d bytes: %v", kept.Entries, len(kept.Picture), err)
	}

	p.receive(p.read(nil, "Poker"))
	p.expectFields("Poker")
	if len(p.round.Wrong) > 0 || len(p.Entries()) != 2 {
		t.Errorf("another puzzle has the marks %v, and the history %d entries", p.round.Wrong, len(p.Entries()))
	}
}

func TestASampleIsNotSaved(t *testing.T) {
	p := newPlayer(t)
	p.Receive(screen.Parcel{Result: p.read(nil, "Kettle", "Ear"), Sample: true})
	p.Settle()
	p.expectFields("Kettle", "Ear")
	if entries := p.Entries(); len(entries) > 0 {
		t.Errorf("the history has %+v", entries)
	}
}

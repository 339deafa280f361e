package crossclimb

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/words/english"
	built "puzzle-arena/resources/crossclimb"
)

func solve(t testing.TB, p Puzzle) Answer {
	t.Helper()
	answer, err := Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestTheSampleIsAnsweredWithItsPhraseTheRightWayUp(t *testing.T) {
	answer := solve(t, Sample())
	if got := strings.Join(answer.Ladder, " "); got != "FIRE FARE CARE CARD CORD WORD WOOD" {
		t.Fatalf("the ladder is %s", got)
	}
	for i, step := range answer.Steps(Sample()) {
		if step.Word != answer.Ladder[i] || step.Reason == "" || len(step.Alternatives) == 0 {
			t.Errorf("step %d is %+v", i, step)
		}
	}
	turned := Sample()
	turned.Top = "W..."
	if got := solve(t, turned).Ladder; got[0] != "WOOD" || got[6] != "FIRE" {
		t.Errorf("with a W at the top, the ladder is %v", got)
	}
}

func TestOneClueGetsItsWord(t *testing.T) {
	for text, want := range map[string]string{
		"Price of a bus ride": "FARE",
		"Tug of ___ (3)":      "WAR",
		"Young dogs":          "PUPS",
	} {
		answer := solve(t, parse(t, text))
		if answer.Words[0] != want || answer.Ladder != nil {
			t.Errorf("%s gives %+v", text, answer)
		}
	}
}

func TestStruckAndEnteredWordsAreObeyed(t *testing.T) {
	p := Sample()
	p.Rows[0].Wrong = []string{"CORD"}
	p.WrongEnds = []string{"FIRE"}
	if answer := solve(t, p); answer.Words[0] == "CORD" || answer.Ladder[0] == "FIRE" || answer.Ladder[6] == "FIRE" {
		t.Errorf("a struck word is in %v", answer.Ladder)
	}
	p = Sample()
	p.Rows[1].Known = "XARE" // the tables lack it
	answer := solve(t, p)
	if !slices.Contains(answer.Ladder, "XARE") || !answer.Rungs[1].Entered {
		t.Errorf("the entered word gives %+v", answer)
	}
}

func TestFiveWordsAreOrdered(t *testing.T) {
	for words, want := range map[string]string{
		"FARE CORD CARE WORD CARD": "FARE CARE CARD CORD WORD",
		"QQQA QZZB QQQB ZZZB QQZB": "QQQA QQQB QQZB QZZB ZZZB",
	} {
		if got := strings.Join(solve(t, parse(t, words)).Ladder, " "); got != want {
			t.Errorf("%s are ordered %s", words, got)
		}
	}
	if got := solve(t, parse(t, "BAT CAT HAT MAT RAT")).Ladder; len(got) != Rows {
		t.Errorf("words that all touch are ordered %v", got)
	}
}

func TestWhatCannotBeAnsweredSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"FARE CORD CARE WORD FISH": "make no ladder",
		"Thin rope = QX..":         "no known word that is left has the letters QX..",
		"zzyxq qqzzy":              "no word of “zzyxq qqzzy” is known",
	} {
		if _, err := Solve(t.Context(), parse(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
	answer := solve(t, parse(t, "JAZZ\nFISH\nCORD\nQUIP\nThin rope"))
	if answer.Ladder != nil || answer.Remark != noLadder {
		t.Errorf("words far apart give %+v", answer)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, Sample()); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled solve gives %v", err)
	}
}

func TestTheTablesAreSmallAndOfferNoBlockedWord(t *testing.T) {
	if len(built.Tables) > 20e6 {
		t.Errorf("the tables have %d bytes", len(built.Tables))
	}
	s, err := embedded()
	if err != nil {
		t.Fatal(err)
	}
	shelf, err := s.library.Shelf(UsualLength)
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range shelf.Words {
		if english.IsBlocked(word.Text) {
			t.Errorf("%s may be offered", word.Text)
		}
	}
	if _, err := NewSolver(built.Tables[:1000], built.Ranker); err == nil {
		t.Error("tables that are cut short are taken")
	}
}

func BenchmarkFirstAnswer(b *testing.B) {
	for b.Loop() {
		s, err := NewSolver(built.Tables, built.Ranker)
		if err == nil {
			_, err = s.Solve(b.Context(), Sample())
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkOneClueChanged(b *testing.B) {
	p := Sample()
	solve(b, p)
	for i := 0; b.Loop(); i++ {
		p.Rows[1].Clue = fmt.Sprint("Price of a ride on bus ", i)
		solve(b, p)
	}
}

func BenchmarkOneWordStruck(b *testing.B) {
	p := Sample()
	solve(b, p)
	p.Rows[0].Wrong = []string{"CORD"}
	for b.Loop() {
		solve(b, p)
	}
}

package crossclimb

import (
	"strings"
	"testing"
)

// laidOut takes five rows between bars, each as "clue=LETTERS".
func laidOut(text string) Layout {
	if text == "" {
		return Layout{}
	}
	l := Layout{Length: UsualLength}
	for row := range strings.SplitSeq(text, "|") {
		clue, letters, _ := strings.Cut(row, "=")
		l.Rows = append(l.Rows, Row{Clue: clue, Known: NewPattern(letters)})
	}
	return l
}

func TestPicturesAddUpToOnePuzzle(t *testing.T) {
	for name, c := range map[string]struct{ held, seen, next, want string }{
		"a word takes the clue that stood in its place": {
			"Thin rope||||", "Thin rope||||", "=CORD|Bus price|||", "Thin rope=CORD|Bus price|||"},
		"dragged rows keep their clues": {
			"Thin rope=CORD|Bus price=FARE|||", "=CORD|Bus price=FARE|||", "=FARE|Ace|=CORD||",
			"Bus price=FARE|Ace|Thin rope=CORD||"},
		"a mended clue and letters stay mended": {
			"Thin rope=CORD||||", "Thin rape=CQRD||||", "Thin rape=CQRD|=FA..|||", "Thin rope=CORD|=FA..|||"},
		"letters that the player erased go": {
			"Thin rope=CARD||||", "Thin rope=CARD||||", "Thin rope||||", "Thin rope||||"},
		"typed clues make room": {
			"Ace||||", "", "Thin rope||||", "Thin rope|Ace|||"},
		"another clue in the same place is another puzzle": {
			"Thin rope||||", "Thin rope||||", "Outdoor pest||||", ""},
		"so is a board without the words": {
			"=CORD|=FARE|Ace||", "=CORD|=FARE|Ace||", "|||Outdoor pest|", ""},
		"and a sixth clue": {
			"Ace|Bus price|Thin rope|Feel concern|Unit of language", "", "Outdoor pest||||", ""},
	} {
		joined, _, ok := laidOut(c.held).Join(laidOut(c.seen), laidOut(c.next))
		want := laidOut(c.want)
		if ok != (c.want != "") {
			t.Errorf("%s: joined is %v", name, ok)
		}
		for i, row := range want.Rows {
			if got := joined.Rows[i]; got.Clue != row.Clue || got.Known != row.Known {
				t.Errorf("%s: row %d is %v, not %v", name, i+1, got, row)
			}
		}
	}
}

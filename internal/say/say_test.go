package say

import "testing"

func TestPhrases(t *testing.T) {
	for want, got := range map[string]string{
		"1 cell":     Count(1, "cell"),
		"0 cells":    Count(0, "cell"),
		"2 entries":  CountAs(2, "entry", "entries"),
		"ten":        Number(10),
		"11":         Number(11),
		"":           List([]int{}, "and") + Sentence(""),
		"7":          List([]int{7}, "and"),
		"1, 2 or 3":  List([]int{1, 2, 3}, "or"),
		"Éclair":     Capital("éclair"),
		"It is cut.": Sentence("it is cut"),
		"Is it cut?": Sentence("is it cut?"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

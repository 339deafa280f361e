package cli

import (
	"strings"
	"testing"
)

func TestReviewMarksEachGameAndGoesOnAfterABadOne(t *testing.T) {
	const games = "[Event \"bad\"]\n1. e5 *\n[Event \"good\"]\n1. f3 {Why?} e5 2. g4 (2. e4) Qh4#"
	o := call(t, games, "review", "-", "--budget", "2000")
	for _, want := range []string{`[Event "good"]`, "Why?", "(2. e4", "g4??", "[%eval #-1]", "accuracy"} {
		if !strings.Contains(o.out, want) {
			t.Errorf("%q is not in:\n%s", want, o.out)
		}
	}
	if o.status != exitFailed || !strings.Contains(o.errOut, "move 1. e5") {
		t.Errorf("status %d, and on standard error %q", o.status, o.errOut)
	}

	reports := decodeLines[reviewReport](t, call(t, games, "review", "-", "--budget", "2000", "--json").out)
	if len(reports) != 2 || reports[0].Error == "" || !strings.Contains(reports[1].Summary, "1 blunder") {
		t.Errorf("got %+v", reports)
	}
	if call(t, "", "review", "-", "--budget", "0").status != exitWrongCall {
		t.Error("a budget of 0 is taken")
	}
}

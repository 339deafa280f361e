package notices

import (
	"slices"
	"testing"
)

func TestEachTextStandsUnderItsName(t *testing.T) {
	got := split("==> one v1 <==\n\nFirst.\n\nStill first.\n\n" +
		"==> two: font/LICENSE <==\n\nSecond ==> not a name <==\n\n")
	want := []Notice{{"one v1", "First.\n\nStill first."}, {"two: font/LICENSE", "Second ==> not a name <=="}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

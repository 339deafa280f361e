package chess

import (
	"errors"
	"strings"
	"testing"

	"puzzle-arena/solver"
)

func mustSetup(t *testing.T, fen string) Setup {
	t.Helper()
	s, err := ParseSetup(fen)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFENKeepsWhatHoldsAndDropsWhatIsStale(t *testing.T) {
	for fen, want := range map[string]string{
		"4k3/8/8/8/8/8/4P3/4K3":                   "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
		"4k3/8/8/8/8/8/4P3/4K3 w K e6 0 0":        "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
		"r3k3/8/8/3Pp3/8/8/8/4K2R w KQkq e6 0 12": "r3k3/8/8/3Pp3/8/8/8/4K2R w Kq e6 0 12",
	} {
		s := mustSetup(t, fen)
		if s.FEN() != want || s.Flipped().FEN() != want {
			t.Errorf("%s is written %s, and flipped %s", fen, s.FEN(), s.Flipped().FEN())
		}
	}
}

func TestChangingTheViewKeepsTheCells(t *testing.T) {
	s := mustSetup(t, "k7/8/8/8/8/8/1P6/4K3 w").With(solver.Slot{Part: View}, 1).(Setup)
	if got := s.FEN(); got != "3K4/6P1/8/8/8/8/8/7k w - - 0 1" {
		t.Error(got)
	}
	if got := s.Square(solver.Cell{}); got != "h1" {
		t.Errorf("the top left square is %s", got)
	}
}

func TestCheckNamesEachIllegality(t *testing.T) {
	for _, test := range []struct {
		fen, reason string
		cells       int
	}{
		{"8/8/8/8/8/8/8/4K3 w", "Black has no king", 0},
		{"4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings", 2},
		{"p3k3/8/8/8/8/8/8/4K3 w", "pawn on a8", 1},
		{"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "White has 9 pawns", 9},
		{"4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w", "more promoted pieces", 2},
		{"4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but White is to move", 2},
		{"4k3/3P4/8/8/8/8/8/4K3 w", "Black is in check", 2},
		{"8/8/8/8/8/8/4k3/4K3 w", "kings stand next", 2},
		{"4k3/3P4/5N2/8/8/8/4R3/4K3 b", "3 pieces at once", 4},
	} {
		upright := mustSetup(t, test.fen)
		for _, s := range []Setup{upright, upright.Flipped()} {
			var clash *solver.Clash
			err := s.Check()
			if !errors.As(err, &clash) {
				t.Fatalf("%s: got %v, want a clash", test.fen, err)
			}
			if !strings.Contains(clash.Reason, test.reason) || len(clash.Cells) != test.cells {
				t.Errorf("%s: got %+v, want %q", test.fen, clash, test.reason)
			}
		}
	}
	if err := mustSetup(t, "4k3/4P3/8/8/8/8/4R3/QQQ1K3 w").Check(); err != nil {
		t.Error(err)
	}
}

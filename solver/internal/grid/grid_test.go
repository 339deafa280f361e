package grid

import (
	"maps"
	"slices"
	"testing"

	"puzzle-arena/solver"
)

func TestTight(t *testing.T) {
	masks := []uint32{0b011, 0, 0b110, 0b101, 0b1001, 0b011}
	if got, want := maps.Collect(Tight(masks, 2)), map[uint32]uint32{0b100001: 0b011}; !maps.Equal(got, want) {
		t.Errorf("the pairs are %b, not %b", got, want)
	}
	if got := maps.Collect(Tight(masks, 3)); len(got) != 5 || got[0b1101] != 0b111 {
		t.Errorf("the triples are %b", got)
	}
}

func TestOrbitsPartTheBoard(t *testing.T) {
	for i, symmetry := range []Symmetry{NoSymmetry, HalfTurn, QuarterTurn, Mirror, Diagonal} {
		orbits := symmetry.Orbits(5)
		if want := []int{25, 13, 7, 15, 15}[i]; len(orbits) != want || len(slices.Concat(orbits...)) != 25 || len(Union(orbits...)) != 25 {
			t.Errorf("symmetry %d has the orbits %v", i, orbits)
		}
	}
}

func TestPlaces(t *testing.T) {
	for want, cells := range map[string][]solver.Cell{
		"row 2, column 3":                         {{Row: 1, Col: 2}},
		"column 1, rows 1, 2 and 3":               Column(0, 3),
		"row 1, columns 1 and 2; row 4, column 1": append(Row(0, 2), solver.Cell{Row: 3}),
	} {
		if got := Places(cells); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDraw(t *testing.T) {
	got := Draw(2, 2, func(c solver.Cell) string { return string(rune('a' + 2*c.Row + c.Col)) }, func(e solver.Edge) rune {
		return map[solver.Edge]rune{{B: solver.Cell{Col: 1}}: '=', {B: solver.Cell{Row: 1}}: Line}[e]
	})
	if want := "┌───────┐\n│ a = b │\n├───╴   │\n│ c   d │\n└───────┘\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
